import { statSync } from "node:fs";
import { join, resolve } from "node:path";
import { assetBlob } from "../base/assets";
import type { Result } from "../base/refusal";
import { MODEL_ASSET } from "./format";
import { Model } from "./model";

const folder = process.env.BOOSTER_MODEL ? resolve(process.env.BOOSTER_MODEL) : undefined;

let current: Promise<Result<{ model?: Model }>> | undefined;

/** The model in the folder that BOOSTER_MODEL names, else the embedded one. A keyword-only build has none. */
export function currentModel(): Promise<Result<{ model?: Model }>> {
  current ??= open();
  return current;
}

/** For those who carry on without a model; the commands report a bad one. */
export async function usableModel(): Promise<Model | undefined> {
  const opened = await currentModel();
  return opened.ok ? opened.model : undefined;
}

async function open(): Promise<Result<{ model?: Model }>> {
  if (folder === undefined) {
    const embedded = assetBlob(MODEL_ASSET);
    return { ok: true, model: embedded && (await Model.open(embedded)) };
  }
  const packed = (await import("./pack")).packModelFolder(folder, folder);
  return packed.ok ? { ok: true, model: await Model.open(new Blob([packed.bytes])) } : packed;
}

/** Tells the vectors of one BOOSTER_MODEL from another's, without loading it. Empty for the embedded model. */
export function modelIdentity(): string {
  if (folder === undefined) return "";
  const describe = (file: string) => {
    try {
      const { size, mtimeMs } = statSync(join(folder, file));
      return [size, mtimeMs];
    } catch {
      return "missing";
    }
  };
  return [folder, describe("tokenizer.json"), describe("model.safetensors")].join();
}
