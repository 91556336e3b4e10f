import { oneLine } from "../../../text/phrases";
import { hasWord, isCloser, isPreamble, subjectOf } from "../../lines/shape";
import { type Rejection, reject } from "../../outcome";
import { placeOf, type SnippetLayout } from "../reading";
import type { Sheet } from "../sheet";
import type { Stop } from "../stops";

type Rows = [start: number, end: number];

/**
 * New code is often modelled on its neighbour. Where nothing but a marker stands on one side of it,
 * it reads just as well as that neighbour changed, which would then be lost.
 */
export function unsureSibling(layout: SnippetLayout): Rejection | undefined {
  const { snippet, stops, target } = layout;
  const { sheet, markers } = snippet;
  if (/renam|replac|chang|rewrit/i.test(target.instructions)) return undefined;
  const paired = stops.filter((stop) => stop.rowEnd > stop.row);
  for (const [segment, own] of Map.groupBy(paired, (stop) => stop.opening)) {
    const rows: Rows = [markers[segment]?.row ?? 0, markers[segment + 1]?.row ?? 0];
    const [doubtful] = edgeBlocks(sheet, rows).flatMap((block) => overlaid(layout, block, own));
    if (!doubtful) continue;
    const place = placeOf(layout, doubtful.column, doubtful.columnEnd);
    const reason = `The lines from "${oneLine(sheet.at(doubtful.row).text, 80)}" may replace those from line ${place.start + 1}, or be new.`;
    return reject("ambiguous", reason, "Include an unchanged line on each side of the change.", [place], 0.5);
  }
  return undefined;
}

/** The whole blocks with which a segment starts and ends. */
function edgeBlocks(sheet: Sheet, [start, end]: Rows): Rows[] {
  let first = start;
  while (first < end && (isCloser(sheet.at(first).text) || isPreamble(sheet.at(first).text))) first++;
  const last = isCloser(sheet.at(end - 1).text) ? sheet.headerAbove(end - 1, sheet.at(end - 1).depth + 1) : -1;
  return [first, last].flatMap((header): Rows[] => {
    const after = sheet.firstWithin(header + 1, sheet.at(header).depth);
    return header >= start && after > header + 1 && after < end ? [[header, after]] : [];
  });
}

/** The first pair of a block that changes several lines of an old one, and has nothing that only that one has. */
function overlaid({ snippet: { sheet }, file }: SnippetLayout, [start, end]: Rows, own: readonly Stop[]): Stop[] {
  const inside = own.filter(({ row }) => row >= start && row < end);
  const [first] = inside;
  if (first?.row !== start) return [];
  const [header, old] = [sheet.at(start), file.at(first.column)];
  const subject = header.name ?? (first.exact ? undefined : subjectOf(header.text));
  if (subject !== undefined && subject === (old.name ?? subjectOf(old.text))) return [];
  if (first.exact && !isCloser(sheet.at(end).text)) return [];
  const copies = inside.filter(({ exact, row }) => exact && hasWord(sheet.at(row).text));
  const oldEnd = file.firstWithin(first.column + 1, old.depth);
  const lost = file.texts(first.column, oldEnd).filter(hasWord).length - copies.length;
  const fresh = sheet.texts(start, end).filter(hasWord).length - copies.length;
  const above = own.some(({ row, exact }) => row < start && exact && hasWord(sheet.at(row).text));
  const below = own.some(({ row, exact }) => row >= end && exact && hasWord(sheet.at(row).text));
  if (lost < 2 || fresh < 2 || (above && below)) return [];
  return copies.some(({ column }) => file.hasOnce(column)) ? [] : [first];
}
