import { existsSync } from "node:fs";
import { join } from "node:path";
import { MODEL_FOLDER } from "../../assets/model";
import { BENCH_CACHE, run } from "./packages";

/** This model2vec fails with tokenizers 1. */
const PACKAGES = ["semble==0.7.0", "model2vec==0.10.0", "tokenizers<1"];
const ENVIRONMENT = join(BENCH_CACHE, "python");

/** A program of a virtual environment that holds semble and model2vec, which is made on first use. */
export function pythonProgram(name: "python" | "semble"): string {
  const program = join(ENVIRONMENT, "bin", name);
  if (!existsSync(join(ENVIRONMENT, "bin", "semble"))) {
    run(".", ["python3", "-m", "venv", ENVIRONMENT]);
    run(".", [join(ENVIRONMENT, "bin", "pip"), "install", "--quiet", ...PACKAGES]);
  }
  return program;
}

/** A folder with booster's table of embeddings, as model2vec saves a model. The assets must have been prepared. */
export function model2vecFolder(): string {
  const folder = join(BENCH_CACHE, "model2vec-table");
  if (!existsSync(folder)) run(".", [pythonProgram("python"), "-c", SAVE, MODEL_FOLDER, folder]);
  return folder;
}

const SAVE = `
import sys, model2vec, safetensors.numpy, tokenizers
source, target = sys.argv[1:]
table = safetensors.numpy.load_file(source + "/model.safetensors")["embeddings.word_embeddings.weight"]
model2vec.StaticModel(table, tokenizers.Tokenizer.from_file(source + "/tokenizer.json"), normalize=True).save_pretrained(target)`;
