import { type Result, refuse } from "../../base/refusal";
import { oneLine } from "../../text/phrases";
import { markerKind } from "../lines/marker";
import { isBlank } from "../lines/shape";
import type { Hunk } from "./hunk";

export const HUNK_START = /^@@(?:$|[ @-])/;
const NUMBERED_START = /^@@ ?-(\d+)(?:,(\d+))? \+\d+(?:,\d+)? ?(?:@@(.*))?$/;

/** Reads the hunks of one file in a unified diff or a patch. Their line counts are not trusted. */
export function parseHunks(body: readonly string[], file: readonly string[]): Result<{ hunks: Hunk[] }> {
  const hunks: Hunk[] = [];
  const groups: { headers: string[]; lines: string[] }[] = [];
  for (const line of body) {
    const starts = HUNK_START.test(line) || markerKind(/^[ +-]/.test(line) ? "" : line.trim()) !== undefined;
    if (groups.length === 0 || (starts && groups.at(-1)?.lines.length !== 0)) groups.push({ headers: [], lines: [] });
    if (!starts) groups.at(-1)?.lines.push(line);
    else if (HUNK_START.test(line)) groups.at(-1)?.headers.push(line);
  }
  let known: Set<string> | undefined;
  const isKnown = (line: string) => {
    known ??= new Set(file.map((own) => own.trim()));
    return known.has(line.trim());
  };
  for (const { headers, lines } of groups) {
    const content = lines.slice(0, lines.findLastIndex((line) => line !== "") + 1);
    const hunk = readHeaders(headers);
    for (const [at, line] of content.entries()) {
      const [sign, text] = [line[0], line.slice(line[1] === "\ufeff" ? 2 : 1)];
      if (line.trimEnd() === "*** End of File") hunk.atEnd = true;
      else if (sign === "\\") readNoNewline(hunk, content[at - 1]?.[0]);
      else if (sign === "-") hunk.before.push(text);
      else if (sign === "+") hunk.after.push(text);
      else {
        // Models drop the space that marks a line as context.
        if (sign !== " " && !isBlank(line) && !isKnown(line)) {
          const reason = `The diff's line "${oneLine(line, 80)}" has no sign and is not in the file.`;
          return refuse("malformed-edit", reason, 'Start each line with " ", "-" or "+".');
        }
        hunk.before.push(sign === " " ? text : line);
        hunk.after.push(sign === " " ? text : line);
      }
    }
    const previous = hunks.at(-1);
    if (previous && Bun.deepEquals(previous.before, previous.after)) hunk.follows = "surely";
    if (hunk.before.length + hunk.after.length > 0) hunks.push(hunk);
  }
  return { ok: true, hunks };
}

function readHeaders(headers: readonly string[]): Hunk {
  const hunk: Hunk = { before: [], after: [], scopes: [], signed: true, follows: "likely" };
  for (const header of headers) {
    const [, line, length, heading] = NUMBERED_START.exec(header) ?? [];
    if (line !== undefined) {
      hunk.line = Math.max(0, Number(line) - (length === "0" ? 0 : 1));
      if (heading?.trim()) hunk.heading = heading.trim();
      continue;
    }
    const scope = header.replace(/^@@(?:[-+,.\d\s]*(?:@@|$)| ?-\d[-+,\d\s]*)?|@@\s*$/g, "").trim();
    if (scope !== "") hunk.scopes.push(scope);
  }
  return hunk;
}

/** `\ No newline at end of file` speaks of the line above it. */
function readNoNewline(hunk: Hunk, sign: string | undefined): void {
  hunk.atEnd = true;
  if (sign === "-") hunk.finalNewline = true;
  else if (sign === "+") hunk.finalNewline = false;
}
