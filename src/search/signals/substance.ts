import type { Content } from "../../index/store/records";
import type { CodeSymbol } from "../../syntax/symbol";

// An implementation is longer than a declaration, a re-export or a wrapper of the same name, and so is its file.

const MAX_FILE_WORDS = 20_000;
const MAX_SYMBOL_LINES = 300;

export function fileSubstance({ wordTotal }: Content): number {
  return Math.log(1 + Math.min(wordTotal, MAX_FILE_WORDS) / 50) / 5;
}

export function symbolSubstance({ kind, startLine, endLine }: CodeSymbol): number {
  return kind === "block" ? 0 : Math.log(2 + Math.min(endLine - startLine, MAX_SYMBOL_LINES)) / 5;
}
