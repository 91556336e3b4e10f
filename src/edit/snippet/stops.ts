import { isTable } from "../lines/section";
import { endsFlow, isCloser, isComment, isOpener, isPreamble } from "../lines/shape";
import type { Pair } from "./pair";
import type { Sheet } from "./sheet";
import type { Snippet } from "./snippet";
import { ALIGNMENT_WEIGHTS } from "./weights";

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
    row,
    rowEnd: row,
    column,
    columnEnd: column,
    likeness: 1,
    exact: true,
    gain: 0,
    shift: 0,
    opening,
    closing,
    unnamedAbove: 0,
    unnamedThrough: 0,
    headCost: 0,
    tailCost: 0,
    blockEnd: Infinity,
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
  const unnamed = [0];
  for (const { name } of file.rows) {
    unnamed.push((unnamed.at(-1) ?? 0) + (name === undefined || sheet.definitions.has(name) ? 0 : 1));
  }
  const copied = new Set(
    pairs.filter(({ exact, row }) => exact && !isCloser(sheet.at(row).text)).map(({ row }) => row),
  );
  const edgeCost = (row: number) => ALIGNMENT_WEIGHTS.openEdge + (copied.has(row) ? ALIGNMENT_WEIGHTS.unusedEdge : 0);
  const parting = ({ column, columnEnd }: Pair, last: number) => {
    const [{ text, line }, kept] = [file.at(column), file.at(columnEnd)];
    const isDoc = text.endsWith("*/") && kept.line === line + 1 && !isCloser(kept.text);
    return isDoc && isComment(text) && !isPreamble(sheet.at(last - 1).text) ? ALIGNMENT_WEIGHTS.partedComment : 0;
  };
  const stops = pairs.map((pair): Stop => {
    const opening = segmentOf[pair.row] ?? 0;
    const [first, last] = [markers[opening]?.row ?? 0, markers[opening + 1]?.row ?? 0];
    const floor = markers[opening + 1]?.floor ?? -1;
    const headFits = () => fitsAbove(pair, first, above[pair.row] ?? 0, sheet, file);
    const tailFits = () => fitsBelow(pair, last, below[pair.rowEnd - 1] ?? 0, sheet, file);
    // Spelled out, as a spread makes objects that are several times slower to read.
    return {
      row: pair.row,
      rowEnd: pair.rowEnd,
      column: pair.column,
      columnEnd: pair.columnEnd,
      likeness: pair.likeness,
      exact: pair.exact,
      gain: pair.gain,
      shift: pair.shift,
      opening,
      closing: opening + 1,
      unnamedAbove: unnamed[pair.column] ?? 0,
      unnamedThrough: unnamed[pair.columnEnd] ?? 0,
      headCost: pair.row === first ? 0 : edgeCost(first) + (headFits() ? 0 : ALIGNMENT_WEIGHTS.seam),
      tailCost:
        pair.rowEnd === last ? 0 : edgeCost(last - 1) + (tailFits() ? 0 : ALIGNMENT_WEIGHTS.seam) + parting(pair, last),
      blockEnd: floor === -1 ? Infinity : file.firstWithin(pair.columnEnd, floor + pair.shift),
    };
  });
  return [edge(0, 0, -1, 0), ...stops, edge(sheet.size, file.size, markers.length - 1, markers.length)];
}

/** New rows above a pair must follow on from the kept line above them, and must not take the pair into a block. */
function fitsAbove(pair: Pair, first: number, leastDepth: number, sheet: Sheet, file: Sheet): boolean {
  if (leastDepth < sheet.at(pair.row).depth && sheet.at(pair.row).blockDepth !== Infinity) return false;
  const [kept, added] = [file.at(pair.column - 1), sheet.at(first)];
  if (splitsComment(file, pair.column) && !isComment(added.text)) return false;
  if (kept.name !== undefined && isTable(kept.text) && isTable(added.text)) return false;
  if (kept.blockDepth === Infinity || added.blockDepth === Infinity) return true;
  const step = added.depth + pair.shift - kept.depth;
  return isOpener(kept.text) ? step > 0 : step < 0 || (step === 0 && !endsFlow(kept.text));
}

/** New rows below a pair must not take the next kept line into another block, or out of reach. */
function fitsBelow(pair: Pair, last: number, leastDepth: number, sheet: Sheet, file: Sheet): boolean {
  const [kept, added] = [file.at(pair.columnEnd), sheet.at(last - 1)];
  if (splitsComment(file, pair.columnEnd) && !isComment(added.text)) return false;
  if (leastDepth + pair.shift < kept.depth + (isCloser(kept.text) ? 1 : 0)) return false;
  return !(endsFlow(added.text) && added.depth + pair.shift === kept.depth);
}

function splitsComment(file: Sheet, column: number): boolean {
  const [above, below] = [file.at(column - 1), file.at(column)];
  return below.line === above.line + 1 && isComment(above.text) && isComment(below.text);
}
