import { oneLine } from "../../text/phrases";
import { looseText } from "../lines/loose";
import { hasWord, isBlank } from "../lines/shape";
import { Likeness } from "../lines/similarity";
import type { LineSpan } from "../outcome";

const MAX_PLACES = 3;
const MAX_VOTING_LINES = 100;
const MIN_LIKENESS = 0.4;

/** The places that are most like some lines, best first. Each line votes for where it would make them start. */
export function nearMisses(wanted: readonly string[], lines: readonly string[]): LineSpan[] {
  const likeness = new Likeness(lines);
  const votes = new Map<number, number>();
  wanted.slice(0, MAX_VOTING_LINES).forEach((line, offset) => {
    const like = likeness.to(line);
    for (const near of hasWord(line) ? like.nearest(MAX_PLACES) : []) {
      const [start, vote] = [Math.max(0, near - offset), like.line(near)];
      if (vote >= MIN_LIKENESS) votes.set(start, (votes.get(start) ?? 0) + vote ** 2);
    }
  });
  const ranked = [...votes].sort((a, b) => b[1] - a[1] || a[0] - b[0]);
  const places: LineSpan[] = [];
  for (const [start, weight] of ranked) {
    if (places.length === MAX_PLACES || weight < (ranked[0]?.[1] ?? 0) / 2) break;
    if (places.some((place) => Math.abs(place.start - start) < wanted.length)) continue;
    places.push({ start, end: Math.min(lines.length, start + wanted.length) });
  }
  return places;
}

/** A sentence on the first line that differs between what was wanted and a place. */
export function firstDifference(wanted: readonly string[], lines: readonly string[], place: LineSpan): string {
  const solid = (texts: readonly string[]) => texts.filter((line) => !isBlank(line));
  const [expected, found] = [solid(wanted), solid(lines.slice(place.start, place.end + wanted.length))];
  const at = expected.findIndex((line, n) => looseText(line) !== looseText(found[n] ?? ""));
  if (at === -1) return "";
  return ` It expects "${oneLine(expected[at] ?? "", 120)}" where the nearest place has "${oneLine(found[at] ?? "", 120)}".`;
}
