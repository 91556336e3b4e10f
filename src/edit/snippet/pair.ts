import { hasWord } from "../lines/shape";
import { ALIGNMENT_WEIGHTS } from "./weights";

/** Rows of the snippet taken to be rows (here called columns) of the file, as they are or changed. */
export interface Pair {
  row: number;
  rowEnd: number;
  column: number;
  columnEnd: number;
  /** 1 for the same text. */
  likeness: number;
  exact: boolean;
  gain: number;
  /** How much deeper the file's line is indented. */
  shift: number;
}

/** The gain of finding a line once in the file. The more it says, the less likely that is by chance. */
export function lineGain(text: string): number {
  const words = hasWord(text) ? (text.slice(0, 200).match(/[A-Z]?[a-z]+|\p{Script=Han}|[\p{L}\d]+/gu)?.length ?? 0) : 0;
  return Math.min(ALIGNMENT_WEIGHTS.fullLine, ALIGNMENT_WEIGHTS.bareLine + ALIGNMENT_WEIGHTS.word * words);
}
