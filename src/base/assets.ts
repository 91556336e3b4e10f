import { readFileSync } from "node:fs";
import paths from "#assets";

/** A file that the build embedded, unpacked if the build compressed it. */
export function readAsset(name: string): Uint8Array<ArrayBuffer> {
  const path = paths[name];
  if (path === undefined) throw new Error(`the build embedded no ${name}`);
  const bytes = readFileSync(path);
  return path.endsWith(".zst") ? new Uint8Array(Bun.zstdDecompressSync(bytes)) : bytes;
}

/** An uncompressed asset that can be read in parts, if the build embedded it. */
export function assetBlob(name: string): Blob | undefined {
  const path = paths[name];
  return path === undefined ? undefined : Bun.file(path);
}
