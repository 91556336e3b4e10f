import type { Hunk } from "../forms/hunk";
import { hasWord, isBlank } from "../lines/shape";
import { Likeness } from "../lines/similarity";
import type { LineSpan } from "../outcome";
import { type HunkCursor, narrowed } from "./hints";
import { findHunk, findLines, findWithinLines, type Match } from "./match";
import { nearMisses } from "./near-miss";
import { scopeLines, scopeRegions } from "./scope";

export type Location =
  | { kind: "found"; match: Match }
  | { kind: "shown"; match: Match }
  | { kind: "ambiguous"; matches: Match[] }
  | { kind: "missing" | "unanchored" };

const TIE_BREAK_CONFIDENCE = 0.8;
const MAX_NARROWED_MATCHES = 2000;
const SHOWN_CONFIDENCE = 0.85;
/** New text that is unlike the old must be this long before finding it proves that the edit was made. */
const TELLING_CHARACTERS = 20;
/** A line of the file that is this like one that a hunk removes is taken to be that line. */
const STILL_THERE = 0.75;
const MAX_TRACED_LINES = 20;

/** Finds the one place that a hunk is for. */
export function locateHunk(hunk: Hunk, next: Hunk | undefined, progress: HunkCursor): Location {
  const { draft, lines, syntax, previous } = progress;
  if (hunk.before.every(isBlank)) return locateInsertion(hunk, progress);
  const regions = scopeRegions(hunk.scopes, lines, syntax);
  const least = hunk.follows === "surely" ? previous.end : 0;
  // A hunk may open with context from above its scope's line.
  const inScope = (place: LineSpan) =>
    place.start >= least && regions.some(({ start, end }) => place.end > start && place.start < end);
  const all = findHunk(hunk, lines, inScope, syntax);
  if (all.length > MAX_NARROWED_MATCHES) return { kind: "ambiguous", matches: all };
  const untouched = all.filter(({ start, end }) => draft.slice(start, end).every((entry) => typeof entry === "number"));
  const matches = narrowed(untouched.length > 0 ? untouched : all, hunk, next, progress);
  const [match] = matches;
  if (matches.length > 1) return { kind: "ambiguous", matches };

  const shown = shownAt(hunk, match, progress, inScope) ?? (match && shownAtHintedPlace(hunk, match, next, progress));
  if (shown) return { kind: "shown", match: { ...shown, confidence: SHOWN_CONFIDENCE } };
  if (!match) return { kind: "missing" };
  return { kind: "found", match: all.length > 1 ? { ...match, confidence: TIE_BREAK_CONFIDENCE } : match };
}

/** A hunk that a hint placed among equal lines must not go on to the next of them when it is sent again. */
function shownAtHintedPlace(hunk: Hunk, match: Match, next: Hunk | undefined, progress: HunkCursor): Match | undefined {
  if (hunk.line === undefined && !hunk.atEnd && !hunk.follows) return undefined;
  if (hunk.after.every((line) => hunk.before.includes(line))) return undefined;
  const apart = (place: LineSpan) => place.end <= match.start || place.start >= match.end;
  const others = findLines(hunk.after, progress.lines, apart, match.confidence);
  const [hinted, tied] = narrowed([match, ...others], hunk, next, progress);
  return tied || hinted === match ? undefined : hinted;
}

