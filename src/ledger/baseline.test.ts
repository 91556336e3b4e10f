import { expect, test } from "bun:test";
import { estimateTokens } from "../text/tokens";
import { searchReplaceTokens, wholeReadTokens } from "./baseline";

const lines = (amount, line) => Array.from({ length: amount }, (_, n) => `${line(n)}\n`).join("");
const FILE = lines(500, (n) => `total += step(${n})`);

test("a read is worth no more than a client would have shown", () => {
  expect(wholeReadTokens(FILE)).toBe(estimateTokens(FILE));
  expect(wholeReadTokens("go\n".repeat(50_000))).toBeLessThanOrEqual(4000);
  expect(wholeReadTokens("one line ".repeat(50_000))).toBeLessThan(500);
  expect(wholeReadTokens(`${"word ".repeat(100)}\n`.repeat(1000))).toBe(25_000);
});

test("an edit is worth its old and new lines, not its file", () => {
  const expected = estimateTokens("total += step(7)") + estimateTokens("total += leap(7)");
  expect(searchReplaceTokens(FILE, FILE.replace("step(7)", "leap(7)"))).toBe(expected);
});

test("an insertion needs a line to hang on", () => {
  const after = FILE.replace("step(7)\n", "step(7)\nlog()\n");
  expect(searchReplaceTokens(FILE, after)).toBe(estimateTokens("log()") + 2 * estimateTokens("total += step(7)"));
});

test("no edit is worth more than writing the file", () => {
  expect(searchReplaceTokens(FILE, "")).toBe(0);
  expect(searchReplaceTokens(FILE, "pass\n")).toBe(estimateTokens("pass\n"));
  expect(searchReplaceTokens("", FILE.repeat(3))).toBe(estimateTokens(FILE.repeat(3)));
});
