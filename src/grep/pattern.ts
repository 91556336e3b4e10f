// Patterns have ripgrep's syntax, and run on its engine: Rust's regex crate, compiled to WebAssembly. Its time is linear
// in the text. JavaScript's own engine can take hours on one line, or give up and report no match.
import { readAsset } from "../base/assets";
import { trigramTest } from "../index/trigrams";
import { oneLine } from "../text/phrases";
import { type Alternatives, mostTelling, requiredLiterals } from "./literals";

/** A line that matches, without its end. */
export interface GrepMatch {
  line: number;
  text: string;
}

export interface GrepPattern extends Disposable {
  source: string;
  /** Why it did not compile, so that it is taken literally. */
  fault?: string;
  /** False for the trigram set of a text that cannot match. */
  mayMatch(trigrams: Uint8Array): boolean;
  matches(text: string): GrepMatch[];
  /** About where the first match in a line starts. */
  column(line: string): number;
}

const IGNORE_CASE = "(?i)";
const SPECIAL = /[\\.+*?()|[\]{}^$]/;
const MAX_FAULT_CHARACTERS = 100;

let engine: ReturnType<typeof loadEngine> | undefined;

export async function compilePattern(source: string): Promise<GrepPattern> {
  if (!SPECIAL.test(source)) return literalPattern(source);
  engine ??= loadEngine();
  const RRegex = await engine;
  try {
    const regex = new RRegex(source);
    const required = requiredLiterals(regex.syntax());
    return {
      source,
      ...scanner(required, "giu", (line) => regex.isMatch(line)),
      column: (line) => Math.max(0, line.indexOf(regex.find(line)?.value ?? "")),
      [Symbol.dispose]: () => regex.free(),
    };
  } catch (error) {
    const message = error instanceof Error ? error.message : String(error);
    return { ...literalPattern(source), fault: oneLine(message.split(/^error: /m).at(-1) ?? "", MAX_FAULT_CHARACTERS) };
  }
}

async function loadEngine() {
  const { RRegex, initSync } = await import("../../node_modules/rregex/lib/web.js");
  initSync({ module: readAsset("regex.wasm") });
  return RRegex;
}

export function literalPattern(source: string): GrepPattern {
  const ignoresCase = source.startsWith(IGNORE_CASE);
  const literal = ignoresCase ? source.slice(IGNORE_CASE.length) : source;
  const flags = ignoresCase ? "giu" : "g";
  const finder = new RegExp(RegExp.escape(literal), flags);
  return {
    source,
    ...scanner([[literal]], flags, (line) => line.search(finder) !== -1),
    // The trigram sets know the cases of ASCII letters only.
    ...(ignoresCase && /\P{ASCII}/u.test(literal) && { mayMatch: () => true }),
    column: (line) => Math.max(0, line.search(finder)),
    [Symbol.dispose]() {},
  };
}

/** Only the lines that hold a required literal are given to `isMatch`. */
function scanner(required: readonly Alternatives[], flags: string, isMatch: (line: string) => boolean) {
  const tests = required.map((texts) => texts.map(trigramTest));
  const finder = new RegExp(mostTelling(required)?.map(RegExp.escape).join("|") ?? "", flags);
  return {
    mayMatch: (trigrams: Uint8Array) => tests.every((any) => any.some((test) => test(trigrams))),
    matches(text: string): GrepMatch[] {
      const matches: GrepMatch[] = [];
      let [line, start] = [1, 0];
      finder.lastIndex = 0;
      for (let found = finder.exec(text); found && found.index < text.length; found = finder.exec(text)) {
        let end = text.indexOf("\n", start);
        for (; end !== -1 && end < found.index; end = text.indexOf("\n", start)) [line, start] = [line + 1, end + 1];
        const content = end === -1 ? text.slice(start) : text.slice(start, text[end - 1] === "\r" ? end - 1 : end);
        if (isMatch(content)) matches.push({ line, text: content });
        if (end === -1) break;
        finder.lastIndex = end + 1;
      }
      return matches;
    },
  };
}
