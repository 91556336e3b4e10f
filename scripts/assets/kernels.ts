import { readFileSync } from "node:fs";
import { join } from "node:path";
import loadWabt from "wabt";
import { type Asset, PROJECT_FOLDER } from "./embed";

/** The SIMD loops of semantic search, assembled from their source. */
export async function kernelAsset(): Promise<Asset> {
  const source = readFileSync(join(PROJECT_FOLDER, "wasm/vectors.wat"), "utf8");
  const { buffer } = (await loadWabt()).parseWat("vectors.wat", source, { simd: true }).toBinary({});
  return { name: "vectors.wasm", bytes: buffer, compress: false };
}
