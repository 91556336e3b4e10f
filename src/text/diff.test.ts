import { expect, test } from "bun:test";
import { applyPatch } from "diff";
import * as fc from "fast-check";
import { fuzzing } from "../../test/support/fuzz";
import { changedLines, unifiedDiff } from "./diff";

const diff = (before, after) => unifiedDiff({ path: "f", text: before }, { path: "f", text: after });

test("numbers changed lines as the new text does", () => {
  expect(changedLines("a\nb\nc\nd\n", "new\na\nB\nc\n")).toEqual([
    { line: 1, removed: 0, added: 1 },
    { line: 3, removed: 1, added: 1 },
    { line: 5, removed: 1, added: 0 },
  ]);
});

const text = fc.string({ unit: fc.constantFrom("a", "b", "-", "\n", "\n") });
const runs = fuzzing(200);

test("the changed lines are all that differs", () => {
  const property = fc.property(text, text, (before, after) => {
    const [lines, wanted] = [before, after].map((text) => text.match(/.*\n|.+/g) ?? []);
    for (const { line, removed, added } of changedLines(before, after)) {
      lines.splice(line - 1, removed, ...wanted.slice(line - 1, line - 1 + added));
    }
    return lines.join("") === after;
  });
  fc.assert(property, runs);
});

test("a diff turns the one text into the other", () => {
  const property = fc.property(text, text, (before, after) => applyPatch(before, diff(before, after)) === after);
  fc.assert(property, runs);
});

test("texts that differ everywhere are shown as replaced", () => {
  const [before, after] = ["a", "b"].map((word) => Array.from({ length: 1100 }, (_, n) => word + n).join("\n"));
  expect(changedLines(before, after)).toEqual([{ line: 1, removed: 1100, added: 1100 }]);
  expect(applyPatch(before, diff(before, after))).toBe(after);
});
