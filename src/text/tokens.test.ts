import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { countTokens } from "gpt-tokenizer/encoding/o200k_base";
import { fuzzing } from "../../test/support/fuzz";
import { estimateTokens } from "./tokens";

const PROJECT = join(import.meta.dir, "../..");

test.each([
  "node_modules/zod/src/v4/core/util.ts",
  "node_modules/tree-sitter-python/src/scanner.c",
  "node_modules/tree-sitter-ruby/grammar.js",
  "node_modules/jsonc-parser/README.md",
])("is within a tenth of a real tokenizer on %s", (path) => {
  const text = readFileSync(join(PROJECT, path), "utf8");
  expect(Math.abs(estimateTokens(text) / countTokens(text) - 1)).toBeLessThan(0.1);
});

test("no text is free, however it repeats", () => {
  expect(estimateTokens("")).toBe(0);
  for (const character of "aA1 \t\n=é語") expect(estimateTokens(character.repeat(10_000))).toBeGreaterThan(100);
});

test("more text never costs less", () => {
  const text = fc.string({ unit: "grapheme", maxLength: 40 });
  fc.assert(
    fc.property(text, text, (first, second) => estimateTokens(first + second) >= estimateTokens(first)),
    fuzzing(200),
  );
});
