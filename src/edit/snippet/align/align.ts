import type { Subject } from "../reading";
import { gapCost } from "./gap-cost";
import { nodesOf } from "./nodes";
import type { Pair } from "./pair";

/** One way to lay a snippet on a file: its pairs, in order. */
export interface Alignment {
  pairs: Pair[];
  score: number;
}

/** Alignments that score this much below the best are no rivals to it. */
export const RIVAL_WINDOW = 7;
/** Each alignment is written out in full, so a large file gets fewer. */
const [MIN_ALIGNMENTS, MAX_ALIGNMENTS, MAX_RENDERED_ROWS] = [10, 60, 300_000];
/** The most gaps that are scored. With more pairs than that allows for, each may follow only the nearest ones. */
const MAX_GAPS = 1_500_000;
const MIN_REACH = 64;

/**
 * The best alignment, then those that come close, best first. Each is the best of all that have some one gap,
 * so every point at which the snippet could be read otherwise has its strongest rival among them.
 */
export function* alignments(pairs: readonly Pair[], subject: Subject): Generator<Alignment> {
  const { snippet, file } = subject;
  const nodes = nodesOf(pairs, subject);
  const last = nodes.length - 1;
  const reach = Math.max(MIN_REACH, Math.floor(MAX_GAPS / nodes.length));
  const eachGapInto = (to: number, visit: (from: number, gain: number) => void) => {
    const next = nodes[to];
    const nearest = to === last ? 1 : Math.max(1, to - reach);
    for (let from = 0; next && from < to; from = Math.max(from + 1, nearest)) {
      const node = nodes[from];
      if (!node || node.rowEnd > next.row || node.oldEnd > next.old) continue;
      visit(from, next.gain - gapCost(node, next, subject));
    }
  };

  // The best score from the start to each node, and from each node to the end, with the links that give them.
  const [upTo, onward] = [
    new Float64Array(nodes.length).fill(-Infinity),
    new Float64Array(nodes.length).fill(-Infinity),
  ];
  const [previous, following] = [new Int32Array(nodes.length), new Int32Array(nodes.length)];
  [upTo[0], onward[last]] = [0, 0];
  for (let to = 1; to <= last; to++) {
    eachGapInto(to, (from, gain) => {
      const score = (upTo[from] ?? 0) + gain;
      if (score <= (upTo[to] ?? 0)) return;
      upTo[to] = score;
      previous[to] = from;
    });
  }
  const threshold = (upTo[last] ?? 0) - RIVAL_WINDOW;
  const gaps: { from: number; to: number; score: number }[] = [];
  for (let to = last; to > 0; to--) {
    // No alignment through this node comes close, so none of the gaps into it matters.
    if ((upTo[to] ?? 0) + (onward[to] ?? 0) < threshold) continue;
    eachGapInto(to, (from, gain) => {
      const rest = gain + (onward[to] ?? 0);
      const score = (upTo[from] ?? 0) + rest;
      if (score >= threshold && (previous[to] !== from || to === last)) gaps.push({ from, to, score });
      if (rest <= (onward[from] ?? 0)) return;
      onward[from] = rest;
      following[from] = to;
    });
  }

  const limit = Math.max(
    MIN_ALIGNMENTS,
    Math.min(MAX_ALIGNMENTS, Math.floor(MAX_RENDERED_ROWS / (snippet.size + file.size))),
  );
  for (const { from, to, score } of gaps.sort((a, b) => b.score - a.score).slice(0, limit)) {
    const path = [from];
    for (let at = from; at !== 0; at = previous[at] ?? 0) path.push(previous[at] ?? 0);
    path.reverse().push(to);
    for (let at = to; at !== last; at = following[at] ?? last) path.push(following[at] ?? last);
    yield { pairs: path.slice(1, -1).flatMap((at) => nodes[at] ?? []), score };
  }
}
