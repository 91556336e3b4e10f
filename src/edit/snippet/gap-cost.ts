import { definedName, endsFlow, isCloser, isOpener } from "../lines/shape";
import type { Pair } from "./pairs";
import type { Sheet } from "./sheet";
import { isWritten, type Marker, type Snippet } from "./snippet";
import { WEIGHTS } from "./weights";

/** A pair, with what the gaps on either side of it need to know, worked out once. */
export interface Stop extends Pair {
  /** The indices of the markers that open and close its segment. */
  opening: number;
  closing: number;
  /** The cost of the rows between it and the marker, if none of them is paired. */
  headCost: number;
  tailCost: number;
  /** The first column below it that lies outside the block that its closing marker is in. */
  blockEnd: number;
  /** How many of the file's definitions that the snippet does not name start above it, and above its end. */
  unnamedAbove: number;
  unnamedThrough: number;
}

/** The pairs as stops, between one for the start of both texts and one for their end. */
export function stopsOf(pairs: readonly Pair[], snippet: Snippet, file: Sheet): Stop[] {
  const { sheet, markers, segmentOf } = snippet;
  const edge = (row: number, column: number, opening: number, closing: number): Stop => ({
    ...{ row, rowEnd: row, column, columnEnd: column, likeness: 1, exact: true, gain: 0, shift: 0 },
    ...{ opening, closing, headCost: 0, tailCost: 0, blockEnd: Infinity, unnamedAbove: 0, unnamedThrough: 0 },
  });
  // The least depth of the rows between each row and its segment's ends.
  const above = sheet.rows.map(() => Infinity);
  const below = sheet.rows.map(() => Infinity);
  for (let row = 1; row < sheet.size; row++) {
    const last = sheet.size - 1 - row;
    if (segmentOf[row] === segmentOf[row - 1]) above[row] = Math.min(above[row - 1] ?? 0, sheet.at(row - 1).blockDepth);
    if (segmentOf[last] === segmentOf[last + 1])
      below[last] = Math.min(below[last + 1] ?? 0, sheet.at(last + 1).blockDepth);
  }
  const named = new Set(sheet.rows.map(({ text }) => definedName(text)));
  const unnamed = [0];
  for (const { text } of file.rows) {
    const name = definedName(text);
    unnamed.push((unnamed.at(-1) ?? 0) + (name === undefined || named.has(name) ? 0 : 1));
  }
  const stops = pairs.map((pair): Stop => {
    const opening = segmentOf[pair.row] ?? 0;
    const [first, last] = [markers[opening]?.row ?? 0, markers[opening + 1]?.row ?? 0];
    const floor = markers[opening + 1]?.floor ?? -1;
    const headFits = () => fitsAbove(pair, first, above[pair.row] ?? 0, sheet, file);
    const tailFits = () => fitsBelow(pair, last, below[pair.rowEnd - 1] ?? 0, sheet, file);
    return {
      ...pair,
      opening,
      closing: opening + 1,
unnamedAbove: unnamed[pair.column] ?? 0,
unnamedThrough: unnamed[pair.columnEnd] ?? 0,
      headCost: pair.row === first ? 0 : WEIGHTS.openEdge + (headFits() ? 0 : WEIGHTS.seam),
      tailCost: pair.rowEnd === last ? 0 : WEIGHTS.openEdge + (tailFits() ? 0 : WEIGHTS.seam),
      blockEnd: floor === -1 ? Infinity : file.firstWithin(pair.columnEnd, floor + pair.shift),
    };
  });
  return [edge(0, 0, -1, 0), ...stops, edge(sheet.size, file.size, markers.length - 1, markers.length)];
}

/** New rows above a pair must follow on from the kept line above them, and must not take the pair into a block. */
function fitsAbove(pair: Pair, first: number, leastDepth: number, sheet: Sheet, file: Sheet): boolean {
  if (leastDepth < sheet.at(pair.row).depth && sheet.at(pair.row).blockDepth !== Infinity) return false;
  const [kept, added] = [file.at(pair.column - 1), sheet.at(first)];
  if (kept.blockDepth === Infinity || added.blockDepth === Infinity) return true;
  const step = added.depth + pair.shift - kept.depth;
  return isOpener(kept.text) ? step > 0 : step < 0 || (step === 0 && !endsFlow(kept.text));
}

/** New rows below a pair must not take the next kept line into another block, or out of reach. */
function fitsBelow(pair: Pair, last: number, leastDepth: number, sheet: Sheet, file: Sheet): boolean {
  const [kept, added] = [file.at(pair.columnEnd), sheet.at(last - 1)];
  if (leastDepth + pair.shift < kept.depth + (isCloser(kept.text) ? 1 : 0)) return false;
  return !(endsFlow(added.text) && added.depth + pair.shift === kept.depth);
}

/** The cost of reading `to` as the next paired line after `from`. */
export function gapCost(from: Stop, to: Stop, { sheet, markers }: Snippet, file: Sheet): number {
  const skipped = to.column - from.columnEnd;
  const opened = sheet.net(from.rowEnd, to.rowEnd) - file.net(to.column, to.columnEnd);
  const shift = from.shift === to.shift || to.row === to.rowEnd ? 0 : WEIGHTS.shift;
  if (from.opening === to.opening) {
    const change = skipped > 0 || to.row > from.rowEnd ? WEIGHTS.change : 0;
    const omission = skipped > 0 ? WEIGHTS.omission + WEIGHTS.omissionDoubling * Math.log2(skipped) + WEIGHTS.omissionLine * skipped : 0;
    const lost = to.unnamedThrough > from.unnamedThrough ? WEIGHTS.lostDefinition : 0;
return shift + change + lost + omission + WEIGHTS.bracket * Math.abs(opened - file.net(from.columnEnd, to.column));
  }
  const floating = WEIGHTS.floating * (to.opening - from.closing);
  const escaped = to.column > from.blockEnd && from.closing === to.opening ? WEIGHTS.escape : 0;
  const ends = markerCost(markers[from.closing], markers[to.opening], skipped);
  const renamed = to.unnamedThrough > to.unnamedAbove ? WEIGHTS.lostDefinition : 0;
return shift + renamed + from.tailCost + to.headCost + floating + escaped + ends + WEIGHTS.edgeBracket * Math.abs(opened);
}

function markerCost(first: Marker | undefined, last: Marker | undefined, kept: number): number {
  const written = (first !== undefined && isWritten(first)) || (last !== undefined && isWritten(last));
  if (kept > 0) return written ? 0 : WEIGHTS.unmarkedEnd;
  return written && !first?.maybe ? WEIGHTS.emptyMarker : 0;
}
