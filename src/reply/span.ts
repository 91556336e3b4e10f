import type { CodeSymbol } from "../syntax/symbol";
import type { LineRange } from "../text/lines";

/** Lines of a file that a reply may show, and the symbol that their header names. */
export interface Span extends LineRange {
  symbol: CodeSymbol | undefined;
  /** It was asked for, so it is not widened to take in its neighbours. */
  isExact?: boolean;
}

/** A span, with the chance that the task needs it. */
export interface RatedSpan extends Span {
  chance: number;
  tokens: number;
}

/** One line that a reply shows with its number: a match, a call or a declaration. */
export interface NumberedLine {
  line: number;
  /** Verbatim, or the telling part of a very long line. */
  text: string;
  /** The symbol that it stands in. */
  within?: { name: string; start_line: number; end_line: number };
}
