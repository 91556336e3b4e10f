import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Language } from "../../src/languages/language";
import { LANGUAGES } from "../../src/languages/registry";
import { type Asset, PROJECT_FOLDER } from "./embed";

/** The tree-sitter runtime and every language's grammar, from the pinned packages, and its queries. */
export function grammarAssets(): Asset[] {
  const read = (file: string) => readFileSync(join(PROJECT_FOLDER, "node_modules", file));
  return [
    { name: "tree-sitter.wasm", bytes: read("web-tree-sitter/web-tree-sitter.wasm"), compress: false },
    ...LANGUAGES.map(({ id, grammar }) => ({
      name: `${id}.wasm`,
      bytes: upgradeDylink(read(grammar)),
      compress: true,
    })),
    ...LANGUAGES.flatMap((language) => [queryAsset(language, "symbols"), queryAsset(language, "uses")]),
  ];
}

/** A folder need not have both queries. */
function queryAsset({ id, queries = [id] }: Language, name: string): Asset {
  const files = queries.map((query) => join(PROJECT_FOLDER, "src/languages", query, `${name}.scm`));
  const bytes = Buffer.concat(files.filter((file) => existsSync(file)).map((file) => readFileSync(file)));
  return { name: `${id}.${name}.scm`, bytes, compress: false };
}

const HEADER_BYTES = 8;
const LEGACY_NAME = Buffer.from("\x06dylink");
const CURRENT_NAME = Buffer.from("\x08dylink.0");
const MEMORY_SUBSECTION = 1;

/**
 * Older grammars open with a `dylink` section, which web-tree-sitter rejects. Its first four numbers (the size and
 * alignment of memory and table) are the memory subsection of today's `dylink.0`.
 */
function upgradeDylink(wasm: Buffer): Buffer {
  const nameStart = skipNumber(wasm, HEADER_BYTES + 1);
  const numbersStart = nameStart + LEGACY_NAME.length;
  if (!wasm.subarray(nameStart, numbersStart).equals(LEGACY_NAME)) return wasm;
  let numbersEnd = numbersStart;
  for (let number = 0; number < 4; number++) numbersEnd = skipNumber(wasm, numbersEnd);
  const numbers = wasm.subarray(numbersStart, numbersEnd);
  const section = Buffer.concat([CURRENT_NAME, Buffer.of(MEMORY_SUBSECTION, numbers.length), numbers]);
  const sectionEnd = nameStart + wasm.readUInt8(HEADER_BYTES + 1);
  return Buffer.concat([
    wasm.subarray(0, HEADER_BYTES),
    Buffer.of(0, section.length),
    section,
    wasm.subarray(sectionEnd),
  ]);
}

/** The offset after the LEB128 number at `offset`. */
function skipNumber(wasm: Buffer, offset: number): number {
  let end = offset;
  while (wasm.readUInt8(end) & 0x80) end++;
  return end + 1;
}
