import { type Draft, draftLines, type LineChange, lineChanges } from "../draft";
import { MAX_SNIPPET_LINES } from "../limits";
import { isBlank } from "../lines/shape";
import { describePlaces, type Merge, type Place, type Rejection, reject } from "../outcome";
import type { Target } from "../target";
import { alignments, RIVAL_WINDOW } from "./align";
import { doubtAbout } from "./doubts";
import type { Reading } from "./reading";
import { render } from "./render";
import { Sheet } from "./sheet";
import { readSnippet } from "./snippet";

/** The most readings that are parsed. */
const MAX_PARSES = 8;
/** A reading that parses is preferred to one that does not, unless it scores this much less. */
const SYNTAX_EVIDENCE = 5;

/** Picks the best reading of a snippet that parses. Its confidence is its lead over the next that differs. */
export function mergeSnippet(
  edit: readonly string[],
  target: Target,
  parses: (draft: Draft) => boolean,
): Merge | Rejection {
  if (edit.length > MAX_SNIPPET_LINES) {
    return reject(
      "too_large",
      `The snippet has ${edit.length} lines; the limit is ${MAX_SNIPPET_LINES}.`,
      "Send it in parts.",
    );
  }
  const snippet = readSnippet(edit, target);
  if (!snippet.ok) return snippet;
  if (snippet.sheet.size === 0)
    return reject("empty_edit", "The edit has no lines but markers.", "Send the changed lines.");
  const file = new Sheet(target.lines, target.language);

  const seen = new Set<number | bigint>();
  const valid: (Reading & { score: number })[] = [];
  let top: (Reading & { score: number }) | undefined;
  for (const { stops, score } of alignments(snippet, file)) {
    const reading = { ...render({ snippet, file, target, stops }), score };
    top ??= reading;
    if (valid.length === 0 && top.score - score > SYNTAX_EVIDENCE) break;
    if (reading.doubts.length > 0 && reading !== top) continue;
    const result = Bun.hash(
      draftLines(reading.draft, target.lines)
        .filter((line) => !isBlank(line))
        .join("\n"),
    );
    if (seen.has(result)) continue;
    seen.add(result);
    if (reading.doubts.length > 0 || (valid.length > 0 && seen.size > MAX_PARSES) || parses(reading.draft))
      valid.push(reading);
    if (valid.length === 2 || reading.doubts.length > 0 || seen.size > MAX_PARSES) break;
  }
  // When none parses, the best one goes on to the syntax guard, which says what is wrong with it.
  const [best = top, rival] = valid;
  if (!best) throw new Error("a snippet has at least one alignment");

  const lead = rival ? best.score - rival.score : RIVAL_WINDOW;
  const doubt =
    doubtAbout({ snippet, file, target, stops: best.stops }, best) ?? (rival && ambiguity(best, rival, lead, target));
  if (doubt && best.doubts.some(({ code }) => code !== "ambiguous")) return doubt;
  const added = new Set(best.draft.flatMap((entry) => (typeof entry === "string" ? entry.trim() : [])));
  const omitted = best.omissions
    .flatMap(({ start, end }) => file.rows.slice(start, end))
    .filter(({ text }) => !added.has(text));
  return {
    ok: true,
    draft: best.draft,
    confidence: doubt?.confidence ?? confidenceOf(lead),
    exact: false,
    omitted: omitted.map(({ line }) => line),
    doubt,
  };
}

/** 0.5 for a tie, 0.7 for a lead of about 1.5, and 0.98 with no rival in sight. */
function confidenceOf(lead: number): number {
  return 1 / (1 + 2 ** (-0.8 * lead));
}

function ambiguity(best: Reading, rival: Reading, lead: number, { lines }: Target): Rejection {
  const [ours, theirs] = [lineChanges(best.draft, lines), lineChanges(rival.draft, lines)];
  const only = (changes: LineChange[], others: LineChange[]): Place[] => {
    const keys = new Set(others.map((change) => JSON.stringify(change)));
    return changes.filter((change) => !keys.has(JSON.stringify(change))).slice(0, 1);
  };
  const places = [...only(ours, theirs), ...only(theirs, ours)];
  const reason = `The snippet can be read in more than one way at ${describePlaces(places)}.`;
  return reject(
    "ambiguous",
    reason,
    "Include an unchanged line on each side of the change there.",
    places,
    confidenceOf(lead),
  );
}
