import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { fuzzing } from "../../test/support/fuzz";
import { trigramSet } from "../index/trigrams";
import { splitLines } from "../text/lines";
import { compilePattern } from "./pattern";

const { pattern: patterns } = fc.letrec((tie) => ({
  atom: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom("ab", "abc", "k", "Sks", "é", " ", ".", "[ab]", "[Kk]", "\\d", "\\."),
    tie("pattern").map((inner) => `(${inner})`),
  ),
  sequence: fc.array(fc.tuple(tie("atom"), fc.constantFrom("", "", "", "?", "+", "*", "{2}")), {
    minLength: 1,
    maxLength: 3,
  }),
  pattern: fc
    .array(tie("sequence"), { minLength: 1, maxLength: 2 })
    .map((all) => all.map((it) => it.flat().join("")).join("|")),
}));
const pieces = fc.constantFrom(
  "ab",
  "abc",
  "AB",
  "c",
  "k",
  "\u212a",
  "\u017f",
  "Sks",
  "é",
  "É",
  " ",
  "1",
  ".",
  "\n",
  "\r\n",
);

test("skipping by literals and trigrams loses no line that matches", async () => {
  const cases = fc.tuple(
    patterns,
    fc.boolean(),
    fc.constantFrom("", "^"),
    fc.constantFrom("", "$"),
    fc.array(pieces, { maxLength: 12 }),
  );
  const holds = fc.asyncProperty(cases, async ([body, ignoresCase, start, end, parts]) => {
    const [source, text] = [start + body + end, parts.join("")];
    using pattern = await compilePattern(ignoresCase ? `(?i)${source}` : source);
    const reference = new RegExp(source, ignoresCase ? "iu" : "u");
    const expected = splitLines(text).flatMap((line, at) => (reference.test(line) ? { line: at + 1, text: line } : []));
    expect(pattern.matches(text)).toEqual(expected);
    if (expected.length > 0) expect(pattern.mayMatch(trigramSet(text))).toBe(true);
  });
  await fc.assert(holds, fuzzing(500));
});

test.each(["parse_header", "\\w*arse_header\\(", "(?i)PARSE_(header|footer)", "header.*=.*footer"])(
  "a text without the literals of %s is passed over",
  async (source) => {
    using pattern = await compilePattern(source);
    expect(pattern.mayMatch(trigramSet("def parse_body(text):\n    return text\n"))).toBe(false);
  },
);

test("any text is a pattern", async () => {
  const holds = fc.asyncProperty(
    fc.string({ unit: fc.constantFrom(..."ab\\()[]{}|*+?^$.,1-i:\n") }),
    async (source) => {
      using pattern = await compilePattern(source);
      const { length } = pattern.matches(`${source}\n`);
      if (pattern.fault && !source.includes("\n")) expect(length).toBe(1);
      expect(length).toBeLessThanOrEqual(source.split("\n").length);
    },
  );
  await fc.assert(holds, fuzzing(300));
});
