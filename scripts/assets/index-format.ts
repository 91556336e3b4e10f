import { readFileSync } from "node:fs";
import { join } from "node:path";
import { type Asset, PROJECT_FOLDER } from "./embed";

const INPUTS = [
  "src/{base,embed,index,languages,syntax,terms,text}/**/*.ts",
  "src/workspace/{files/*,secrets}.ts",
  "wasm/**/*",
];

/**
 * A digest of everything that decides what an index holds. An index that bears another is rebuilt, so no change to the
 * schema, a grammar, a query or the extractor needs a version raised by hand.
 */
export function indexFormatAsset(embedded: readonly Asset[]): Asset {
  const files = INPUTS.flatMap((pattern) => [...new Bun.Glob(pattern).scanSync(PROJECT_FOLDER)]);
  const hasher = new Bun.CryptoHasher("sha256");
  for (const file of files.filter((file) => !/(?:\.test|fixture)\.ts$/.test(file)).sort()) {
    hasher.update(readFileSync(join(PROJECT_FOLDER, file)));
  }
  for (const { bytes } of embedded) hasher.update(Bun.hash.xxHash3(bytes).toString());
  return { name: "index-format", bytes: Buffer.from(hasher.digest("hex").slice(0, 16)), compress: false };
}
