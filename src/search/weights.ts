import type { QueryForm } from "./query";

/** docs/search.md describes each signal. */
export const SIGNALS = [
  "words",
  "definition",
  "message",
  "location",
  "meaning",
  "file",
  "filename",
  "folder",
  "substance",
  "role",
  "repeat",
  "fitted",
  "literal",
] as const;

export type Signal = (typeof SIGNALS)[number];
export type Signals = Record<Signal, number>;

/** A score is the weighted sum of the signals. A difference of 1 means about e times the odds of being the right place. */
export const WEIGHTS: Record<QueryForm, Signals> = {
  identifier: {
    words: 2,
    definition: 6,
    message: 0,
    location: 8,
    meaning: 0,
    file: 2,
    filename: 4,
    folder: 1,
    substance: 2.5,
    role: -5,
    repeat: -1,
    fitted: 0,
    literal: 20,
  },
  words: {
    words: 5.5,
    definition: 1,
    message: 8,
    location: 7,
    meaning: 5.5,
    file: 3.5,
    filename: 5,
    folder: 4.5,
    substance: 1.5,
    role: -5,
    repeat: -2.5,
    fitted: 1,
    literal: 20,
  },
  report: {
    words: 20,
    definition: 1,
    message: 3,
    location: 5,
    meaning: 0,
    file: 13,
    filename: 4,
    folder: 10,
    substance: 0,
    role: -5,
    repeat: -0.8,
    fitted: 1,
    literal: 0,
  },
};

export function weightedSum(values: Signals, weights: Signals): number {
  let sum = 0;
  for (const signal of SIGNALS) sum += values[signal] * weights[signal];
  return sum;
}
