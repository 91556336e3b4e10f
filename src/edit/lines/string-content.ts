import type { Target } from "../target";
import { indentOf } from "./shape";

/**
 * For each line of an edit, whether its indentation is part of a string, so that it must stay as it is. That does not
 * hold for a string that documents a definition, nor for one whose copied lines show that it has been moved.
 */
export function stringContent(edit: readonly string[], target: Target): boolean[] {
  const scanned = target.scan(edit);
  const inString = scanned.map(({ within }) => within !== undefined && !within.isComment);
  const hasMoved = (line: string) => {
    const copies = /\w/.test(line) ? target.linesWith(line.trim()) : [];
    return copies.length > 0 && copies.every((at) => indentOf(target.lines[at] ?? "") !== indentOf(line));
  };
  for (let start = inString.indexOf(true); start !== -1; ) {
    let end = start;
    while (inString[end]) end++;
    const documents =
      start > 0 && /^\w{0,2}""$/.test(scanned[start - 1]?.code ?? "") && /^$|:$/.test(scanned[start - 2]?.code ?? "");
    if (documents || edit.slice(start, end).some(hasMoved)) inString.fill(false, start, end);
    start = inString.indexOf(true, end);
  }
  return inString;
}
