import type { CodeSymbol } from "../../syntax/symbol";
import type { LineRange } from "../../text/lines";
import { type Excerpt, excerptOf, type OutlinedFile, renderExcerpts } from "../excerpt";
import type { Reading } from "./reading";
import { fits, mostThatFit } from "./room";

/** Lines to show, and the symbol that their header names. */
export interface Piece extends LineRange {
  symbol: CodeSymbol | undefined;
}

/** Past this many, the ranges that were left out are given as one. */
const MAX_LEFT_OUT_RANGES = 3;

/** The pieces in order, as far as they fit. */
export function readPieces(file: OutlinedFile, pieces: readonly Piece[], budgetTokens: number): Reading {
  const excerpts: Excerpt[] = [];
  for (const [index, piece] of pieces.entries()) {
    const head = (count: number) =>
      excerptOf(file, { startLine: piece.startLine, endLine: piece.startLine + count - 1 }, piece.symbol);
    const length = piece.endLine - piece.startLine + 1;
    let count = mostThatFit(length, (count) => fits(renderExcerpts([...excerpts, head(count)]), budgetTokens));
    if (count > 0) excerpts.push(head(count));
    else if (index === 0) excerpts.push(clip(head(++count), piece.symbol?.signature ?? "", budgetTokens));
    const rest = [{ ...piece, startLine: piece.startLine + count }, ...pieces.slice(index + 1)];
    const leftOut = rest.filter(({ startLine, endLine }) => startLine <= endLine);
    if (count < length) return { matched: true, excerpts, next: [], left_out: asArgument(leftOut) };
  }
  return { matched: true, excerpts, next: [] };
}

/** As much of one overlong line as fits, from where `landmark` stands in it. */
export function clip(line: Excerpt, landmark: string, budgetTokens: number): Excerpt {
  const from = Math.max(0, line.text.indexOf(landmark));
  const part = (length: number): Excerpt => ({
    ...line,
    columns: { start: from + 1, end: from + length, of: line.text.length },
    text: line.text.slice(from, from + length).toWellFormed(),
  });
  return part(mostThatFit(line.text.length - from, (length) => fits(renderExcerpts([part(length)]), budgetTokens)));
}

function asArgument(ranges: readonly LineRange[]): string {
  if (ranges.length > MAX_LEFT_OUT_RANGES) return `${ranges[0]?.startLine}-${ranges.at(-1)?.endLine}`;
  return ranges.map(({ startLine, endLine }) => `${startLine}-${endLine}`).join(",");
}
