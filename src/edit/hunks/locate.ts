import type { Draft } from "../draft";
import type { Hunk } from "../forms/hunk";
import { isBlank } from "../lines/shape";
import { Likeness } from "../lines/similarity";
import type { Place } from "../outcome";
import { findHunk, findLines, findWithinLines, type Match } from "./match";
import { scopeLines, scopeRegions } from "./scope";

/** The file with the earlier hunks applied. */
export interface Progress {
  draft: Draft;
  lines: string[];
  /** Where the previous hunk was. */
  previous: Place;
  /** Some hunk stood at the line that it stated, and none elsewhere. Undefined until one has stated a line. */
  numbersHold: boolean | undefined;
}

export type Location =
  | { kind: "found"; match: Match }
  | { kind: "shown"; match: Match }
  | { kind: "ambiguous"; matches: Match[] }
  | { kind: "missing" | "unanchored" };

const TIE_BREAK_CONFIDENCE = 0.8;
const SHOWN_CONFIDENCE = 0.85;
/** New text that is unlike the old must be this long before finding it proves that the edit was made. */
const TELLING_CHARACTERS = 20;

/** Finds the one place that a hunk is for. */
export function locate(hunk: Hunk, next: Hunk | undefined, progress: Progress): Location {
  const { lines } = progress;
  if (hunk.before.every(isBlank)) return locateInsertion(hunk, progress);
  const regions = scopeRegions(hunk.scopes, lines);
  // A hunk may open with context from above its scope's line.
  const inScope = (place: Place) => regions.some(({ start, end }) => place.end > start && place.start < end);
  const all = findHunk(hunk, lines, inScope);
  const matches = narrowed(all, hunk, next, progress);
  const [match] = matches;
  if (matches.length > 1) return { kind: "ambiguous", matches };
  const shown = shownAt(hunk, match, lines, inScope);
  if (shown) return { kind: "shown", match: { ...shown, confidence: SHOWN_CONFIDENCE } };
  if (!match) return { kind: "missing" };
  return { kind: "found", match: all.length > 1 ? { ...match, confidence: TIE_BREAK_CONFIDENCE } : match };
}

/** Applies each hint in turn, passing over one that no match fits. */
function narrowed(all: Match[], hunk: Hunk, next: Hunk | undefined, { draft, lines, previous, numbersHold }: Progress) {
  const hints: ((matches: Match[]) => Match[])[] = [
    (matches) =>
      matches.filter(({ start, end }) => draft.slice(start, end).every((entry) => typeof entry === "number")),
    (matches) => matches.filter(({ start }) => numbersHold !== false && draft[start] === hunk.line),
    (matches) => matches.filter(({ end }) => hunk.atEnd && lines.slice(end, end + 10).every(isBlank)),
    (matches) => matches.filter(({ start, end }) => hunk.ordered && start >= previous.start && end > previous.end),
    (matches) => {
      const limit = next?.ordered ? findLines(next.before, lines).at(-1)?.start : undefined;
      return matches.filter(({ start }) => limit !== undefined && start < limit);
    },
    (matches) => {
      const regions = scopeRegions(hunk.heading === undefined ? [] : [hunk.heading], lines);
      return matches.filter((match) => regions.some(({ start, end }) => start <= match.start && match.start < end));
    },
    (matches) => {
      const scope = hunk.scopes.at(-1);
      const headers = scope === undefined ? [] : scopeLines(scope, lines);
      return matches.filter(({ start }) => headers.length === 1 && start - 1 === headers[0]);
    },
  ];
  return hints.reduce((matches, hint) => {
    const left = matches.length > 1 ? hint(matches) : matches;
    return left.length > 0 ? left : matches;
  }, all);
}

/** Where the file already has the hunk's new text, if that shows the hunk to have been applied. */
function shownAt(hunk: Hunk, match: Match | undefined, lines: string[], inScope: (place: Place) => boolean) {
  const [before, after] = [hunk.before.join("").replace(/\s/g, ""), hunk.after.join("").replace(/\s/g, "")];
  if (match) {
    // The old text is still to be found when the new text holds it, or when only its spaces or quotes changed.
    if (match.confidence === 1 && hunk.after.length <= hunk.before.length) return undefined;
    if (after.length < before.length) return undefined;
    const found = match.around ? findWithinLines(hunk.after, lines) : findLines(hunk.after, lines);
    const strict = after.length > before.length ? 0 : 1;
    return found.find((own) => own.confidence >= strict && own.start <= match.start && own.end >= match.end);
  }
  const [found, other] = findHunk({ ...hunk, before: hunk.after }, lines, inScope);
  if (!found || other) return undefined;
  return after.length >= TELLING_CHARACTERS || new Likeness([]).between(hunk.before.join(), hunk.after.join()) >= 0.4
    ? found
    : undefined;
}

/** A hunk with no old lines can be placed only by its header. */
function locateInsertion(hunk: Hunk, { draft, lines, numbersHold }: Progress): Location {
  const at = (start: number): Location => {
    const near = (place: Place) => place.start === start || place.end === start;
    const [shown] = findLines(hunk.after, lines, near);
    if (shown) return { kind: "shown", match: { ...shown, confidence: SHOWN_CONFIDENCE } };
    return { kind: "found", match: { start, end: start, confidence: TIE_BREAK_CONFIDENCE } };
  };
  if (lines.every(isBlank)) return { kind: "found", match: { start: 0, end: 0, confidence: 1 } };
  const scope = hunk.scopes.at(-1);
  if (scope !== undefined) {
    const [region, other] = scopeRegions(hunk.scopes, lines);
    return region && !other && scopeLines(scope, lines).includes(region.start)
      ? at(region.start + 1)
      : { kind: "unanchored" };
  }
  if (hunk.atEnd || (hunk.signed && hunk.line === undefined)) return at(lines.length);
  if (hunk.line === 0) return at(0);
  const above = hunk.line === undefined ? -1 : draft.indexOf(hunk.line - 1);
  return above !== -1 && (numbersHold || above === lines.length - 1) ? at(above + 1) : { kind: "unanchored" };
}
