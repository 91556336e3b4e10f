import type { GraphNode } from "./graph";

const DAMPING = 0.4;
const ROUNDS = 12;

/** Keeps a file with one stray reference from passing all its rank along that. */
const IDLE_WEIGHT = 1;

/**
 * PageRank over files, whose edges are references to symbols. `interest` says where a reader starts, for each file.
 * Returns the rank that flows into each target.
 */
export function centrality(targets: readonly GraphNode[], interest: readonly number[]): number[] {
  const outgoing = new Float64Array(interest.length).fill(IDLE_WEIGHT);
  for (const { weight, referrers } of targets) {
    for (const file of referrers) outgoing[file] = (outgoing[file] ?? 0) + weight;
  }
  const total = interest.reduce((sum, share) => sum + share, 0);
  let ranks = interest.map((share) => share / total);
  let flows: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const perWeight = Float64Array.from(ranks, (rank, file) => rank / (outgoing[file] ?? IDLE_WEIGHT));
    flows = targets.map(
      ({ weight, referrers }) => weight * referrers.reduce((sum, file) => sum + (perWeight[file] ?? 0), 0),
    );
    ranks = interest.map((share) => ((1 - DAMPING) * share) / total);
    for (const [number, { file }] of targets.entries())
      ranks[file] = (ranks[file] ?? 0) + DAMPING * (flows[number] ?? 0);
  }
  return flows;
}
