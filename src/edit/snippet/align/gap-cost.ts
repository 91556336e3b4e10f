import type { Subject } from "../reading";
import type { Marker } from "../snippet";
import type { AlignmentNode } from "./nodes";
import { ALIGNMENT_WEIGHTS } from "./weights";

/** The cost of reading `to` as the next paired line after `from`. */
export function gapCost(from: AlignmentNode, to: AlignmentNode, { snippet, file }: Subject): number {
  const skipped = to.old - from.oldEnd;
  const opened = snippet.net(from.rowEnd, to.rowEnd) - file.net(to.old, to.oldEnd);
  const shift = from.shift === to.shift || to.row === to.rowEnd ? 0 : ALIGNMENT_WEIGHTS.shift;
  if (from.segment === to.segment) {
    const change = skipped > 0 || to.row > from.rowEnd ? ALIGNMENT_WEIGHTS.change : 0;
    const omission =
      skipped > 0
        ? ALIGNMENT_WEIGHTS.omission +
          ALIGNMENT_WEIGHTS.omissionDoubling * Math.log2(skipped) +
          ALIGNMENT_WEIGHTS.omissionLine * skipped
        : 0;
    const lost = to.unnamedThrough > from.unnamedThrough ? ALIGNMENT_WEIGHTS.lostDefinition : 0;
    return (
      shift + change + lost + omission + ALIGNMENT_WEIGHTS.bracket * Math.abs(opened - file.net(from.oldEnd, to.old))
    );
  }
  const unpaired = to.segment - from.segment - 1;
  const escaped = to.old > from.blockEnd && unpaired === 0 ? ALIGNMENT_WEIGHTS.escape : 0;
  const { segments } = snippet;
  const markers = [
    segments[from.segment]?.below ?? segments[0]?.above,
    segments[to.segment]?.above ?? segments.at(-1)?.below,
  ];
  // A snippet with no marker often starts at the left margin, and says nothing by the markers that it lacks.
  const framing =
    (shift + markerCost(markers[0], markers[1], skipped)) * (snippet.isMarked ? 1 : ALIGNMENT_WEIGHTS.unmarkedShare);
  const edges = from.tailCost + to.headCost + ALIGNMENT_WEIGHTS.edgeBracket * Math.abs(opened);
  return framing + edges + unpaired * ALIGNMENT_WEIGHTS.floating + escaped;
}

function markerCost(first: Marker | undefined, last: Marker | undefined, kept: number): number {
  const isWritten = first?.isWritten || last?.isWritten;
  if (kept > 0) return isWritten ? 0 : ALIGNMENT_WEIGHTS.unmarkedEnd;
  return isWritten && !first?.maybe ? ALIGNMENT_WEIGHTS.emptyMarker : 0;
}
