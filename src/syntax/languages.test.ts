import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { fuzzing } from "../../test/support/fuzz";
import { classify, fileTypeOf } from "../languages/classify";
import { LANGUAGES } from "../languages/registry";
import { splitLines } from "../text/lines";
import { outline } from "./outline";
import { symbolLabel } from "./symbol";

const FIXTURES = join(import.meta.dir, "../languages");
const fixtures = [...new Bun.Glob("*/fixture.*").scanSync(FIXTURES)].map((name) => name.replace("\\", "/")).sort();
const read = (name) => readFileSync(join(FIXTURES, name), "utf8");

async function everySymbol(name, text) {
  const { symbols, unlisted } = await outline(name, text);
  return [...symbols, ...(unlisted?.() ?? [])];
}

test("every language has a fixture", () => {
  const covered = new Set(fixtures.map((name) => classify(name, read(name)).code?.language));
  expect(LANGUAGES.filter((language) => !covered.has(language))).toEqual([]);
});

test.each(fixtures)("the outline of %s", async (name) => {
  const symbols = await everySymbol(name, read(name));
  const indent = ({ parent }) => (parent === -1 ? "" : `  ${indent(symbols[parent])}`);
  const lines = symbols.map((s) => `${indent(s)}${symbolLabel(s)} (${s.startLine}-${s.endLine}): ${s.signature}`);
  expect(lines.join("\n")).toMatchSnapshot();
});

test.each(fixtures)("%s has the same outline with CRLF line ends", async (name) => {
  expect(await everySymbol(name, read(name).replaceAll("\n", "\r\n"))).toEqual(await everySymbol(name, read(name)));
});

test.each(fixtures)("%s has the same outline with spaces at its line ends", async (name) => {
  const spaced = read(name).replace(/(?<!\\)\n/g, "  \n");
  expect(await everySymbol(name, spaced)).toEqual(await everySymbol(name, read(name)));
});

test("whatever is cut out of a file, its outline is ordered, nested and covers every line", async () => {
  const damage = fc.tuple(
    fc.constantFrom(...fixtures),
    fc.nat(),
    fc.nat(60),
    fc.constantFrom("", "(", "{", "}", '"', "/*", "\n"),
  );
  const holds = fc.asyncProperty(damage, async ([name, at, length, insert]) => {
    const source = read(name);
    const text = source.slice(0, at % source.length) + insert + source.slice((at % source.length) + length);
    const lines = splitLines(text);
    const { symbols } = await outline(name, text);
    for (const [index, { startLine, line, endLine, parent }] of symbols.entries()) {
      expect([1, startLine, line, endLine, lines.length]).toEqual(
        [1, startLine, line, endLine, lines.length].sort((a, b) => a - b),
      );
      expect(startLine).toBeGreaterThanOrEqual(symbols[index - 1]?.startLine ?? 1);
      expect(parent).toBeLessThan(index);
      expect(endLine).toBeLessThanOrEqual(symbols[parent]?.endLine ?? endLine);
    }
    if (fileTypeOf(name)?.cells) return;
    const isCovered = (line) => symbols.some(({ startLine, endLine }) => startLine <= line && line <= endLine);
    expect(lines.filter((line, index) => line.trim() !== "" && !isCovered(index + 1))).toEqual([]);
  });
  await fc.assert(holds, fuzzing(300));
});
