import { type StructuredPatchHunk, structuredPatch } from "diff";
import { lineStarts } from "./lines";

/** `removed` lines gave way to `added` ones, which start at `line` of the new text. */
export interface ChangedLines {
  line: number;
  removed: number;
  added: number;
}

/** A file's text and its path, or undefined where there is no file. */
export type DiffSide = { path: string; text: string } | undefined;

const CONTEXT_LINES = 3;

/** The search takes time by the square of this. Past it, the whole text is shown as replaced. */
const MAX_DIFFERING_LINES = 2000;

export function changedLines(before: string, after: string): ChangedLines[] {
  const [headUtf16, tailUtf16] = sharedEnds(before, after);
  const middle = (text: string) => text.slice(headUtf16, text.length - tailUtf16);
  const linesAbove = lineStarts(before.slice(0, headUtf16)).length - 1;
  return hunks(middle(before), middle(after), 0).map(({ newStart, oldLines, newLines }) => ({
    line: linesAbove + newStart,
    removed: oldLines,
    added: newLines,
  }));
}

/** A diff that `git apply` and `patch -p1` take. Empty when nothing differs. */
export function unifiedDiff(before: DiffSide, after: DiffSide): string {
  const body = hunks(before?.text ?? "", after?.text ?? "", CONTEXT_LINES).flatMap((hunk) => [
    `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
    hunk.lines.join("\n"),
  ]);
  if (body.length === 0 && before?.path === after?.path) return "";
  return `${[`--- ${label("a", before)}`, `+++ ${label("b", after)}`, ...body].join("\n")}\n`;
}

/** The lengths of the whole lines that two texts share at their start and at their end. */
export function sharedEnds(a: string, b: string): [number, number] {
  const shortest = Math.min(a.length, b.length);
  let head = 0;
  while (head < shortest && a.charCodeAt(head) === b.charCodeAt(head)) head++;
  while (head > 0 && a[head - 1] !== "\n") head--;
  let tail = 0;
  while (head + tail < shortest && a.charCodeAt(a.length - 1 - tail) === b.charCodeAt(b.length - 1 - tail)) tail++;
  const lineEnd = a.indexOf("\n", a.length - tail);
  return [head, lineEnd === -1 ? 0 : a.length - 1 - lineEnd];
}

function hunks(before: string, after: string, context: number): StructuredPatchHunk[] {
  const patch = structuredPatch("", "", before, after, "", "", { context, maxEditLength: MAX_DIFFERING_LINES });
  if (patch) return patch.hunks;
  const [removed, added] = [marked("-", before), marked("+", after)];
  const lines = [...removed.lines, ...added.lines];
  return [{ oldStart: 1, oldLines: removed.count, newStart: 1, newLines: added.count, lines }];
}

function marked(sign: string, text: string): { count: number; lines: string[] } {
  const lines = text.split("\n").map((line) => sign + line);
  if (lines.at(-1) === sign) return { count: lines.length - 1, lines: lines.slice(0, -1) };
  return { count: lines.length, lines: [...lines, "\\ No newline at end of file"] };
}

/** An empty range is named by the line before it. */
function range(start: number, length: number): string {
  return `${length === 0 ? start - 1 : start},${length}`;
}

function label(prefix: string, side: DiffSide): string {
  if (!side) return "/dev/null";
  const name = `${prefix}/${side.path}`;
  return JSON.stringify(name) !== `"${name}"` ? JSON.stringify(name) : name.includes(" ") ? `${name}\t` : name;
}
