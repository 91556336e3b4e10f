// Fits a network by Adam, so that each task's right candidates get the most of its odds.
import { chancesOf, type Features, type Network } from "../../src/search/network";

/** The candidates of one task, a row of features each, and which of them are right. */
export interface Example {
  rows: Float32Array;
  isRight: boolean[];
}

export interface Training {
  hiddenUnits: number;
  epochs: number;
  /** How strongly the weights are pulled towards zero. */
  decay: number;
}

const BATCH_TASKS = 16;
const LEARNING_RATE = 0.01;

export function exampleOf(candidates: readonly Features[], isRight: boolean[]): Example {
  return { rows: Float32Array.from(candidates.flatMap((features) => Object.values(features))), isRight };
}

export function train(features: string[], all: readonly Example[], { hiddenUnits, epochs, decay }: Training): Network {
  const examples = all.filter(({ isRight }) => isRight.includes(true));
  const random = seededRandom();
  const width = hiddenUnits + 1;
  // A row for each feature, then the biases, then the outputs. Column 0 is the linear term.
  const weights = Float32Array.from({ length: (features.length + 2) * width }, (_, at) =>
    at % width === 0 ? 0 : (random() - 0.5) / 3,
  );
  const [gradient, mean, variance] = [0, 0, 0].map(() => new Float32Array(weights.length)) as [
    Float32Array,
    Float32Array,
    Float32Array,
  ];
  const steps = Math.ceil((epochs * examples.length) / BATCH_TASKS);
  for (let step = 1; step <= steps; step++) {
    gradient.fill(0);
    for (let count = 0; count < BATCH_TASKS; count++) {
      const example = examples[Math.floor(random() * examples.length)];
      if (example) addGradient(weights, gradient, example, features.length, width);
    }
    const rate = LEARNING_RATE * Math.min(1, step / 50) * (1 - step / steps);
    for (const [at, sum] of gradient.entries()) {
      const slope = sum / BATCH_TASKS + decay * (weights[at] ?? 0);
      mean[at] = 0.9 * (mean[at] ?? 0) + 0.1 * slope;
      variance[at] = 0.99 * (variance[at] ?? 0) + 0.01 * slope * slope;
      weights[at] = (weights[at] ?? 0) - (rate * (mean[at] ?? 0)) / (Math.sqrt(variance[at] ?? 0) + 1e-6);
    }
  }
  const row = (at: number) => [...weights.subarray(at * width, (at + 1) * width)].map((weight) => +weight.toFixed(3));
  return {
    features,
    inputs: features.map((_, at) => row(at)),
    biases: row(features.length).slice(1),
    outputs: row(features.length + 1).slice(1),
  };
}

function addGradient(
  weights: Float32Array,
  gradient: Float32Array,
  { rows, isRight }: Example,
  length: number,
  width: number,
): void {
  const [biases, outputs] = [length * width, (length + 1) * width];
  const sums = new Float32Array(isRight.length * width);
  const scores = isRight.map((_, row) => {
    const own = sums.subarray(row * width, (row + 1) * width);
    own.set(weights.subarray(biases, outputs));
    for (let at = 0; at < length; at++) addScaled(own, 0, weights, at * width, rows[row * length + at] ?? 0, width);
    return own.reduce(
      (score, sum, unit) => score + (unit === 0 ? sum : Math.max(0, sum) * (weights[outputs + unit] ?? 0)),
      0,
    );
  });
  const rightCount = isRight.filter(Boolean).length;
  const slopes = new Float32Array(width);
  for (const [row, chance] of chancesOf(scores).entries()) {
    const error = chance - (isRight[row] ? 1 / rightCount : 0);
    slopes[0] = error;
    for (let unit = 1; unit < width; unit++) {
      const sum = sums[row * width + unit] ?? 0;
      slopes[unit] = sum > 0 ? error * (weights[outputs + unit] ?? 0) : 0;
      gradient[outputs + unit] = (gradient[outputs + unit] ?? 0) + error * Math.max(0, sum);
    }
    addScaled(gradient, biases, slopes, 0, 1, width);
    for (let at = 0; at < length; at++) addScaled(gradient, at * width, slopes, 0, rows[row * length + at] ?? 0, width);
  }
}

function addScaled(
  to: Float32Array,
  toStart: number,
  from: Float32Array,
  fromStart: number,
  factor: number,
  count: number,
): void {
  if (factor === 0) return;
  for (let at = 0; at < count; at++) to[toStart + at] = (to[toStart + at] ?? 0) + factor * (from[fromStart + at] ?? 0);
}

/** The same numbers on every run, so that the weights can be made again. */
function seededRandom(): () => number {
  let count = 0;
  return () => Bun.hash.xxHash32(String(count++)) / 2 ** 32;
}
