import type { Form } from "./query";

/** docs/search.md describes each signal, and shows what is lost without it. */
export const SIGNALS = [
  "words",
  "definition",
  "message",
  "location",
  "meaning",
  "file",
  "filename",
  "folder",
  "topic",
  "substance",
  "role",
  "repeat",
] as const;

export type Signal = (typeof SIGNALS)[number];
export type Signals = Record<Signal, number>;

/** A score is the weighted sum of the signals. A difference of 1 means about e times the odds of being the right place. */
export const WEIGHTS: Record<Form, Signals> = {
  identifier: {
    words: 2,
    definition: 6,
    message: 0,
    location: 8,
    meaning: 0,
    file: 2,
    filename: 4,
    folder: 1,
    topic: 0,
    substance: 2.5,
    role: -5,
    repeat: -1,
  },
  words: {
    words: 4,
    definition: 1.2,
    message: 4,
    location: 7,
    meaning: 3,
    file: 3,
    filename: 4,
    folder: 4.5,
    topic: 2.5,
    substance: 1.5,
    role: -5,
    repeat: -3,
  },
  report: {
    words: 19,
    definition: 0.5,
    message: 2.5,
    location: 6,
    meaning: 2.5,
    file: 13,
    filename: 3,
    folder: 8,
    topic: 0,
    substance: 0,
    role: -5,
    repeat: -1,
  },
};
