// Parsing is most of the cost of a question, and most of a file has no bearing on it. So a file is parsed less the symbols
// that are not wanted. What lies outside every symbol, such as imports and fields, is always parsed.

import type { Range } from "web-tree-sitter";
import { type CodeSymbol, isContainer, isData } from "../syntax/symbol";
import type { Page } from "../text/page";

export interface PartialText {
  /** Places in the outline, members included. */
  omitted: Set<number>;
  ranges: Range[];
  /** In those ranges. */
  characters: number;
}

/** Which symbols can go without leaving half of anything else. */
export function separableSymbols(page: Page, symbols: readonly CodeSymbol[]): boolean[] {
  const endsInComma = (line: number) => page.line(line).trimEnd().endsWith(",");
  const separable = symbols.map((symbol) => {
    const parent = symbols[symbol.parent];
    if (symbol.kind === "block") return false;
    if (isData(symbol.kind) && (endsInComma(symbol.startLine - 1) || endsInComma(symbol.endLine))) return false;
    if (/^\s*\}.*[({]\s*$/.test(page.line(symbol.endLine))) return false;
    return (
      !parent ||
      (parent.line < symbol.startLine &&
        (isContainer(parent) || (parent.kind === "section" && symbol.kind === "section")))
    );
  });
  const lastChild = new Map<number, number>();
  for (const [index, { parent, startLine }] of symbols.entries()) {
    const before = lastChild.get(parent) ?? -1;
    if ((symbols[before]?.endLine ?? 0) >= startLine) separable[before] = separable[index] = false;
    lastChild.set(parent, index);
  }
  return separable;
}

/** What is left of a file with only the `wanted` symbols and those around them. */
export function omitAllBut(
  page: Page,
  symbols: readonly CodeSymbol[],
  separable: readonly boolean[],
  wanted: Iterable<number>,
): PartialText {
  const kept = new Set<number>();
  for (const index of wanted) {
    for (let at = index; at !== -1 && !kept.has(at); at = symbols[at]?.parent ?? -1) kept.add(at);
  }
  const omission: PartialText = { omitted: new Set(), ranges: [], characters: 0 };
  let nextLine = 1;
  const keepUpTo = (line: number) => {
    const [startIndex, endIndex] = [page.startOf(nextLine), page.startOf(line)];
    if (endIndex <= startIndex) return;
    const [startPosition, endPosition] = [
      { row: nextLine - 1, column: 0 },
      { row: line - 1, column: 0 },
    ];
    omission.ranges.push({ startIndex, endIndex, startPosition, endPosition });
    omission.characters += endIndex - startIndex;
  };
  for (const [index, { parent, startLine, endLine }] of symbols.entries()) {
    if (omission.omitted.has(parent)) omission.omitted.add(index);
    else if (separable[index] && !kept.has(index) && startLine >= nextLine) {
      omission.omitted.add(index);
      // Blank lines between two omitted symbols would only make more ranges.
      if (!isBlankUpTo(page, nextLine, startLine)) keepUpTo(startLine);
      nextLine = endLine + 1;
    }
  }
  keepUpTo(page.lineCount + 1);
  return omission;
}

function isBlankUpTo(page: Page, firstLine: number, line: number): boolean {
  for (let at = firstLine; at < line; at++) if (!page.isBlank(at)) return false;
  return true;
}
