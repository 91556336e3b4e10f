import { extensionOf } from "../../languages/classify";
import { draftLines, type LineChange, lineChanges, type MergedLines } from "../draft";
import type { SyntaxGuard } from "../guard/syntax-guard";
import { MAX_PAIRS } from "../limits";
import { isBlank } from "../lines/shape";
import { describePlaces, type LineSpan, type Merge, pastLimit, type Rejection, reject } from "../outcome";
import { type Alignment, alignments, RIVAL_WINDOW } from "./align";
import type { SnippetTarget as Target } from "./context";
import { duplicate } from "./doubts/duplicate";
import { forgottenMarker } from "./doubts/forgotten-marker";
import { idleMarker } from "./doubts/idle-marker";
import { misplacedContext } from "./doubts/misplaced-context";
import { thinEvidence } from "./doubts/thin-evidence";
import { unsureRename } from "./doubts/unsure-rename";
import { unsureSibling } from "./doubts/unsure-sibling";
import { candidatePairs } from "./pairs";
import type { Interpretation, SnippetLayout } from "./reading";
import { render } from "./render";
import { Sheet } from "./sheet";
import { readSnippet } from "./snippet";

type Scored = Interpretation & { score: number };

/** The most readings that are parsed. */
const MAX_PARSES = 8;
/** A reading that parses is preferred to one that does not, unless it scores this much less. */
const SYNTAX_EVIDENCE = 5;
/** A rival this far behind is not worth a parse. */
const SAFE_LEAD = 3;
/** Ways in which the best reading is often not what was meant, even with no rival. Each sets its confidence. */
const DOUBTS = [thinEvidence, misplacedContext, duplicate, unsureRename, unsureSibling, idleMarker, forgottenMarker];

/** Picks the best reading of a snippet that parses. Its confidence is its lead over the next that differs. */
export async function mergeSnippet(
  edit: readonly string[],
  whole: Target["whole"],
  instructions: string,
  guard?: SyntaxGuard,
): Promise<Merge | Rejection> {
  const { lines, path, classification } = whole;
  const target = { whole, lines, instructions, language: classification.code?.language, format: extensionOf(path) };
  const parses = async (draft: MergedLines) => !(await guard?.check(lineChanges(draft, lines)));
  const file = new Sheet(target.lines, target);
  const snippet = readSnippet(edit, file, target);
  if (!snippet.ok) return snippet;
  const pairs = candidatePairs(snippet, file);
  const tooMany = pastLimit(
    "ways to pair the snippet's lines with the file's",
    pairs.length,
    MAX_PAIRS,
    "Use SEARCH/REPLACE.",
  );
  if (tooMany) return tooMany;

  const { best, rival } = await bestTwo(alignments(pairs, snippet, file), { snippet, file, target }, parses);
  // With lines that found no place, the draft is incomplete, and no lower threshold may let it through.
  const incomplete = best.doubts.find(({ code }) => code !== "ambiguous");
  if (incomplete) return incomplete;
  const layout = { snippet, file, target, stops: best.stops };
  const lead = rival ? best.score - rival.score : RIVAL_WINDOW;
  const doubt =
    DOUBTS.reduce((found, check) => found ?? check(layout, best), best.doubts[0]) ??
    (rival && ambiguity(best, rival, lead, target));
  const confidence = doubt?.confidence ?? confidenceOf(lead);
  return { ok: true, draft: best.draft, confidence, isVerbatim: false, omitted: omittedLines(best, file), doubt };
}

/** The best two readings that parse and give different files, blank lines aside. */
async function bestTwo(
  ranked: Iterable<Alignment>,
  texts: Omit<SnippetLayout, "stops">,
  parses: (draft: MergedLines) => Promise<boolean>,
): Promise<{ best: Scored; rival?: Scored }> {
  const results = new Set<number | bigint>();
  let top: Scored | undefined;
  let best: Scored | undefined;
  for (const { stops, score } of ranked) {
    const reading = { ...render({ ...texts, stops }), score };
    top ??= reading;
    if (top.doubts.length > 0 || (!best && top.score - score > SYNTAX_EVIDENCE)) break;
    const solid = draftLines(reading.draft, texts.target.lines).filter((line) => !isBlank(line));
    const result = Bun.hash(solid.join("\n"));
    if (reading.doubts.length > 0 || results.has(result)) continue;
    const mayParse = results.add(result).size <= MAX_PARSES;
    if (best && (!mayParse || best.score - score > SAFE_LEAD || (await parses(reading.draft))))
      return { best, rival: reading };
    if (!mayParse) break;
    if (!best && (await parses(reading.draft))) best = reading;
  }
  if (!top) throw new Error("a snippet has at least one alignment");
  // When none parses, the top one goes on to the syntax guard, which says what is wrong with it.
  return { best: best ?? top };
}

/** A line that only moves is not removed. */
function omittedLines({ draft, omissions }: Interpretation, file: Sheet): number[] {
  const added = new Set(draft.flatMap((entry) => (typeof entry === "string" ? entry.trim() : [])));
  return omissions
    .flatMap(({ start, end }) => file.rows.slice(start, end))
    .flatMap(({ text, line }) => (added.has(text) ? [] : line));
}

/** 0.5 for a tie, 0.7 for a lead of about 1.5, and 0.97 with no rival in sight. */
function confidenceOf(lead: number): number {
  return 1 / (1 + 2 ** (-0.8 * lead));
}

function ambiguity(best: Interpretation, rival: Interpretation, lead: number, { lines }: Target): Rejection {
  const [ours, theirs] = [lineChanges(best.draft, lines), lineChanges(rival.draft, lines)];
  const only = (changes: LineChange[], others: LineChange[]): LineSpan[] => {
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
