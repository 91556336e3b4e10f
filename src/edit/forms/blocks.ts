import { type Result, refuse } from "../../base/refusal";
import { hasWord, isBlank } from "../lines/shape";
import type { Hunk } from "./hunk";
import { areNumbered, withoutNumbers } from "./line-numbers";

export const BLOCK_START = /^\s*(?:<{3,}|-{3,}) ?(?:SEARCH|ORIGINAL)>?\s*$/;
export const BLOCK_END = /^\s*(?:>{3,}|\+{3,}) ?(?:REPLACE|UPDATED)\s*$/;
const DIVIDER = /^\s*={7}\s*$/;
const MISCOUNTED_DIVIDER = /^\s*={3,}\s*$/;
const START_LINE = /^:start_line: ?(\d+)/;
/** Some clients tell models to put a backslash before the lines of a conflict. */
const ESCAPED = /^\\(?:<{7}|={7}|>{7})/;
const MAX_DIVIDERS = 20;
const SHAPE = "Write each block as <<<<<<< SEARCH, the old lines, =======, the new lines, >>>>>>> REPLACE.";

/** Reads SEARCH/REPLACE blocks. Text between them, such as fences and file names, is passed over. */
export function parseBlocks(lines: readonly string[], file: readonly string[]): Result<{ hunks: Hunk[] }> {
  const hunks: Hunk[] = [];
  let body: string[] | undefined;
  const broken = (fault: string) => refuse("malformed-edit", `Block ${hunks.length + 1} ${fault}.`, SHAPE);
  for (const line of lines) {
    if (BLOCK_START.test(line)) {
      if (body) return broken("has no REPLACE line");
      body = [];
    } else if (BLOCK_END.test(line)) {
      if (!body) return broken("has no SEARCH line");
      const hunk = toHunk(body, file);
      if (!hunk) return broken("has no ======= line");
      const fault = faultOf(hunk);
      if (fault) return broken(fault);
      hunks.push(hunk);
      body = undefined;
    } else if (body) body.push(line);
    else if (DIVIDER.test(line)) return broken("has no SEARCH line");
  }
  return body ? broken("is cut off before its REPLACE line") : { ok: true, hunks };
}

function toHunk(block: string[], file: readonly string[]): Hunk | undefined {
  const divider = dividerOf(withoutHeader(block), file);
  if (divider === undefined) return undefined;
  const body = withoutHeader(block).map((line) => (ESCAPED.test(line) && !file.includes(line) ? line.slice(1) : line));
  const [before, after] = [body.slice(0, divider), withoutHeader(body.slice(divider + 1))];
  const startLine = START_LINE.exec(block[0] ?? "")?.[1];
  const place = { scopes: [], ...(startLine === undefined ? {} : { line: Number(startLine) - 1 }) };
  if (!areNumbered(before, file)) return { before, after, ...place };
  return { before: withoutNumbers(before), after: withoutNumbers(after), ...place };
}

/** Drops `:start_line:` and the rule below it, which models also put above the new lines. */
function withoutHeader(lines: string[]): string[] {
  if (!START_LINE.test(lines[0] ?? "")) return lines;
  return lines.slice(lines.slice(0, 3).indexOf("-------") + 1 || 1);
}

/** Slips in writing a block that would otherwise end up in the file as text. */
function faultOf({ before, after }: Hunk): string | undefined {
  const [title = "", last = ""] = [after.at(-2), after.at(-1)];
  if (DIVIDER.test(last) && title.length !== last.length && !MISCOUNTED_DIVIDER.test(before.at(-1) ?? ""))
    return "has a second ======= line";
  const old = new Set(before.filter(hasWord));
  const signed = after.filter((line) => !old.has(line));
  const isDiff =
    signed.some((line) => line[0] === "-" && old.has(line.slice(1))) && signed.some((line) => line[0] === "+");
  return isDiff ? "has a diff in place of its new lines" : undefined;
}

/** Conflicts and underlined headings hold dividers too. The real one ends the longest text that the file has. */
function dividerOf(body: readonly string[], file: readonly string[]): number | undefined {
  const where = (pattern: RegExp) => [...body.keys()].filter((at) => pattern.test(body[at] ?? ""));
  const exact = where(DIVIDER);
  const dividers = (exact.length > 0 ? exact : where(MISCOUNTED_DIVIDER)).slice(0, MAX_DIVIDERS);
  if (dividers.length < 2) return dividers[0];
  const solid = (lines: readonly string[]) =>
    lines.flatMap((line) => (isBlank(line) ? [] : `\n${line.trim()}\n`)).join("");
  const text = solid(file);
  return dividers.findLast((at) => text.includes(solid(body.slice(0, at)))) ?? dividers[0];
}
