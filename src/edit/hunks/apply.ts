import { oneLine } from "../../text/phrases";
import { draftLines, type MergedLines } from "../draft";
import type { Hunk } from "../forms/hunk";
import { MAX_HUNK_SEARCH_LINES, MAX_HUNKS, MAX_MATCHES } from "../limits";
import { isBlank } from "../lines/shape";
import { describePlaces, type LineSpan, type Merge, pastLimit, type Rejection, reject } from "../outcome";
import type { Target } from "../target";
import { splitAtMarkers } from "./elided";
import { everyMatch, rewriteEvery } from "./every-match";
import type { HunkCursor } from "./hints";
import { type Location, locateHunk } from "./locate";
import { isVerbatim, type Match } from "./match";
import { firstDifference, nearMisses } from "./near-miss";
import { rewriteMatch } from "./rewrite";
import { isUnknownScope } from "./scope";

/**
 * Applies hunks one after the other, so that a later one may change what an earlier one wrote.
 * With `all`, each replaces every match.
 */
export function applyHunks(given: readonly Hunk[], target: Target, all = false): Merge | Rejection {
  const { lines: file, syntax } = target;
  const limit = Math.min(MAX_HUNKS, Math.floor(MAX_HUNK_SEARCH_LINES / (file.length + 1)));
  const split = given
    .slice(0, limit + 1)
    .flatMap((whole, at) => splitAtMarkers(whole, file).map((hunk) => ({ hunk, number: at + 1 })));
  const tooMany = pastLimit("hunks for this file", Math.max(given.length, split.length), limit);
  if (tooMany) return tooMany;
  const progress: HunkCursor = {
    draft: [...file.keys()],
    lines: [...file],
    syntax,
    previous: { start: 0, end: 0 },
    numbersHold: undefined,
  };
  const found: [hunk: Hunk, matches: Match[]][] = [];
  const warnings: string[] = [];
  for (const [at, { hunk, number }] of split.entries()) {
    const { draft, lines } = progress;
    const matches = all && !hunk.before.every(isBlank) ? everyMatch(hunk, lines) : [];
    if (matches.length > MAX_MATCHES) {
      return reject("too-large", `Block ${number} has more than the limit of ${MAX_MATCHES} matches.`, "Narrow it.");
    }
    if (matches.length > 0) {
      progress.draft = rewriteEvery(hunk, matches, draft, lines, target);
      progress.lines = draftLines(progress.draft, file);
      found.push([hunk, matches]);
      continue;
    }
    const location = locateHunk(hunk, split[at + 1]?.hunk, progress);
    const name = `${hunk.signed ? "Hunk" : "The SEARCH text of block"} ${number}`;
    if (!("match" in location)) return explain(location, name, hunk, draft, file);
    const { match } = location;
    const stray = hunk.scopes.find((scope) => [file, lines].every((text) => isUnknownScope(scope, text, syntax)));
    if (stray !== undefined && location.kind === "found") {
      const reason = `Hunk ${number} is for "${oneLine(stray, 80)}", which the file does not have.`;
      return reject("no-match", reason, "Correct its @@ line.", [inSource(match, draft)]);
    }
    found.push([hunk, [match]]);
    if (hunk.line !== undefined && match.end > match.start) {
      progress.numbersHold = progress.numbersHold !== false && draft[match.start] === hunk.line;
    }
    progress.previous = match;
    if (location.kind === "shown") {
      const place = describePlaces([inSource(match, draft)]);
      warnings.push(
        `${hunk.signed ? "Hunk" : "Block"} ${number} changed nothing: its new text is already at ${place}.`,
      );
      continue;
    }
    const entries = rewriteMatch(hunk, match, draft, lines, target);
    progress.draft = draft.slice(0, match.start).concat(entries, draft.slice(match.end));
    progress.lines = lines.slice(0, match.start).concat(draftLines(entries, file), lines.slice(match.end));
    progress.previous = { start: match.start, end: match.start + entries.length };
  }
  return {
    ok: true,
    draft: progress.draft,
    confidence: found
      .flatMap(([, matches]) => matches)
      .reduce((least, { confidence }) => Math.min(least, confidence), 1),
    isVerbatim: found.every(([hunk, matches]) => matches.every((match) => isVerbatim(hunk, match))),
    warnings,
    omitted: [],
    finalNewline: progress.previous.end === progress.lines.length ? given.at(-1)?.finalNewline : undefined,
  };
}

function explain(location: Location, name: string, hunk: Hunk, draft: MergedLines, file: readonly string[]): Rejection {
  if (location.kind === "ambiguous") {
    const places = location.matches.slice(0, 10).map((match) => inSource(match, draft));
    const reason = `${name} matches in ${location.matches.length} places, at ${describePlaces(places)}.`;
    return reject(
      "ambiguous",
      reason,
      `Add neighbouring lines until it matches once${hunk.signed ? "" : ", or set `all` to replace every match"}.`,
      places,
      1 / location.matches.length,
    );
  }
  if (location.kind === "unanchored") {
    return reject("no-anchor", `${name} has no line of the file.`, "Include the lines next to which the new ones go.");
  }
  const places = nearMisses(hunk.before, file);
  const difference = places[0] ? firstDifference(hunk.before, file, places[0]) : "";
  const scope = hunk.scopes.length > 0 ? ` under "${hunk.scopes.at(-1)}"` : "";
  return reject(
    "no-match",
    `${name} is not in the file${scope}.${difference}`,
    "Copy the lines as they are now.",
    places,
  );
}

/** Nothing is written when a hunk fails, so places are given by the lines of the unchanged file. */
function inSource({ start, end }: LineSpan, draft: MergedLines): LineSpan {
  const above = draft.slice(0, start + 1).findLast((entry) => typeof entry === "number") ?? 0;
  return { start: above, end: above + end - start };
}
