import type { MergedLines } from "../draft";
import type { Hunk } from "../forms/hunk";
import { isBlank } from "../lines/shape";
import type { LineSyntax } from "../lines/syntax";
import type { LineSpan } from "../outcome";
import { findLines, type Match } from "./match";
import { scopeEnd, scopeLines, scopeRegions } from "./scope";

/** The file with the earlier hunks applied. */
export interface HunkCursor {
  draft: MergedLines;
  lines: string[];
  syntax: LineSyntax;
  /** Where the previous hunk was. */
  previous: LineSpan;
  /** Some hunk stood at the line that it stated, and none elsewhere. Undefined until one has stated a line. */
  numbersHold: boolean | undefined;
}

/** Keeps the matches that fit something that a hunk says about its place. */
type Hint = (matches: Match[], hunk: Hunk, progress: HunkCursor, next: Hunk | undefined) => Match[];

const atStatedLine: Hint = (matches, { line }, { draft, numbersHold }) =>
  matches.filter(({ start }) => numbersHold !== false && draft[start] === line);

const atEndOfFile: Hint = (matches, { atEnd }, { lines }) => {
  const last = lines.findLastIndex((line) => !isBlank(line));
  return matches.filter(({ end }) => atEnd && end > last);
};

const afterPreviousHunk: Hint = (matches, { follows }, { previous }) =>
  matches.filter(({ start, end }) => follows && start >= previous.start && end > previous.end);

const beforeNextHunk: Hint = (matches, _hunk, { lines }, next) => {
  const limit = next?.follows ? findLines(next.before, lines).at(-1)?.start : undefined;
  return matches.filter(({ start }) => limit !== undefined && start < limit);
};

const underHeading: Hint = (matches, { heading }, { lines, syntax }) => {
  const regions = scopeRegions(heading === undefined ? [] : [heading], lines, syntax);
  return matches.filter((match) => regions.some(({ start, end }) => start <= match.start && match.start < end));
};

const inScopeBlock: Hint = (matches, { scopes }, { lines, syntax }) => {
  const [header, other] = scopes.slice(-1).flatMap((scope) => scopeLines(scope, lines, syntax));
  if (header === undefined || other !== undefined) return [];
  const end = scopeEnd(lines, header, syntax);
  const inside = matches.filter(({ start }) => start < end);
  const rightBelow = matches.filter(({ start }) => start - 1 === header);
  return rightBelow.length > 0 ? rightBelow : inside;
};

const HINTS = [atStatedLine, atEndOfFile, afterPreviousHunk, beforeNextHunk, underHeading, inScopeBlock];

/** Applies each hint in turn while several matches are left, passing over one that none of them fits. */
export function narrowed(all: Match[], hunk: Hunk, next: Hunk | undefined, progress: HunkCursor): Match[] {
  return HINTS.reduce((matches, hint) => {
    const left = matches.length > 1 ? hint(matches, hunk, progress, next) : matches;
    return left.length > 0 ? left : matches;
  }, all);
}
