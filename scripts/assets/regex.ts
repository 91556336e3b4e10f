import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Asset, PROJECT_FOLDER } from "./embed";

/** The engine that grep runs its patterns on. */
export function regexAsset(): Asset {
  const bytes = readFileSync(join(PROJECT_FOLDER, "node_modules/rregex/lib/rregex.wasm"));
  return { name: "regex.wasm", bytes, compress: false };
}
