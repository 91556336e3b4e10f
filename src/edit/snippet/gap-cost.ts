import { isWritten, type Marker } from "./marker";
import type { Sheet } from "./sheet";
import type { Snippet } from "./snippet";
import type { Stop } from "./stops";
import { WEIGHTS } from "./weights";

/** The cost of reading `to` as the next paired line after `from`. */
export function gapCost(from: Stop, to: Stop, { sheet, markers, fresh, marked }: Snippet, file: Sheet): number {
  const skipped = to.column - from.columnEnd;
  const opened = sheet.net(from.rowEnd, to.rowEnd) - file.net(to.column, to.columnEnd);
  const shift = from.shift === to.shift || to.row === to.rowEnd ? 0 : WEIGHTS.shift;
  if (from.opening === to.opening) {
    const change = skipped > 0 || to.row > from.rowEnd ? WEIGHTS.change : 0;
    const omission =
      skipped > 0
        ? WEIGHTS.omission + WEIGHTS.omissionDoubling * Math.log2(skipped) + WEIGHTS.omissionLine * skipped
        : 0;
    const lost = to.unnamedThrough > from.unnamedThrough ? WEIGHTS.lostDefinition : 0;
    return shift + change + lost + omission + WEIGHTS.bracket * Math.abs(opened - file.net(from.columnEnd, to.column));
  }
  let floating = 0;
  for (let segment = from.closing; segment < to.opening; segment++)
    floating += fresh[segment] ? WEIGHTS.floatingFresh : WEIGHTS.floating;
  const escaped = to.column > from.blockEnd && from.closing === to.opening ? WEIGHTS.escape : 0;
  const ends = markerCost(markers[from.closing], markers[to.opening], skipped);
  const renamed = to.unnamedThrough > to.unnamedAbove ? WEIGHTS.lostDefinition : 0;
  // A snippet with no marker often starts at the left margin, and says nothing by the markers that it lacks.
  const framing = (shift + ends) * (marked ? 1 : WEIGHTS.unmarkedShare);
  const edges = from.tailCost + to.headCost + WEIGHTS.edgeBracket * Math.abs(opened);
  return framing + edges + renamed + floating + escaped;
}

function markerCost(first: Marker | undefined, last: Marker | undefined, kept: number): number {
  const written = (first !== undefined && isWritten(first)) || (last !== undefined && isWritten(last));
  if (kept > 0) return written ? 0 : WEIGHTS.unmarkedEnd;
  return written && !first?.maybe ? WEIGHTS.emptyMarker : 0;
}
