import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { dirname, join, relative, sep } from "node:path";

/** Top to bottom. A folder may import from those on later rows only. */
const LAYERS = [
  ["main.ts"],
  ["cli"],
  ["mcp"],
  ["tools"],
  ["route"],
  ["context", "map", "rename"],
  ["apply"],
  ["read", "references"],
  ["grep"],
  ["project"],
  ["reply", "search", "semantics"],
  ["index", "edit", "patterns", "ledger", "clients"],
  ["syntax", "terms", "embed", "workspace"],
  ["languages"],
  ["text"],
  ["base"],
];

const SOURCE = join(import.meta.dir, "../src");
const files = [...new Bun.Glob("**/*.ts").scanSync(SOURCE)].filter((file) => !/(\.test|\.d|fixture)\.ts$/.test(file));
const read = (file) => readFileSync(join(SOURCE, file), "utf8");
const folderOf = (file) => file.split(sep)[0];
const rowOf = (file) => LAYERS.findIndex((row) => row.includes(folderOf(file)));
const importsOf = (file) =>
  [...read(file).matchAll(/(?:from |import\()"(\.[^"]+)"/g)]
    .map(([, target]) => `${relative(SOURCE, join(SOURCE, dirname(file), target))}.ts`)
    .filter((target) => files.includes(target));

test("every source file belongs to a layer", () => {
  expect(files.length).toBeGreaterThan(0);
  expect(files.filter((file) => rowOf(file) === -1)).toEqual([]);
});

test("imports point down", () => {
  const wrong = files.flatMap((file) =>
    importsOf(file)
      .filter((target) => folderOf(target) !== folderOf(file))
      .filter((target) => rowOf(target) <= rowOf(file))
      .map((target) => `${file} -> ${target}`),
  );
  expect(wrong).toEqual([]);
});

test("only the adapters print or exit", () => {
  const printing = files
    .filter((file) => !["main.ts", "cli", "mcp"].includes(folderOf(file)))
    .filter((file) => /\bconsole\.\w+\(|process\.(exit|stdout|stderr)\b/.test(read(file)));
  expect(printing).toEqual([]);
});

test("no import leads back to its file, be it of types only", () => {
  const graph = new Map(files.map((file) => [file, importsOf(file)]));
  const cyclic = files.filter((file) => {
    const reached = new Set(graph.get(file));
    for (const next of reached) for (const target of graph.get(next)) reached.add(target);
    return reached.has(file);
  });
  expect(cyclic).toEqual([]);
});

test("an exported name has one meaning", () => {
  const names = files.flatMap((file) =>
    [...read(file).matchAll(/^export (?:async )?(?:function\*?|const|class|interface|type) (\w+)/gm)].map(
      ([, name]) => ({ name, file }),
    ),
  );
  const homes = Map.groupBy(names, ({ name }) => name).values();
  expect([...homes].filter((all) => all.some(({ file }) => file !== all[0].file)).flat()).toEqual([]);
});
