import type { Hunk } from "../forms/hunk";
import { looseText } from "../lines/loose";
import { isBlank } from "../lines/shape";
import type { LineSyntax } from "../lines/syntax";
import type { LineSpan } from "../outcome";

/** Where some lines were found. */
export interface Match extends LineSpan {
  confidence: number;
  /** For a match within lines: the text before and after it on those lines. */
  around?: [string, string];
}

interface Tolerance {
  confidence: number;
  key(line: string): string;
  skipsBlanks?: boolean;
}

const INDENTED_CONFIDENCE = 0.95;

/** Strictest first. No tolerance lets a word or a sign differ. */
const TOLERANCES: Tolerance[] = [
  { confidence: 1, key: (line) => line },
  { confidence: 0.98, key: (line) => line.trimEnd() },
  { confidence: INDENTED_CONFIDENCE, key: (line) => line.trim() },
  { confidence: 0.9, key: (line) => line.trim(), skipsBlanks: true },
  { confidence: 0.85, key: looseText, skipsBlanks: true },
];
const WITHIN_LINES_CONFIDENCE = 0.9;
const MAX_MATCHES_WITHIN_LINES = 100;

/** Whether the text was found to the letter, be it within lines, and no hint had to pick the place. */
export function isVerbatim({ before, after }: Hunk, { confidence, around }: Match): boolean {
  const isOneLineUnindented = [before, after].every(
    ([line = " ", ...more]) => more.length === 0 && line === line.trim(),
  );
  if (isOneLineUnindented && confidence === INDENTED_CONFIDENCE) return true;
  return confidence === 1 || (around !== undefined && confidence === WITHIN_LINES_CONFIDENCE);
}

/** Every allowed place that holds the lines, at the strictest tolerance at which there is one. */
export function findLines(
  wanted: readonly string[],
  lines: readonly string[],
  allowed: (place: LineSpan) => boolean = () => true,
  minConfidence = 0,
): Match[] {
  for (const { confidence, key, skipsBlanks } of TOLERANCES) {
    if (confidence < minConfidence) break;
    const pattern = wanted.filter((line) => !skipsBlanks || !isBlank(line)).map(key);
    const places = occurrences(pattern, lines, key, skipsBlanks ?? false).filter(allowed);
    if (places.length > 0) return places.map((place) => ({ ...place, confidence }));
  }
  return [];
}

/** Every place that holds the lines, at whatever depth. */
export function findIndented(wanted: readonly string[], lines: readonly string[]): Match[] {
  const exact = new Set(occurrences([...wanted], lines, (line) => line, false).map(({ start }) => start));
  const trimmed = (line: string) => line.trim();
  return occurrences(wanted.map(trimmed), lines, trimmed, false).map((place) => ({
    ...place,
    confidence: exact.has(place.start) ? 1 : INDENTED_CONFIDENCE,
  }));
}

/** As `findLines`, but a block's text may also start or end in the middle of a line. */
export function findHunk(
  hunk: Hunk,
  lines: readonly string[],
  allowed: (place: LineSpan) => boolean,
  syntax: LineSyntax,
): Match[] {
  const whole = findLines(hunk.before, lines, allowed);
  if (whole.length > 0 || hunk.signed) return whole;
  // Code that is found only behind a comment's sign is not the code that new lines are meant to follow.
  const addsCode = hunk.after.length > hunk.before.length && !hunk.after.some((line) => syntax.isComment(line.trim()));
  const fits = (match: Match) =>
    !(addsCode && syntax.comments.line.includes(match.around?.[0].trim() ?? "") && /[;)]$/.test(hunk.before[0] ?? ""));
  return findWithinLines(hunk.before, lines).filter((match) => allowed(match) && fits(match));
}

/** Knuth-Morris-Pratt over lines, so that a repetitive file takes no longer than another. */
function occurrences(
  pattern: string[],
  lines: readonly string[],
  key: Tolerance["key"],
  skipsBlanks: boolean,
): LineSpan[] {
  if (pattern.length === 0) return [];
  const fallback = [0];
  const advance = (matched: number, text: string | undefined) => {
    let length = matched;
    while (length > 0 && pattern[length] !== text) length = fallback[length - 1] ?? 0;
    return pattern[length] === text ? length + 1 : 0;
  };
  for (let at = 1; at < pattern.length; at++) fallback.push(advance(fallback[at - 1] ?? 0, pattern[at]));
  const places: LineSpan[] = [];
  const compared: number[] = [];
  let matched = 0;
  lines.forEach((line, at) => {
    if (skipsBlanks && isBlank(line)) return;
    compared.push(at);
    matched = advance(matched, key(line));
    if (matched === pattern.length) places.push({ start: compared[compared.length - matched] ?? 0, end: at + 1 });
  });
  return places;
}

/** The text must not start or end inside a word or a number: `x = 1` is not in `max = 1` or `x = 1.5`. */
export function findWithinLines(
  wanted: readonly string[],
  lines: readonly string[],
  limit = MAX_MATCHES_WITHIN_LINES,
): Match[] {
  const [needle, text] = [wanted.join("\n"), lines.join("\n")];
  const matches: Match[] = [];
  if (isBlank(needle)) return matches;
  const splitsWord = (at: number) =>
    /^[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\w$]{2}$/u.test(text.slice(at - 1, at + 1)) ||
    /\d\.\d/.test(text.slice(Math.max(0, at - 2), at + 2));
  let [line, lineStart] = [0, 0];
  for (let at = text.indexOf(needle); at !== -1; at = text.indexOf(needle, at + 1)) {
    const end = at + needle.length;
    if (splitsWord(at) || splitsWord(end)) continue;
    while (lineStart + (lines[line]?.length ?? 0) < at) lineStart += (lines[line++]?.length ?? 0) + 1;
    const lineEnd = text.indexOf("\n", end);
    const around: Match["around"] = [text.slice(lineStart, at), text.slice(end, lineEnd === -1 ? undefined : lineEnd)];
    matches.push({ start: line, end: line + wanted.length, confidence: WITHIN_LINES_CONFIDENCE, around });
    if (matches.length === limit) break;
  }
  return matches;
}
