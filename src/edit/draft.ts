import { lineStarts } from "../text/lines";
import type { Splice } from "../text/splice";

/** A file after an edit, a line an entry: the index of a source line that stays, in rising order, or new text. */
export type MergedLines = (number | string)[];

/** Source lines from `start` up to `end`, counted from 0, give way to `added`. */
export interface LineChange {
  start: number;
  end: number;
  added: string[];
}

export function draftLines(draft: MergedLines, lines: readonly string[]): string[] {
  return draft.map((entry) => (typeof entry === "string" ? entry : (lines[entry] ?? "")));
}

/** What a draft changes. A line that it drops and writes again is no change. */
export function lineChanges(draft: MergedLines, lines: readonly string[]): LineChange[] {
  const changes: LineChange[] = [];
  let start = 0;
  let added: string[] = [];
  const close = (kept: number) => {
    let [end, first, last] = [kept, 0, added.length];
    while (start < end && first < last && lines[start] === added[first]) [start, first] = [start + 1, first + 1];
    while (start < end && first < last && lines[end - 1] === added[last - 1]) [end, last] = [end - 1, last - 1];
    if (start < end || first < last) changes.push({ start, end, added: added.slice(first, last) });
    added = [];
  };
  for (const entry of draft) {
    if (typeof entry === "string") added.push(entry);
    else {
      if (entry > start || added.length > 0) close(entry);
      start = entry + 1;
    }
  }
  close(lines.length);
  return changes;
}

/** The lines after the changes, each ended with LF. */
export function changedText(lines: readonly string[], changes: readonly LineChange[]): string {
  const changed = changes.flatMap(({ start, added }, at) => lines.slice(changes[at - 1]?.end, start).concat(added));
  return changed.concat(lines.slice(changes.at(-1)?.end), "").join("\n");
}

/**
 * New lines end as their neighbours do, or in an empty file with `firstLineEnd`.
 * The file keeps its final newline, or its lack of one, unless told otherwise.
 */
export function toSplices(
  source: string,
  changes: readonly LineChange[],
  finalNewline?: boolean,
  firstLineEnd = "\n",
): Splice[] {
  const starts = lineStarts(source);
  const lineCount = starts.length - 1;
  const wasEnded = source === "" || source.endsWith("\n");
  const isEnded = finalNewline ?? wasEnded;
  const lastEnded = lineCount - (wasEnded ? 1 : 2);
  const endOf = (line: number) => {
    if (source === "") return firstLineEnd;
    return source[(starts[Math.min(line, lastEnded) + 1] ?? 0) - 2] === "\r" ? "\r\n" : "\n";
  };
  const atEnd =
    isEnded === wasEnded || changes.at(-1)?.end === lineCount ? [] : [{ start: lineCount, end: lineCount, added: [] }];
  return [...changes, ...atEnd].map(({ start, end, added }) => {
    let [startUtf16, endUtf16] = [starts[start] ?? 0, starts[end] ?? 0];
    const endAt = (offset: number) => endOf(Math.max(0, Math.min(start + offset, end - 1)));
    let text = added.map((line, at) => line + endAt(at)).join("");
    if (end < lineCount) return { startUtf16, endUtf16, text };
    const followsUnended = !wasEnded && start === lineCount;
    if (followsUnended) text = endOf(start) + text;
    if (!isEnded && text !== "") text = text.slice(0, -endAt(added.length - 1).length);
    else if (!isEnded && start > 0) startUtf16 -= endOf(start - 1).length;
    return { startUtf16, endUtf16, text };
  });
}