/** Where the file already has the hunk's new text, if that shows the hunk to have been applied. */
function shownAt(
  hunk: Hunk,
  match: Match | undefined,
  { lines, syntax }: HunkCursor,
  inScope: (place: LineSpan) => boolean,
) {
  const [before, after] = [hunk.before.join("").replace(/\s/g, ""), hunk.after.join("").replace(/\s/g, "")];
  if (match) {
    // The old text is still to be found when the new text holds it, or when only its spaces or quotes changed.
    if (match.confidence === 1 && hunk.after.length <= hunk.before.length) return undefined;
    // One more closing bracket beside another may be just what is wanted.
    const addsWords = hunk.after.filter(hasWord).join("").length > hunk.before.filter(hasWord).join("").length;
    if (after.length !== before.length && !addsWords) return undefined;
    const covers = (place: LineSpan) => place.start <= match.start && place.end >= match.end;
    if (match.around) return addsWords ? findWithinLines(hunk.after, lines).find(covers) : undefined;
    return findLines(hunk.after, lines, covers, addsWords && after.length > before.length ? match.confidence : 1)[0];
  }
  const [found, other] = findHunk({ ...hunk, before: hunk.after }, lines, inScope, syntax);
  if (!found || other || leavesRemoved(hunk, found, lines)) return undefined;
  const like = new Likeness([]).to(hunk.before.join());
  const own = like.text(hunk.after.join());
  const isAnchor = (line: string) =>
    hunk.before.includes(line) && hasWord(line) && findLines([line], lines).length === 1;
  // Old text that was copied wrongly is still in the file, and the new text may belong to other code.
  const isMisquoted = (place: LineSpan) =>
    inScope(place) &&
    (place.end <= found.start || place.start >= found.end) &&
    like.text(lines.slice(place.start, place.end).join()) >= Math.min(own, STILL_THERE);
  if (!hunk.after.slice(0, MAX_TRACED_LINES).some(isAnchor) && nearMisses(hunk.before, lines).some(isMisquoted))
    return undefined;
  return after.length >= TELLING_CHARACTERS || own >= 0.4 ? found : undefined;
}

/** A removal whose old text was copied wrongly has its new text in the file too, beside the lines that should go. */
function leavesRemoved({ before, after }: Hunk, { start, end }: LineSpan, lines: readonly string[]): boolean {
  if (after.length >= before.length) return false;
  const kept = new Set(after);
  const [first, last] = [before.findIndex((line) => kept.has(line)), before.findLastIndex((line) => kept.has(line))];
  const [above, below] = first === -1 ? [before, before] : [before.slice(0, first), before.slice(last + 1)];
  const likeness = new Likeness([]);
  const stays = (removed: string[], beside: string[]) =>
    removed.slice(0, MAX_TRACED_LINES).some((line) => {
      const like = likeness.to(line);
      return hasWord(line) && beside.slice(0, MAX_TRACED_LINES).some((other) => like.text(other) >= STILL_THERE);
    });
  return (
    stays(above, lines.slice(Math.max(0, start - above.length), start)) ||
    stays(below, lines.slice(end, end + below.length))
  );
}

/** A hunk with no old lines can be placed only by its header. */
function locateInsertion(hunk: Hunk, { draft, lines, syntax, numbersHold }: HunkCursor): Location {
  const at = (start: number): Location => {
    const near = (place: LineSpan) => place.start === start || place.end === start;
    const [shown] = findLines(hunk.after, lines, near);
    if (shown) return { kind: "shown", match: { ...shown, confidence: SHOWN_CONFIDENCE } };
    return { kind: "found", match: { start, end: start, confidence: TIE_BREAK_CONFIDENCE } };
  };
  if (lines.every(isBlank)) return { kind: "found", match: { start: 0, end: 0, confidence: 1 } };
  const scope = hunk.scopes.at(-1);
  if (scope !== undefined) {
    const [region, other] = scopeRegions(hunk.scopes, lines, syntax);
    return region && !other && scopeLines(scope, lines, syntax).includes(region.start)
      ? at(region.start + 1)
      : { kind: "unanchored" };
  }
  if (hunk.atEnd || (hunk.signed && hunk.line === undefined)) return at(lines.length);
  if (hunk.line === 0) return at(0);
  const above = hunk.line === undefined ? -1 : draft.indexOf(hunk.line - 1);
  return above !== -1 && (numbersHold || above === lines.length - 1) ? at(above + 1) : { kind: "unanchored" };
}
