import type { Page } from "../../text/page";
import { endAfter, stringEnd } from "../../text/scanning";
import { keyIn, MAX_NESTING, type Part } from "../part";

const MAX_KEY_CHARACTERS = 1_000;
const SEGMENT = /[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'/g;
const DOTTED = `(?:${SEGMENT.source})(?:[ \\t]*\\.[ \\t]*(?:${SEGMENT.source}))*`;
const STATEMENT = new RegExp(`^[ \\t]*(?:(\\[\\[?)[ \\t]*(${DOTTED})[ \\t]*\\]|(${DOTTED})[ \\t]*=)`);
const VALUE_MARK = /"""|'''|["'#[\]{}\n]/g;

/** Every table and key. A table holds the tables right after it whose names extend its own. */
export function tomlKeys(page: Page): Part[] {
  const keys: Part[] = [];
  const tables: Part[] = [];
  /** For each list of tables, the number of its latest item. */
  const latest = new Map<string, number>();
  for (let line = 1; line <= page.lineCount; line++) {
    const [head, brackets, table, key] = STATEMENT.exec(page.line(line).slice(0, MAX_KEY_CHARACTERS)) ?? [];
    if (head === undefined) continue;
    if (table !== undefined) {
      const name = tableName(segmentsOf(table), brackets === "[[", latest);
      while (tables.length >= MAX_NESTING - 1 || (tables.length > 0 && !name.startsWith(`${tables.at(-1)?.name}.`)))
        tables.pop();
      const part = { ...keyIn(undefined, name, line), depth: tables.length };
      keys.push(part);
      tables.push(part);
    } else {
      const part = keyIn(tables.at(-1), segmentsOf(key ?? "").join("."), line);
      keys.push(part);
      line = part.endLine = page.lineOf(valueEnd(page.text, page.startOf(line) + head.length));
    }
    for (const open of tables) open.endLine = line;
  }
  return keys;
}

function segmentsOf(dotted: string): string[] {
  return (dotted.match(SEGMENT) ?? []).map((segment) => segment.replace(/^["']|["']$/g, ""));
}

/** `bin[1]` for the second `[[bin]]`, and `bin[1].test` for a `[bin.test]` after it. */
function tableName(segments: readonly string[], isItem: boolean, latest: Map<string, number>): string {
  let name = "";
  for (const [index, segment] of segments.entries()) {
    name += index === 0 ? segment : `.${segment}`;
    if (isItem && index === segments.length - 1) latest.set(name, (latest.get(name) ?? -1) + 1);
    if (latest.has(name)) name += `[${latest.get(name)}]`;
  }
  return name;
}

/** The offset of the first line end that lies outside brackets and strings. */
function valueEnd(text: string, start: number): number {
  let depth = 0;
  for (let at = start; ; ) {
    VALUE_MARK.lastIndex = at;
    const { 0: mark, index = 0 } = VALUE_MARK.exec(text) ?? {};
    if (mark === undefined) return text.trimEnd().length - 1;
    at = VALUE_MARK.lastIndex;
    if (mark === "\n" && depth <= 0) return index;
    if (mark === "[" || mark === "{") depth++;
    else if (mark === "]" || mark === "}") depth--;
    else if (mark === "#") at = Math.max(at, endAfter(text, "\n", at) - 1);
    else if (mark === '"') at = stringEnd(text, index);
    else if (mark !== "\n") at = longStringEnd(text, mark, at);
  }
}

/** A backslash escapes between double quotes only, and the closing quotes may follow quotes of the text. */
function longStringEnd(text: string, quotes: string, start: number): number {
  const token = quotes === '"""' ? /\\.|"{3,5}/g : quotes === "'''" ? /'{3,5}/g : /'|(?=\n)/g;
  token.lastIndex = start;
  for (let match = token.exec(text); match; match = token.exec(text)) if (match[0][0] !== "\\") return token.lastIndex;
  return text.length;
}
