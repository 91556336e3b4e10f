import { oneLine } from "../../text/phrases";
import { isBlank, isPreamble } from "../lines/shape";
import { reject } from "../outcome";
import { type Addition, DraftWriter } from "./draft-writer";
import { floatingColumn } from "./floating";
import type { Marker } from "./marker";
import { gapsOf, type Interpretation, type SnippetLayout } from "./reading";
import { restOfDefinition } from "./rest-of-definition";
import type { Stop } from "./stops";

/** Writes out the file that an alignment stands for. */
export function render(layout: SnippetLayout): Interpretation {
  const writer = new DraftWriter(layout);
  const reading: Interpretation = { stops: layout.stops, draft: writer.draft, omissions: [], doubts: [] };
  for (const [from, to] of gapsOf(layout.stops)) {
    if (from.opening !== to.opening) crossMarkers(layout, from, to, writer, reading);
    else {
      writer.replaceGap(from, to);
      if (to.column > from.columnEnd)
        reading.omissions.push({ start: from.columnEnd, end: to.column, added: [from.rowEnd, to.row] });
    }
    writer.writePair(to);
  }
  return reading;
}

/** Across markers the file's lines stay, and the snippet's new ones go above, among or below them. */
function crossMarkers(layout: SnippetLayout, from: Stop, to: Stop, writer: DraftWriter, reading: Interpretation): void {
  const { sheet, markers: all } = layout.snippet;
  const markers = all.slice(from.closing, to.opening + 1);
  const [first, last] = [markers[0], markers.at(-1)];
  if (!first || !last) return;

  let kept = from.columnEnd;
  const rest = restOfDefinition(layout, from, to);
  if (rest && "code" in rest) reading.doubts.push(rest);
  else if (rest) {
    reading.omissions.push({ start: kept, end: rest.end, added: [from.rowEnd, first.row] });
    kept = rest.end;
  }

  const standsForNothing = kept === to.column && first === last && from.rowEnd > 0 && to.row < sheet.size;
  if (standsForNothing && first.maybe) {
    writer.add(sheet.lineAfter(from.rowEnd), sheet.at(to.row).line);
    return;
  }
  if (standsForNothing && first.row > from.rowEnd && first.row < to.row) {
    const reason = `The marker "${oneLine(sheet.lines[first.start] ?? "", 80)}" stands among new lines, for nothing in the file.`;
    reading.doubts.push(
      reject("marker-left", reason, "Write those lines out, or use SEARCH/REPLACE if it is meant as text."),
    );
  }

  const additions: Addition[] = [];
  const nextColumn = () => additions.at(-1)?.column ?? kept;
  if (first.row > from.rowEnd) additions.push({ column: kept, start: sheet.lineAfter(from.rowEnd), end: first.start });
  markers.slice(1).forEach((below, at) => {
    const above = markers[at] ?? first;
    const column = floatingColumn(layout, above, below, { start: nextColumn(), end: to.column, shift: from.shift });
    if (typeof column === "number") additions.push({ column, start: above.end, end: below.start });
    else reading.doubts.push(column);
  });
  if (last.row < to.row) additions.push(headAddition(layout, last, to, nextColumn()));
  writer.keepAmong(additions, kept, to.column, first);
}

/** New lines above a pair. A new definition goes above the comments and decorators of the one that it precedes. */
function headAddition(
  { snippet: { sheet }, file }: SnippetLayout,
  marker: Marker,
  to: Stop,
  leastColumn: number,
): Addition {
  const end = sheet.at(to.row).line;
  const apart = isBlank(sheet.lines[end - 1] ?? "") && !isPreamble(sheet.at(to.row - 1).text);
  const isAttached = (column: number) =>
    isPreamble(file.at(column - 1).text) && file.lineAfter(column) === file.at(column).line;
  let column = to.column;
  while (apart && column > leastColumn && isAttached(column)) column--;
  return { column, start: marker.end, end, leadsOn: true };
}
