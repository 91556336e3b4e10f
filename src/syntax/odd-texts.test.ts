import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { fuzzing } from "../../test/support/fuzz";
import { OWN_READERS, readWithoutGrammar, scraps } from "../../test/support/odd-texts";
import { splitLines } from "../text/lines";
import { outline } from "./outline";

const lineCount = (text) => text.trimEnd().split("\n").length;

test.each(OWN_READERS)(
  "whatever is put into $name, what is read of it stays in its place",
  async ({ name, fixture }) => {
    const damage = fc.tuple(fc.nat(fixture.length), fc.nat(200), scraps(fixture, 20));
    const holds = fc.asyncProperty(damage, async ([at, length, scrap]) => {
      const text = fixture.slice(0, at) + scrap + fixture.slice(at + length);
      const { code, skimmed, parts } = await readWithoutGrammar(name, text);
      if (code?.language.skimming?.layout === "braced") {
        expect(skimmed.split("\n").length).toBe(code.text.split("\n").length);
      } else if (code) {
        expect(lineCount(skimmed)).toBeLessThanOrEqual(lineCount(code.text));
      }
      // A rename changes the file at the offsets of the names in its code.
      for (const { 0: word, index } of code?.text.matchAll(/(?<![^\s(])[a-z]{2,}/g) ?? []) {
        if (!text.includes("\\u")) expect(text.slice(index, index + word.length)).toBe(word);
      }
      if (code) return;
      const { symbols } = await outline(name, text);
      const last = splitLines(text).length;
      const isPlaced = ({ startLine = 1, line, endLine }) =>
        1 <= startLine && startLine <= line && line <= endLine && endLine <= last;
      const isNested = ({ startLine, endLine, parent }, index) =>
        startLine >= (symbols[index - 1]?.startLine ?? 1) && endLine <= (symbols[parent]?.endLine ?? last);
      expect([...symbols, ...(parts ?? [])].filter((it) => !isPlaced(it))).toEqual([]);
      expect(symbols.filter((it, index) => !isNested(it, index))).toEqual([]);
    });
    await fc.assert(holds, fuzzing(60));
  },
);
