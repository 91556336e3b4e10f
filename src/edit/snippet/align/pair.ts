import { hasWord } from "../../lines/shape";
import { ALIGNMENT_WEIGHTS } from "./weights";

/** Rows of the snippet that are taken to be old rows of the file, as they were or changed. */
export interface Pair {
  row: number;
  rowEnd: number;
  old: number;
  oldEnd: number;
  /** `named`: they declare one name, or differ only in a comma or in spaces. `alike`: they merely share tokens. */
  kind: "copy" | "named" | "alike";
  /** A copy at an end of its segment, in the one place that the lines beside it fit. */
  isContext: boolean;
  gain: number;
  /** How much deeper the file's line is indented. */
  shift: number;
}

/** The gain of finding a line once in the file. The more it says, the less likely that is by chance. */
export function lineGain(text: string): number {
  const words = hasWord(text) ? (text.slice(0, 200).match(/[A-Z]?[a-z]+|\p{Script=Han}|[\p{L}\d]+/gu)?.length ?? 0) : 0;
  return Math.min(ALIGNMENT_WEIGHTS.fullLine, ALIGNMENT_WEIGHTS.bareLine + ALIGNMENT_WEIGHTS.word * words);
}
