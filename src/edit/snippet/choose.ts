import { oneLine } from "../../text/phrases";
import { draftLines, lineChanges } from "../draft";
import type { SyntaxGuard } from "../guard/syntax-guard";
import { isBlank } from "../lines/shape";
import { describePlaces, type Rejection, reject } from "../outcome";
import { alignments } from "./align/align";
import type { Pair } from "./align/pair";
import { anchorsOf } from "./place/anchors";
import { withMoves } from "./place/moves";
import { placementsOf } from "./place/placements";
import { refuseUnplaced } from "./place/unplaced";
import { type EdgeEvidence, linesOf, type SnippetReading, type Subject, weakestEvidence } from "./reading";
import { render } from "./render";
import { vetoOf } from "./vetoes/vetoes";

/** The reading that is applied, unless its doubt makes it less likely than the caller asks for. */
export interface Choice {
  ok: true;
  subject: Subject;
  reading: SnippetReading;
  confidence: number;
  doubt: Rejection | undefined;
}

interface Candidate {
  reading: SnippetReading;
  score: number;
  veto: Rejection | undefined;
}

/** The share of applied snippets that were right, by the weakest evidence that any of their segments had. */
const MEASURED_RATES: Record<EdgeEvidence, number> = { context: 0.99, likeness: 0.97, marker: 0.95 };
/** What is left of that when two readings are about as good. */
const TIE_RATE = 0.5;
/** Two alignments are about as good when their scores are this close. */
const MIN_LEAD = 1.5;
/** An alignment whose reading is sound is preferred to one whose reading is not, unless it scores this much less. */
const MAX_FALLBACK = 5;
const MAX_CANDIDATES = 8;

/** Picks the best alignment whose reading is sound, and doubts it if another comes close. */
export async function choose(
  pairs: readonly Pair[],
  subject: Subject,
  guard: SyntaxGuard | undefined,
): Promise<Choice | Rejection> {
  const { file } = subject;
  const seen = new Set<string | number | bigint>();
  const isRepeat = (key: string | number | bigint) => seen.size === seen.add(key).size;
  let top: Candidate | undefined;
  let best: Candidate | undefined;
  let checked = 0;
  for (const { pairs: own, score } of alignments(pairs, subject)) {
    if (best ? best.score - score >= MIN_LEAD : top && top.score - score > MAX_FALLBACK) break;
    const anchors = anchorsOf(own, subject);
    const placements = placementsOf(own, anchors, subject);
    if (!Array.isArray(placements)) {
      if (!top) return refuseUnplaced(placements, subject);
      continue;
    }
    if (isRepeat(placements.map(({ start, end }) => [start, end]).join())) continue;
    const reading = withMoves(render(placements, subject), subject);
    if (
      isRepeat(
        Bun.hash(
          draftLines(reading.draft, file.lines)
            .filter((line) => !isBlank(line))
            .join("\n"),
        ),
      )
    )
      continue;
    const candidate = { reading, score, veto: vetoOf(reading, anchors, subject) };
    const isSound = !candidate.veto && !(await guard?.check(lineChanges(reading.draft, file.lines)));
    if (best && isSound) return doubted(best.reading, reading, firstDifference(best.reading, reading), subject);
    top ??= candidate;
    if (isSound) best = candidate;
    // Only a syntax error shows that the alignment was wrong. A veto is as likely to show that the snippet is.
    if (top.veto || ++checked === MAX_CANDIDATES) break;
  }
  const chosen = best ?? top;
  if (!chosen) throw new Error("a snippet has at least one alignment");
  const { reading, veto } = chosen;
  const unsure = reading.placements.findIndex(({ alternative }) => alternative);
  if (unsure !== -1 && veto?.code !== "no-match") {
    const other = reading.placements.map((own, at) => ({ ...own, ...(at === unsure && own.alternative) }));
    return doubted(reading, render(other, subject), unsure, subject);
  }
  if (veto)
    return { ok: true, subject, reading, confidence: veto.confidence, doubt: { ...veto, readings: [reading.draft] } };
  const evidence = weakestEvidence(reading.placements);
  const error = best || evidence === "context" ? undefined : await guard?.check(lineChanges(reading.draft, file.lines));
  // A weak grammar's error is no proof against lines that context places, but it is against a guess.
  if (error && !error.isSure) return doubted(reading, reading, 0, subject);
  return { ok: true, subject, reading, confidence: MEASURED_RATES[evidence], doubt: undefined };
}

function firstDifference({ placements }: SnippetReading, rival: SnippetReading): number {
  return placements.findIndex(
    ({ start, end }, at) => start !== rival.placements[at]?.start || end !== rival.placements[at]?.end,
  );
}

/** `at` is the index of the segment that is in doubt. */
function doubted(reading: SnippetReading, rival: SnippetReading, at: number, subject: Subject): Choice {
  const { snippet, file } = subject;
  const own = [reading, rival].flatMap(({ placements }) => placements[at] ?? []);
  const overlap = own.every(({ start }) => own.every(({ end }) => start <= end));
  const spans = overlap
    ? [{ start: Math.min(...own.map(({ start }) => start)), end: Math.max(...own.map(({ end }) => end)) }]
    : own;
  const places = spans.map((span) => linesOf(file, span));
  const first = oneLine(snippet.at(own[0]?.segment.start ?? 0).text, 60);
  const reason = overlap
    ? `Nothing shows which old lines, if any, the lines from "${first}" replace at ${describePlaces(places)}.`
    : `The lines from "${first}" fit at ${describePlaces(places)}.`;
  const doubt = reject(
    "ambiguous",
    reason,
    "Include an unchanged line on each side of the change, or use SEARCH/REPLACE.",
    places,
    TIE_RATE,
  );
  const readings = firstDifference(reading, rival) === -1 ? [reading.draft] : [reading.draft, rival.draft];
  return { ok: true, subject, reading, confidence: TIE_RATE, doubt: { ...doubt, readings } };
}
