import type { RowSpan } from "../line-table";
import type { Subject } from "../reading";
import { changedPairs } from "./changed-pairs";
import { type Copies, copiesOf } from "./copies";
import { lineGain, type Pair } from "./pair";
import { ALIGNMENT_WEIGHTS } from "./weights";

interface Context {
  old: number;
  gain: number;
}

/** Rows past this many are paired only with their copies. */
const MAX_COMPARED_ROWS = 2000;

/** Every pairing within bounds that is worth considering, ordered by row. */
export function candidatePairs(subject: Subject, bounds: readonly RowSpan[]): Pair[] {
  const { snippet, file } = subject;
  const copies = copiesOf(subject, bounds);
  const changed = changedPairs(subject);
  const contexts = contextsOf(subject, copies);
  let compared = 0;
  return copies.flatMap(({ rows, count, settled }, row) => {
    const { text, depth, isWorded } = snippet.at(row);
    const { start = 0, end = 0 } = bounds[row] ?? {};
    const copyGain = Math.max(
      ALIGNMENT_WEIGHTS.bareLine,
      lineGain(text) - ALIGNMENT_WEIGHTS.repeat * Math.log2(count || 1),
    );
    const context = contexts.get(row);
    const pairs = rows.map((old): Pair => {
      const isContext = context?.old === old;
      const gain = copyGain + (isContext ? context.gain : 0);
      return {
        row,
        rowEnd: row + 1,
        old,
        oldEnd: old + 1,
        kind: "copy",
        isContext,
        gain,
        shift: file.at(old).depth - depth,
      };
    });
    const beside = [row - 1, row + 1].filter((other) => snippet.segmentOf(other) === snippet.segmentOf(row));
    const inRun = count === 1 && beside.some((other) => snippet.agrees(row, file, rows[0] ?? 0, other - row));
    if (!settled && !inRun && isWorded && end > start && compared++ < MAX_COMPARED_ROWS) {
      const suggested = beside.flatMap((other) =>
        (copies[other]?.rows.slice(0, 4) ?? []).map((old) => old + row - other),
      );
      pairs.push(...changed(row, copyGain, suggested).filter(({ old }) => old >= start && old < end));
    }
    const opensSegment =
      snippet.defined(row) !== undefined && snippet.preambleStart(row) <= (snippet.segmentOf(row)?.start ?? -1);
    for (const pair of opensSegment ? pairs : []) {
      if (pair.old === snippet.counterparts[row] && !pair.isContext) pair.gain += ALIGNMENT_WEIGHTS.header;
    }
    return pairs;
  });
}

/**
 * A writer gives context until it is unique. So the outermost worded row at each end of a segment is most likely
 * at the one place, if there is one, where the most rows around it match.
 */
function contextsOf({ snippet, file }: Subject, copies: readonly Copies[]): Map<number, Context> {
  const contexts = new Map<number, Context>();
  for (const { start, end } of snippet.segments) {
    const worded = snippet.slice({ start, end }).flatMap(({ isWorded }, at) => (isWorded ? start + at : []));
    for (const row of worded.filter((_, at) => at === 0 || at === worded.length - 1)) {
      let places = copies[row]?.rows ?? [];
      let evidence = lineGain(snippet.at(row).text);
      for (const step of row === worded[0] ? [-1, 1] : [1, -1]) {
        for (let other = row + step; other >= start && other < end; other += step) {
          const left = places.filter((old) => snippet.agrees(row, file, old, other - row));
          if (left.length === 0) break;
          places = left;
          if (snippet.at(other).isWorded) evidence += lineGain(snippet.at(other).text);
        }
      }
      const [old, rival] = places;
      const gain =
        Math.min(1, evidence / ALIGNMENT_WEIGHTS.fullContext) *
        (ALIGNMENT_WEIGHTS.context + ALIGNMENT_WEIGHTS.contextPerLine * (end - start));
      if (old !== undefined && rival === undefined) contexts.set(row, { old, gain });
    }
  }
  return contexts;
}
