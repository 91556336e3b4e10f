import { blockEnd, definedName, isCloser } from "../lines/shape";
import { type Rejection, reject } from "../outcome";
import { isWritten } from "./marker";
import type { SnippetLayout } from "./reading";
import type { Stop } from "./stops";

/**
 * Where no bracket ends a function, a snippet that stops inside one may be all of its new text or only the start.
 * Gives the column up to which the old text then goes, nothing when it stays, or a refusal when either is likely.
 */
export function restOfDefinition(layout: SnippetLayout, from: Stop, to: Stop): { end: number } | Rejection | undefined {
  const { snippet, file, stops } = layout;
  const { sheet } = snippet;
  const marker = snippet.markers[from.closing];
  const header = stops.find((stop) => {
    if (stop.opening !== from.opening || stop.row > from.row || stop.row === stop.rowEnd) return false;
    const { text, depth } = sheet.at(stop.row);
    return /^(?:async )?def /.test(text) && sheet.minDepth(stop.row + 1, from.rowEnd) > depth;
  });
  if (!marker || !header) return undefined;
  const { depth, text } = sheet.at(header.row);
  const endLine = blockEnd(file.lines, file.at(header.column).line);
  let end = from.columnEnd;
  while (end < file.size && file.at(end).line < endLine) end++;
  const hasEnd = isCloser(file.at(end - 1).text) && file.at(end - 1).depth === file.at(header.column).depth;
  if (hasEnd) end--;
  if (end <= from.columnEnd || end > to.column || (hasEnd && snippet.marked)) return undefined;

  const ownEnd = Math.min(marker.row, sheet.firstWithin(from.rowEnd, depth));
  const closed = ownEnd < marker.row;
  if (!closed && isWritten(marker) && marker.depth > depth) return undefined;
  let body = header.row + 1;
  while (body < ownEnd && sheet.net(header.row, body) > Number(hasEnd)) body++;
  if (body === ownEnd || sheet.net(header.row, ownEnd) !== Number(hasEnd)) return undefined;

  const lastStatement = sheet.rows
    .slice(body, ownEnd)
    .findLast((row) => row.depth === sheet.at(body).depth && !isCloser(row.text));
  if (closed || (!hasEnd && /^(?:return|raise)\b/.test(lastStatement?.text ?? ""))) return { end };
  const endsInNew = ownEnd > from.rowEnd;
  if (isWritten(marker) && !endsInNew) return undefined;
  const [shown, left] = [ownEnd - body, end - from.columnEnd];
  const returns = file.rows
    .slice(from.columnEnd, end)
    .some((row) => /^return ./.test(row.text) && row.depth === sheet.at(body).depth + header.shift);
  if (!snippet.marked && !hasEnd && !returns && left <= shown) return { end };
  if (!endsInNew && (returns || left > shown)) return undefined;
  return reject(
    "ambiguous",
    `The snippet stops inside ${definedName(text)}, and does not show whether the rest of it stays.`,
    "End with an indented marker to keep the rest, or with the line that follows the function to drop it.",
    [{ start: file.at(from.columnEnd).line, end: endLine }],
    0.5,
  );
}
