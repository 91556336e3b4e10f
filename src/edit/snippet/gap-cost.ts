import { isWritten, type Marker } from "./marker";
import type { Sheet } from "./sheet";
import type { Snippet } from "./snippet";
import type { Stop } from "./stops";
import { ALIGNMENT_WEIGHTS } from "./weights";

/** The cost of reading `to` as the next paired line after `from`. */
export function gapCost(from: Stop, to: Stop, { sheet, markers, fresh, marked }: Snippet, file: Sheet): number {
  const skipped = to.column - from.columnEnd;
  const opened = sheet.net(from.rowEnd, to.rowEnd) - file.net(to.column, to.columnEnd);
  const shift = from.shift === to.shift || to.row === to.rowEnd ? 0 : ALIGNMENT_WEIGHTS.shift;
  if (from.opening === to.opening) {
    const change = skipped > 0 || to.row > from.rowEnd ? ALIGNMENT_WEIGHTS.change : 0;
    const omission =
      skipped > 0
        ? ALIGNMENT_WEIGHTS.omission +
          ALIGNMENT_WEIGHTS.omissionDoubling * Math.log2(skipped) +
          ALIGNMENT_WEIGHTS.omissionLine * skipped
        : 0;
    const lost = to.unnamedThrough > from.unnamedThrough ? ALIGNMENT_WEIGHTS.lostDefinition : 0;
    return (
      shift +
      change +
      lost +
      omission +
      ALIGNMENT_WEIGHTS.bracket * Math.abs(opened - file.net(from.columnEnd, to.column))
    );
  }
  let floating = 0;
  for (let segment = from.closing; segment < to.opening; segment++)
    floating += fresh[segment] ? ALIGNMENT_WEIGHTS.floatingFresh : ALIGNMENT_WEIGHTS.floating;
  const escaped = to.column > from.blockEnd && from.closing === to.opening ? ALIGNMENT_WEIGHTS.escape : 0;
  const ends = markerCost(markers[from.closing], markers[to.opening], skipped);
  const renamed = to.unnamedThrough > to.unnamedAbove ? ALIGNMENT_WEIGHTS.lostDefinition : 0;
  // A snippet with no marker often starts at the left margin, and says nothing by the markers that it lacks.
  const framing = (shift + ends) * (marked ? 1 : ALIGNMENT_WEIGHTS.unmarkedShare);
  const edges = from.tailCost + to.headCost + ALIGNMENT_WEIGHTS.edgeBracket * Math.abs(opened);
  return framing + edges + renamed + floating + escaped;
}

function markerCost(first: Marker | undefined, last: Marker | undefined, kept: number): number {
  const written = (first !== undefined && isWritten(first)) || (last !== undefined && isWritten(last));
  if (kept > 0) return written ? 0 : ALIGNMENT_WEIGHTS.unmarkedEnd;
  return written && !first?.maybe ? ALIGNMENT_WEIGHTS.emptyMarker : 0;
}
