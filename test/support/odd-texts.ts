import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { classify } from "../../src/languages/classify";
import { skim } from "../../src/syntax/skim";
import { Page } from "../../src/text/page";

const FOLDER = join(import.meta.dir, "../../src/languages");
const MARKS = [..."\"'`\\/*#$@{}()[]<>:;,=-&%!|. \t\n", "\r\n", "\n\n", '"""', "/*", "*/", "${", "é", "😀", "A_B"];

/** The fixtures of the types of file that our own code reads, before a grammar does or in place of one. */
export const OWN_READERS = [...new Bun.Glob("*/fixture.*").scanSync(FOLDER)]
  .sort()
  .map((name) => ({ name, fixture: readFileSync(join(FOLDER, name), "utf8") }))
  .filter(({ name, fixture }) => {
    const { type, code } = classify(name, fixture);
    return type?.outliner || type?.headings || type?.embedded || code?.language.skimming;
  });

/** A few marks and runs of a fixture's tokens. */
export function scraps(fixture: string, maxLength: number): fc.Arbitrary<string> {
  const tokens = fixture.match(/\w+|[\s\S]/g) ?? [];
  const run = fc
    .tuple(fc.nat(tokens.length - 1), fc.integer({ min: 1, max: 12 }))
    .map(([start, length]) => tokens.slice(start, start + length).join(""));
  return fc.array(fc.oneof(fc.constantFrom(...MARKS), run), { minLength: 1, maxLength }).map((all) => all.join(""));
}

/** All that is done to a text without a grammar. */
export async function readWithoutGrammar(name: string, text: string) {
  const { type, code, markup } = classify(name, text);
  const page = new Page(text);
  return {
    code,
    skimmed: code && skim(code),
    markup: markup?.(),
    cells: type?.cells?.(text),
    headings: [...(type?.headings?.(page) ?? [])],
    parts: (await type?.outliner?.())?.(page),
  };
}
