import { type Result, refuse } from "../base/refusal";
import type { OutlinedFile } from "../reply/excerpt";
import type { Span } from "../reply/span";
import type { LineRange } from "../text/lines";
import { count, oneLine } from "../text/phrases";
import { joinOverlaps, readSpans } from "./ranges";
import type { Reading } from "./reading";

const RANGE = /^L?(\d+)(?:\s*(-|–|:|\.\.)\s*L?(\d+)?)?$/i;
const MAX_RANGES = 100;

/** Exactly the lines in `ranges`, such as `10-40`, `7`, `200-` or `1-5,90-99`. */
export function readLines(file: OutlinedFile, ranges: string, budgetTokens: number): Result<{ reading: Reading }> {
  const named = spansOfLines(file, ranges);
  return named.ok ? { ok: true, reading: readSpans(file, named.spans, budgetTokens) } : named;
}

export function spansOfLines(file: OutlinedFile, ranges: string): Result<{ spans: Span[] }> {
  const parsed = parseRanges(ranges, file.lines.length);
  if (!parsed.ok) return parsed;
  const spans = joinOverlaps(parsed.ranges).map((range) => ({
    ...range,
    symbol: file.symbols.findLast((it) => it.startLine <= range.startLine && range.endLine <= it.endLine),
  }));
  return { ok: true, spans };
}

function parseRanges(given: string, lineCount: number): Result<{ ranges: LineRange[] }> {
  const parts = given.split(",");
  if (parts.length > MAX_RANGES) {
    return refuse("bad-lines", `\`lines\` has more than ${MAX_RANGES} ranges.`, "Ask for fewer at once.");
  }
  const ranges: LineRange[] = [];
  for (const part of parts) {
    const [, first, dash, last] = RANGE.exec(part.trim()) ?? [];
    const startLine = Number(first);
    const endLine = dash === undefined ? startLine : Number(last ?? Infinity);
    if (!(startLine >= 1 && endLine >= startLine)) {
      const remedy = "Lines count from 1: write 10-40, 7, 200- or 1-5,90-99.";
      return refuse("bad-lines", `"${oneLine(part, 40)}" is not a range of lines.`, remedy);
    }
    if (startLine === 1 && lineCount === 0) continue;
    if (startLine > lineCount) {
      const reason = `Line ${startLine} is past the end: the file has ${count(lineCount, "line")}.`;
      return refuse("bad-lines", reason, "Ask for earlier lines.");
    }
    ranges.push({ startLine, endLine: Math.min(endLine, lineCount) });
  }
  return { ok: true, ranges };
}
