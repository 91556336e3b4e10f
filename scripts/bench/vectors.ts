// Compares booster's vectors with model2vec's for the same table and words: bun scripts/bench/vectors.ts
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Model } from "../../src/embed/model";
import { packModelFolder } from "../../src/embed/pack";
import { wordsOf } from "../../src/terms/term";
import { splitLines } from "../../src/text/lines";
import { spread } from "./support/labelled-data";
import { fetchPackage } from "./support/packages";
import { model2vecFolder, pythonProgram } from "./support/python";

const ENCODE = `
import json, sys, model2vec
json.dump(model2vec.StaticModel.from_pretrained(sys.argv[1]).encode(json.load(sys.stdin)).tolist(), sys.stdout)`;

const source = readFileSync(
  join(fetchPackage("conda-forge", "django", "5.2"), "site-packages/django/db/models/query.py"),
  "utf8",
);
const lines = splitLines(source).map((line) => wordsOf(line).flatMap(({ text, compound }) => (compound ? [] : text)));
const texts = spread(
  lines.filter((words) => words.length > 0),
  1000,
);

const folder = model2vecFolder();
const encoded = Bun.spawnSync([pythonProgram("python"), "-c", ENCODE, folder], {
  stdin: Buffer.from(JSON.stringify(texts.map((words) => words.join(" ")))),
  stderr: "inherit",
});
const theirs: number[][] = JSON.parse(encoded.stdout.toString());

const packed = packModelFolder(folder, "model2vec");
if (!packed.ok) throw new Error(packed.reason);
const model = await Model.open(new Blob([packed.bytes]));
const ours = await model.embed(
  texts.map((words) => {
    const rows = words.flatMap((word) =>
      model.piecesOf(
        Array.from(word, (unit) => unit.charCodeAt(0)),
        0,
        word.length,
      ),
    );
    return { rows, weights: rows.map(() => 1) };
  }),
);

const cosines = ours.map((vector, number) => {
  const reference = theirs[number] ?? [];
  const dot = reference.reduce((sum, value, column) => sum + value * (vector[column] ?? 0), 0);
  return dot / Math.hypot(...reference) / Math.hypot(...vector);
});
console.log(`Lowest cosine with model2vec over ${cosines.length} lines of code: ${Math.min(...cosines).toFixed(4)}`);
