// What users write to name files and rewrites, made of awkward pieces repeated at length. Each must get an answer.
import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { PatternFiles } from "../src/apply/patterns/targets";
import { readTask } from "../src/patterns/task";
import { listFiles } from "../src/workspace/files/file-tree";
import { fuzzing } from "./support/fuzz";
import { project } from "./support/project";

const FILES = ["a.js", `${"a".repeat(200)}.js`, `${"a/".repeat(12)}b.js`, "[a]/{b},!.js", "é 😀.js"];
const GLOB_PIECES = [
  "*",
  "**",
  "**/",
  "?",
  "[",
  "]",
  "[!",
  "[a-z]",
  "[[:alpha:]]",
  "{",
  "}",
  "{a,*}",
  ",",
  "\\",
  "/",
  "!",
  "a",
  ".js",
  " ",
  "é",
  "(",
  "+",
  "$",
  "\n",
];
const TASK_PIECES = [
  "convert ",
  "var ",
  "to ",
  "const ",
  "promise",
  "then ",
  "and ",
  "callbacks ",
  "in ",
  "the ",
  "all ",
  "a.js",
  "'",
  '"',
  "`",
  "“",
  "{",
  "}",
  ",",
  "-",
  ">",
  " ",
  ".",
  "/",
  "a",
  "\n",
];

/** A few runs, each of a few pieces repeated. */
function repeats(pieces) {
  const run = fc.tuple(fc.array(fc.constantFrom(...pieces), { maxLength: 3 }), fc.constantFrom(1, 1, 2, 12, 40, 600));
  return fc
    .array(run, { maxLength: 5 })
    .map((runs) => runs.map(([unit, times]) => unit.join("").repeat(times)).join(""));
}

const scratch = () => project(Object.fromEntries(FILES.map((file) => [file, ""])), { git: false });

test("any ignore rules leave a part of the project's files", () => {
  const repo = scratch();
  fc.assert(
    fc.property(repeats(GLOB_PIECES), (rules) => {
      repo.write({ ".gitignore": rules });
      expect([...FILES, ".gitignore"]).toEqual(expect.arrayContaining(listFiles(repo.root)));
    }),
    fuzzing(150),
  );
});

test("any glob is refused or gives files of the project", () => {
  const repo = scratch();
  const files = new PatternFiles({ root: repo.root, surface: "mcp", pathArgument: (path) => path });
  fc.assert(
    fc.property(repeats(GLOB_PIECES), (glob) => {
      const found = files.expand([glob], true);
      if (found.ok)
        expect(FILES.map(repo.path)).toEqual(expect.arrayContaining(found.targets.map((it) => it.absolutePath)));
      else expect(found.code).toMatch(/^(?:no-files|missing|outside|bad-path|system)$/);
    }),
    fuzzing(300),
  );
});

test("any task is left to a model or names only files that it holds", () => {
  fc.assert(
    fc.property(repeats(TASK_PIECES), (task) => {
      const read = readTask(task);
      if (read.ok) for (const file of read.files) expect(task).toContain(file);
      else expect(read.code).toBe("needs-model");
    }),
    fuzzing(300),
  );
});
