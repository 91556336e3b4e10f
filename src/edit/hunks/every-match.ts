import type { MergedLines } from "../draft";
import type { Hunk } from "../forms/hunk";
import { MAX_MATCHES } from "../limits";
import type { Target } from "../target";
import { findIndented, findLines, findWithinLines, type Match } from "./match";
import { rewriteMatch } from "./rewrite";

/** Each place that holds a block's old text, as whole lines at any depth or within lines, in order. */
export function everyMatch({ before }: Hunk, lines: readonly string[]): Match[] {
  const indented = findIndented(before, lines);
  const within = findWithinLines(before, lines, MAX_MATCHES + 1);
  const whole = indented.length + within.length > 0 ? indented : findLines(before, lines);
  const starts = new Set(whole.map(({ start }) => start));
  const matches: Match[] = [];
  for (const match of [...whole, ...within.filter(({ start }) => !starts.has(start))].sort(
    (a, b) => a.start - b.start,
  )) {
    const previous = matches.at(-1);
    if (!previous || previous.end <= match.start || textBetween(previous, match, lines) !== undefined)
      matches.push(match);
  }
  return matches;
}

export function rewriteEvery(
  hunk: Hunk,
  matches: readonly Match[],
  draft: MergedLines,
  lines: readonly string[],
  target: Target,
): MergedLines {
  const parts: MergedLines[] = [];
  let copied = 0;
  let head: string | undefined;
  matches.forEach((match, at) => {
    const between = textBetween(match, matches[at + 1], lines);
    const around = match.around && ([head ?? match.around[0], between ?? match.around[1]] satisfies Match["around"]);
    const entries = rewriteMatch(hunk, { ...match, around }, draft, lines, target);
    // The next match is on this one's last line, so it goes on from there.
    head = between === undefined ? undefined : String(entries.pop());
    parts.push(draft.slice(copied, match.start), entries);
    copied = match.end;
  });
  return [...parts, draft.slice(copied)].flat();
}

/** For two matches that share a line and do not overlap. */
function textBetween(first: Match, second: Match | undefined, lines: readonly string[]): string | undefined {
  if (!first.around || !second?.around || second.start !== first.end - 1) return undefined;
  const line = lines[second.start] ?? "";
  const [from, to] = [line.length - first.around[1].length, second.around[0].length];
  return from <= to ? line.slice(from, to) : undefined;
}
