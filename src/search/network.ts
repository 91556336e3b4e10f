// Scores a candidate from its features: a linear term and one hidden layer. scripts/fit/fit.ts makes the weights.

/** By name, in a fixed order. Most lie between -3 and 3. */
export type Features = Record<string, number>;

export interface Network {
  features: string[];
  /** For each feature: its direct weight, then its weight into each hidden unit. */
  inputs: number[][];
  biases: number[];
  outputs: number[];
}

/** Among the candidates of one task, a difference of 1 means e times the odds. */
export function scoreWith({ features, inputs, biases, outputs }: Network, values: Features): number {
  const sums = Float64Array.of(0, ...biases);
  for (let at = 0; at < features.length; at++) {
    const value = values[features[at] ?? ""] ?? 0;
    const weights = inputs[at];
    if (value === 0 || !weights) continue;
    for (let unit = 0; unit < sums.length; unit++) sums[unit] = (sums[unit] ?? 0) + value * (weights[unit] ?? 0);
  }
  return outputs.reduce((score, weight, unit) => score + weight * Math.max(0, sums[unit + 1] ?? 0), sums[0] ?? 0);
}

/** Each score's share of the odds. */
export function chancesOf(scores: readonly number[]): number[] {
  const best = scores.reduce((best, score) => Math.max(best, score), -Infinity);
  const odds = scores.map((score) => Math.exp(score - best));
  const total = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / total);
}
