import { type Excerpt, excerptOf, type OutlinedFile, renderExcerpts } from "../reply/excerpt";
import { Packer } from "../reply/packer";
import { fits, mostThatFit } from "../reply/room";
import type { Span } from "../reply/span";
import type { LineRange } from "../text/lines";
import type { Reading } from "./reading";

/** Past this many, the ranges that were left out are given as one. */
const MAX_LEFT_OUT_RANGES = 3;

/** A packer for replies that put a header over each excerpt. */
export function excerptPacker(preamble?: string): Packer {
  return new Packer(({ excerpts }) => renderExcerpts(excerpts), preamble);
}

/** The spans in order, as far as they fit. */
export function readSpans(file: OutlinedFile, spans: readonly Span[], budgetTokens: number): Reading {
  const packer = excerptPacker();
  const [cut, ...rest] = packer.addInOrder(file, spans, budgetTokens);
  const excerpts = packer.parts[0]?.excerpts ?? [];
  if (cut && excerpts.length === 0) {
    const firstLine = excerptOf(file, { ...cut, endLine: cut.startLine }, cut.symbol);
    excerpts.push(...clip(firstLine, cut.symbol?.signature ?? "", budgetTokens));
    cut.startLine += excerpts.length;
  }
  const leftOut = cut && cut.startLine <= cut.endLine ? [cut, ...rest] : rest;
  return { matched: true, excerpts, next: [], ...(leftOut.length > 0 && { left_out: describeRanges(leftOut) }) };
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

/** As a value for `lines`. */
export function describeRanges(ranges: readonly LineRange[]): string {
  if (ranges.length > MAX_LEFT_OUT_RANGES) return `${ranges[0]?.startLine}-${ranges.at(-1)?.endLine}`;
  return ranges.map(({ startLine, endLine }) => `${startLine}-${endLine}`).join(",");
}
