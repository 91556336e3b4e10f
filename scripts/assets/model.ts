import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { MODEL_ASSET } from "../../src/embed/format";
import { packModelFolder } from "../../src/embed/pack";
import { type Asset, BUILD_FOLDER } from "./embed";

/** Only its table of word embeddings is used. docs/search.md says why it is this model. */
export const MODEL = {
  name: "sentence-transformers/all-MiniLM-L6-v2",
  revision: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
  sha256: {
    "tokenizer.json": "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
    "model.safetensors": "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
  },
};

export const MODEL_FOLDER = join(BUILD_FOLDER, "model", MODEL.revision);

const DOWNLOAD_TIMEOUT_MS = 300_000;

/** The packed model. When the hub cannot be reached there is none, unless it is `required`. */
export async function modelAssets(required: boolean): Promise<Asset[]> {
  for (const [file, sha256] of Object.entries(MODEL.sha256)) {
    const path = join(MODEL_FOLDER, file);
    if (existsSync(path)) continue;
    const bytes = await download(file).catch((error: Error) => error);
    if (bytes instanceof Error) {
      const fault = `Could not download ${file} of ${MODEL.name}: ${bytes.message}`;
      if (required) throw new Error(fault);
      console.error(`${fault}\nThis build will search by keywords only.`);
      return [];
    }
    if (Bun.SHA256.hash(bytes, "hex") !== sha256)
      throw new Error(`${file} of ${MODEL.name} does not have its pinned hash`);
    mkdirSync(MODEL_FOLDER, { recursive: true });
    writeFileSync(`${path}.part`, bytes);
    renameSync(`${path}.part`, path);
  }
  return [{ name: MODEL_ASSET, bytes: packed(), compress: false }];
}

async function download(file: string): Promise<Uint8Array> {
  const hub = process.env.HF_ENDPOINT ?? "https://huggingface.co";
  const address = `${hub}/${MODEL.name}/resolve/${MODEL.revision}/${file}`;
  const response = await fetch(address, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
  if (!response.ok) throw new Error(`the hub answered ${response.status}`);
  return response.bytes();
}

/** Packing takes a second, so its result is kept for as long as the packer's source stays the same. */
function packed(): Uint8Array {
  const sources = ["pack", "format", "safetensors"].map((name) =>
    readFileSync(join(import.meta.dir, `../../src/embed/${name}.ts`)),
  );
  const path = join(MODEL_FOLDER, `packed-${Bun.hash.xxHash3(Buffer.concat(sources)).toString(16)}`);
  if (!existsSync(path)) {
    const model = packModelFolder(MODEL_FOLDER, MODEL.name);
    if (!model.ok) throw new Error(model.reason);
    writeFileSync(`${path}.part`, model.bytes);
    renameSync(`${path}.part`, path);
  }
  return readFileSync(path);
}
