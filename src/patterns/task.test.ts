import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { fuzzing } from "../../test/support/fuzz";
import { readTask } from "./task";

const runs = fuzzing(300);

const DOABLE = [
  ["convert var to const in utils.js", "var-to-const", ["utils.js"]],
  ["Please change all var declarations to const/let in src/a.js and b.ts.", "var-to-const", ["src/a.js", "b.ts"]],
  ["In `my file.js`, replace `var` with `let` or `const` where possible", "var-to-const", ["my file.js"]],
  ["utils.js: var -> const", "var-to-const", ["utils.js"]],
  ["use const instead of var in src/**/*.{js,ts}", "var-to-const", ["src/**/*.{js,ts}"]],
  ["convert the vars in a.js, b.js and lib to const", "var-to-const", ["a.js", "b.js", "lib"]],
  ["get rid of var everywhere", "var-to-const", ["."]],
  ["var-to-const", "var-to-const", []],
  ["Convert function expressions to arrow functions in the server folder", "arrow-functions", ["server"]],
  ["convert app.jsx to arrow functions", "arrow-functions", ["app.jsx"]],
  ["replace .bind(this) with arrows in src", "arrow-functions", ["src"]],
  ["rewrite .then/.catch chains as async/await in api.mjs", "async-await", ["api.mjs"]],
  ["Convert callbacks to async/await in src\\db.js", "async-await", ["src\\db.js"]],
  ["refactor api.js to use async/await", "async-await", ["api.js"]],
  ["make api.js use async/await", "async-await", ["api.js"]],
  ["convert var to const in all js files", "var-to-const", ["**/*.{js,mjs,cjs,jsx}"]],
  ["add types to all TypeScript files in src", "add-types", ["src/**/*.{ts,mts,cts,tsx}"]],
  ["add type annotations to größe.ts", "add-types", ["größe.ts"]],
  ["Add TypeScript types to this file", "add-types", []],
];

test.each(DOABLE)("reads %p", (task, pattern, files) => {
  expect(readTask(task)).toEqual({ ok: true, pattern, files });
});

test.each([
  "improve error handling",
  "don't convert var",
  "do not convert var to const in a.js",
  "const to var",
  "convert var to let in a.js",
  "convert const to var in a.js",
  "convert arrow functions to function expressions",
  "convert async/await to promises in a.js",
  "use var instead of const",
  "remove types from a.ts",
  "convert var to const and add retries",
  "convert var to const in a.js but not b.js",
  "convert var to const in src except src/old.js",
  "convert var to const in parseArgs",
  "convert the first var to const in a.js",
  "why convert var to const?",
  "add types to models.py",
  "convert a.js to TypeScript",
  "convert var to const in a.js; rm b.js",
  "",
  `convert var to const in ${"a.js ".repeat(2000)}`,
])("leaves task %# to a model", (task) => {
  expect(readTask(task)).toMatchObject({ ok: false, code: "needs-model" });
});

test("a word of other meaning, anywhere in a task, leaves it to a model", () => {
  const extra = fc.constantFrom("not", "never", "except", "undo", "only", "retries", "without", "不要", "12");
  const property = fc.property(fc.constantFrom(...DOABLE.slice(0, 2)), extra, fc.nat(), ([task], word, place) => {
    const words = task.split(" ");
    return !readTask(words.toSpliced(place % (words.length + 1), 0, word).join(" ")).ok;
  });
  fc.assert(property, runs);
});

test("any text gets an answer, and names only files that it holds", () => {
  const piece = fc.oneof(fc.string({ unit: "binary" }), fc.constantFrom(...DOABLE.flatMap(([t]) => t.split(" "))));
  const property = fc.property(fc.array(piece, { maxLength: 12 }), (pieces) => {
    const task = pieces.join(" ");
    const read = readTask(task);
    return !read.ok || read.files.every((file) => file === "." || task.includes(file));
  });
  fc.assert(property, runs);
});
