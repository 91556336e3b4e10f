import { type Excerpt, excerptOf, type OutlinedFile, renderExcerpts } from "../reply/excerpt";
import { fits, mostThatFit } from "../reply/room";
import type { CodeSymbol } from "../syntax/symbol";
import type { LineRange } from "../text/lines";
import type { Reading } from "./reading";

/** Lines to show, and the symbol that their header names. */
export interface Piece extends LineRange {
  symbol: CodeSymbol | undefined;
}

/** Past this many, the ranges that were left out are given as one. */
const MAX_LEFT_OUT_RANGES = 3;

/** The pieces in order, as far as they fit. */
export function readPieces(file: OutlinedFile, pieces: readonly Piece[], budgetTokens: number): Reading {
  const excerpts: Excerpt[] = [];
  for (const [index, { startLine, endLine, symbol }] of pieces.entries()) {
    const head = (count: number) => excerptOf(file, { startLine, endLine: startLine + count - 1 }, symbol);
    const isSmallEnough = (count: number) => fits(renderExcerpts([...excerpts, head(count)]), budgetTokens);
    const length = endLine - startLine + 1;
    const count = isSmallEnough(length) ? length : mostThatFit(length, isSmallEnough);
    if (count > 0) excerpts.push(head(count));
    else if (index === 0) excerpts.push(...clip(head(1), symbol?.signature ?? "", budgetTokens));

    const nextLine = (excerpts.at(-1)?.end_line ?? 0) + 1;
    if (nextLine > endLine) continue;
    const leftOut = [{ startLine: Math.max(startLine, nextLine), endLine }, ...pieces.slice(index + 1)];
    return { matched: true, excerpts, next: [], left_out: asArgument(leftOut) };
  }
  return { matched: true, excerpts, next: [] };
}

/** As much of one overlong line as fits, from where `landmark` stands in it. Empty if nothing fits. */
export function clip(line: Excerpt, landmark: string, budgetTokens: number): Excerpt[] {
  const from = Math.max(0, line.text.indexOf(landmark));
  const part = (length: number): Excerpt => ({
    ...line,
    columns: { start: from + 1, end: from + length, of: line.text.length },
    text: line.text.slice(from, from + length).toWellFormed(),
  });
  const length = mostThatFit(line.text.length - from, (length) => fits(renderExcerpts([part(length)]), budgetTokens));
  return length === 0 ? [] : [part(length)];
}

/** In order, and with no line twice. */
export function joinOverlaps<Range extends LineRange>(ranges: readonly Range[]): Range[] {
  const joined: Range[] = [];
  for (const range of ranges.toSorted((a, b) => a.startLine - b.startLine)) {
    const last = joined.at(-1);
    if (last && range.startLine <= last.endLine) last.endLine = Math.max(last.endLine, range.endLine);
    else joined.push({ ...range });
  }
  return joined;
}

function asArgument(ranges: readonly LineRange[]): string {
  if (ranges.length > MAX_LEFT_OUT_RANGES) return `${ranges[0]?.startLine}-${ranges.at(-1)?.endLine}`;
  return ranges.map(({ startLine, endLine }) => `${startLine}-${endLine}`).join(",");
}
