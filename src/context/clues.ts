import type { RankedFile } from "../search/rank-files";
import type { LineRange } from "../text/lines";

/** Lines that the call itself points at, which make the code around them likelier to be what its task needs. */
export interface Clue extends LineRange {
  path: string;
  /** Clues of one origin, such as a pattern, count once. */
  origin: string;
  /** The logarithm of the factor by which it raises the odds. */
  weight: number;
}

const LITERAL_WEIGHT = 4;
const READ_WEIGHT = 2;

/** A pattern with this many matches doubles the odds of each. */
const DOUBLING_MATCHES = 20;

/** The lines that hold the task as it was written. */
export function literalClues({ path, literalLines }: RankedFile): Clue[] {
  return literalLines.map(({ line }) => ({
    path,
    startLine: line,
    endLine: line,
    origin: "task",
    weight: LITERAL_WEIGHT,
  }));
}

export function readClue(path: string, startLine: number, endLine: number): Clue {
  return { path, startLine, endLine, origin: "read", weight: READ_WEIGHT };
}

export function matchClue(path: string, line: number, pattern: string, matches: number): Clue {
  return {
    path,
    startLine: line,
    endLine: line,
    origin: `grep ${pattern}`,
    weight: Math.log1p(DOUBLING_MATCHES / matches),
  };
}

/** What the clues of one file add to the score of some of its lines, or of all. */
export function weightOfClues(clues: readonly Clue[], ranges?: readonly LineRange[]): number {
  const isInside = (clue: Clue) =>
    ranges?.some((it) => it.startLine <= clue.endLine && clue.startLine <= it.endLine) ?? true;
  const byOrigin = new Map(clues.filter(isInside).map(({ origin, weight }) => [origin, weight]));
  return byOrigin.values().reduce((sum, weight) => sum + weight, 0);
}
