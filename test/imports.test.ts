import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

/** Top to bottom. A folder may import from those on later rows only. */
const LAYERS = [
  ["main.ts"],
  ["cli"],
  ["mcp"],
  ["tools"],
  ["context"],
  ["search"],
  ["index", "edit", "patterns", "ledger", "clients"],
  ["syntax", "terms", "embed", "workspace"],
  ["text"],
];

const SOURCE = join(import.meta.dir, "../src");
const files = [...new Bun.Glob("**/*.ts").scanSync(SOURCE)].filter((file) => !/\.(test|d)\.ts$/.test(file));
const folderOf = (file) => file.split(sep)[0];
const rowOf = (file) => LAYERS.findIndex((row) => row.includes(folderOf(file)));

test("every source file belongs to a layer", () => {
  expect(files.length).toBeGreaterThan(0);
  expect(files.filter((file) => rowOf(file) === -1)).toEqual([]);
});

test("imports point down", () => {
  const wrong = files.flatMap((file) =>
    [...readFileSync(join(SOURCE, file), "utf8").matchAll(/(?:from |import\()"(\.[^"]+)"/g)]
      .map(([, target]) => relative(SOURCE, join(SOURCE, dirname(file), target)))
      .filter((target) => !target.startsWith("..") && folderOf(target) !== folderOf(file))
      .filter((target) => rowOf(target) <= rowOf(file))
      .map((target) => `${file} -> ${target}`),
  );
  expect(wrong).toEqual([]);
});

test("only the adapters print or exit", () => {
  const printing = files
    .filter((file) => !["main.ts", "cli", "mcp"].includes(folderOf(file)))
    .filter((file) =>
      /\bconsole\.\w+\(|process\.(exit|stdout|stderr)\b/.test(readFileSync(join(SOURCE, file), "utf8")),
    );
  expect(printing).toEqual([]);
});
