import { lineStarts } from "../text/lines";
import type { Splice } from "../text/splice";

/** A file after an edit, a line an entry: the index of a source line that stays, in rising order, or new text. */
export type Draft = (number | string)[];

/** Source lines from `start` up to `end`, counted from 0, give way to `added`. */
export interface LineChange {
  start: number;
  end: number;
  added: string[];
}

export function draftLines(draft: Draft, lines: readonly string[]): string[] {
  return draft.map((entry) => (typeof entry === "string" ? entry : (lines[entry] ?? "")));
}

/** What a draft changes. A line that it drops and writes again is no change. */
export function lineChanges(draft: Draft, lines: readonly string[]): LineChange[] {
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

/** New lines end as their neighbours do. The file keeps its final newline, or its lack of one. */
export function toSplices(source: string, changes: readonly LineChange[]): Splice[] {
  const starts = lineStarts(source);
  const lineCount = starts.length - 1;
  const unended = source !== "" && !source.endsWith("\n");
  const lastEnded = lineCount - (unended ? 2 : 1);
  const endOf = (line: number) => (source[(starts[Math.min(line, lastEnded) + 1] ?? 0) - 2] === "\r" ? "\r\n" : "\n");
  return changes.map(({ start, end, added }) => {
    const [startUtf16, endUtf16] = [starts[start] ?? 0, starts[end] ?? 0];
    const ends = added.map((_, at) => endOf(Math.max(0, Math.min(start + at, end - 1))));
    const text = added.map((line, at) => line + ends[at]).join("");
    if (!unended || end < lineCount) return { startUtf16, endUtf16, text };
    const bare = text.slice(0, text.length - (ends.at(-1)?.length ?? 0));
    if (start === end) return { startUtf16, endUtf16, text: endOf(start) + bare };
    if (added.length > 0 || start === 0) return { startUtf16, endUtf16, text: bare };
    return { startUtf16: startUtf16 - endOf(start - 1).length, endUtf16, text: "" };
  });
}
