import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { fuzzing } from "../../test/support/fuzz";
import { parseQuery } from "./query";

test.each([
  ["absl::Status", "identifier"],
  ["Cart.total()", "identifier"],
  ["how is the total found", "words"],
  ["Total is wrong\nIt adds tax twice.", "report"],
])("%s has the form %s", (task, form) => {
  expect(parseQuery(task).form).toBe(form);
});

test("a title outweighs prose, and prose outweighs pasted code", () => {
  const { terms } = parseQuery("Totals\nThe discount is lost when it is saved.\nprint(banana, banana, banana)");
  const weight = (text) => terms.find((term) => term.text === text).weight;
  expect(weight("totals")).toBeGreaterThan(weight("discount"));
  expect(weight("discount")).toBeGreaterThan(weight("banana"));
  expect(terms.map(({ text }) => text)).not.toContain("the");
});

test("the innermost frame counts most, whichever way the trace runs", () => {
  const first = (trace) => parseQuery(trace).paths.toSorted((a, b) => b.weight - a.weight)[0];
  expect(first('Traceback:\n  File "a/outer.py", line 1, in f\n  File "a/inner.py", line 7, in g')).toMatchObject({
    path: "a/inner.py",
    line: 7,
    symbol: "g",
  });
  expect(first("Error: no\n    at g (C:\\app\\inner.js:7:3)\n    at f (C:\\app\\outer.js:1:1)")).toMatchObject({
    path: "/app/inner.js",
    line: 7,
  });
});

test("any text gives finite, positive weights", () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary" }),
    fc.constantFrom("\n", "a.b", "Error: ", '"', "File ", "::", "/"),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => {
      const { terms, pairs, names, paths } = parseQuery(pieces.join(""));
      expect([...terms, ...pairs, ...names, ...paths].filter(({ weight }) => !(weight > 0 && weight < 100))).toEqual(
        [],
      );
    }),
    fuzzing(300),
  );
});
