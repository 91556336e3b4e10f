import { type Result, refuse } from "../../text/refusal";
import { isBlank } from "../lines/shape";
import type { Hunk } from "./hunk";
import { areNumbered, withoutNumbers } from "./line-numbers";

export const BLOCK_START = /^\s*(?:<{3,}|-{3,}) ?(?:SEARCH|ORIGINAL)>?\s*$/;
export const BLOCK_END = /^\s*(?:>{3,}|\+{3,}) ?(?:REPLACE|UPDATED)\s*$/;
const DIVIDER = /^\s*={7}\s*$/;
const MISCOUNTED_DIVIDER = /^\s*={3,}\s*$/;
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
      hunks.push(hunk);
      body = undefined;
    } else if (body) body.push(line);
    else if (DIVIDER.test(line)) return broken("has no SEARCH line");
  }
  return body ? broken("is cut off before its REPLACE line") : { ok: true, hunks };
}

function toHunk(block: string[], file: readonly string[]): Hunk | undefined {
  const startLine = /^:start_line: ?(\d+)/.exec(block[0] ?? "")?.[1];
  const body = startLine === undefined ? block : block.slice(block.indexOf("-------") + 1 || 1);
  const divider = dividerOf(body, file);
  if (divider === undefined) return undefined;
  const [before, after] = [body.slice(0, divider), body.slice(divider + 1)];
  const place = { scopes: [], ...(startLine === undefined ? {} : { line: Number(startLine) - 1 }) };
  if (!areNumbered(before, file)) return { before, after, ...place };
  return { before: withoutNumbers(before), after: withoutNumbers(after), ...place };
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
