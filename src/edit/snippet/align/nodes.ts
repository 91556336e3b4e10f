import { joinsAbove, joinsBelow } from "../place/seams";
import type { Subject } from "../reading";
import type { Pair } from "./pair";
import { ALIGNMENT_WEIGHTS } from "./weights";

/** A pair, with what the gaps on either side of it need to know, worked out once. */
export interface AlignmentNode extends Pair {
  /** The index of its segment. */
  segment: number;
  /** The cost of the rows between it and the marker, if none of them is paired. */
  headCost: number;
  tailCost: number;
  /** The first old row below it that lies outside the block that its closing marker is in. */
  blockEnd: number;
  /** How many of the file's definitions that the snippet does not name start above its end. */
  unnamedThrough: number;
}

/** The pairs as nodes, between one for the start of both texts and one for their end. */
export function nodesOf(pairs: readonly Pair[], subject: Subject): AlignmentNode[] {
  const { snippet, file } = subject;
  const unnamed = [0];
  for (const old of file.rows.keys()) {
    const name = file.defined(old);
    unnamed.push((unnamed.at(-1) ?? 0) + (name === undefined || snippet.withName(name).length > 0 ? 0 : 1));
  }
  const copied = new Set(
    pairs.filter(({ kind, row }) => kind === "copy" && snippet.at(row).kind !== "closer").map(({ row }) => row),
  );
  const edgeCost = (row: number, joins: boolean) =>
    ALIGNMENT_WEIGHTS.openEdge +
    (copied.has(row) ? ALIGNMENT_WEIGHTS.unusedEdge : 0) +
    (joins ? 0 : ALIGNMENT_WEIGHTS.seam);
  const nodes = pairs.map((pair): AlignmentNode => {
    const { row, rowEnd, old, oldEnd, shift } = pair;
    const { index = 0, start = 0, end = 0, below } = snippet.segmentOf(row) ?? {};
    const holder = below && below.parent !== -1 && end < snippet.size ? snippet.at(below.parent) : undefined;
    const block = holder && file.enclosing(oldEnd - 1, holder.blockDepth + shift);
    // Spelled out, as a spread makes objects that are several times slower to read.
    return {
      row,
      rowEnd,
      old,
      oldEnd,
      kind: pair.kind,
      isContext: pair.isContext,
      gain: pair.gain,
      shift,
      segment: index,
      unnamedThrough: unnamed[oldEnd] ?? 0,
      headCost:
        row === start ? 0 : edgeCost(start, joinsAbove(subject, { start, end: row }, { start: old, end: old }, shift)),
      tailCost:
        rowEnd === end
          ? 0
          : edgeCost(end - 1, joinsBelow(subject, { start: rowEnd, end }, { start: oldEnd, end: oldEnd }, shift)),
      blockEnd: block === undefined ? Infinity : file.at(block).end - Number(file.hasCloser(block)),
    };
  });
  const edge = (row: number, old: number, segment: number): AlignmentNode => ({
    row,
    rowEnd: row,
    old,
    oldEnd: old,
    kind: "copy",
    isContext: false,
    gain: 0,
    shift: 0,
    segment,
    unnamedThrough: 0,
    headCost: 0,
    tailCost: 0,
    blockEnd: Infinity,
  });
  return [edge(0, 0, -1), ...nodes, edge(snippet.size, file.size, snippet.segments.length)];
}
