// Reads a snippet. `align/` finds where in the file it is, `place/` how many old lines each segment replaces,
// and `vetoes/` rules out the readings that cannot be meant. What is still open to doubt is refused.

import { oneLine } from "../../text/phrases";
import type { SyntaxGuard } from "../guard/syntax-guard";
import { MAX_MARKERS, MAX_PAIRS, MAX_SNIPPET_LINES } from "../limits";
import { markerKind } from "../lines/marker";
import { type Merge, pastLimit, type Rejection, reject } from "../outcome";
import type { Target } from "../target";
import { boundsOf } from "./align/bounds";
import { candidatePairs } from "./align/pairs";
import { type Choice, choose } from "./choose";
import { FileTable } from "./file-table";
import { inFileOrder, withImpliedMarkers, withImportsApart, withPreambles } from "./implied-markers";
import { Instructions } from "./instructions";
import { prepare, type SnippetLine } from "./prepare";
import { linesOf, type SnippetReading, type Subject } from "./reading";
import { Snippet } from "./snippet";
import { placeholdersOf } from "./vetoes/placeholders";

export async function mergeSnippet(
  edit: readonly string[],
  target: Target,
  instructions: string,
  guard: SyntaxGuard | undefined,
): Promise<Merge | Rejection> {
  const tooLarge =
    pastLimit("lines in the snippet", edit.length, MAX_SNIPPET_LINES) ??
    pastLimit("markers in the snippet", edit.filter((line) => markerKind(line.trim())).length, MAX_MARKERS);
  if (tooLarge) return tooLarge;
  const file = new FileTable(target, await target.symbols());
  const lines = prepare(edit, file);
  const removal = lines.find(({ marker }) => marker === "removal");
  if (removal) {
    const reason = `"${oneLine(removal.text, 80)}" does not show which lines go.`;
    return reject("unclear-marker", reason, "To remove lines, show their neighbours with nothing between.");
  }
  const intent = new Instructions(instructions);
  const literal = await read(lines, file, intent, guard);
  const chosen = literal.ok ? await withoutPlaceholders(literal, guard) : literal;
  if (!chosen.ok) return chosen;
  const { reading, confidence, doubt, subject } = chosen;
  // With a reading that cannot be meant, no lower threshold may let it through.
  if (doubt && doubt.confidence === 0) return doubt;
  return {
    ok: true,
    draft: reading.draft,
    confidence,
    isVerbatim: false,
    omitted: omittedLines(reading, subject),
    doubt,
  };
}

async function read(
  lines: readonly SnippetLine[],
  file: FileTable,
  intent: Instructions,
  guard: SyntaxGuard | undefined,
): Promise<Choice | Rejection> {
  let subject: Subject = { snippet: new Snippet(lines, file), file, intent };
  if (subject.snippet.size === 0)
    return reject("empty-edit", "The edit has no lines but markers.", "Send the changed lines.");
  for (const rewrite of [withImportsApart, withImpliedMarkers, inFileOrder, withPreambles]) {
    const [written, { snippet }] = [rewrite(subject), subject];
    const isSame =
      written.length === snippet.written.length && written.every((line, at) => line === snippet.written[at]);
    if (!isSame) subject = { snippet: new Snippet(written, file), file, intent };
  }
  const pairs = candidatePairs(subject, boundsOf(subject));
  const what = "ways to pair the snippet's lines with the file's";
  return pastLimit(what, pairs.length, MAX_PAIRS, "Use SEARCH/REPLACE.") ?? choose(pairs, subject, guard);
}

/** Reads the snippet again where a comment may be a marker, or a marker a comment, and picks one reading or refuses. */
async function withoutPlaceholders(literal: Choice, guard: SyntaxGuard | undefined): Promise<Choice | Rejection> {
  const { snippet, file, intent } = literal.subject;
  const { lines, areMarkers } = placeholdersOf(literal.reading, literal.subject);
  const [first] = lines;
  if (first === undefined) return literal;
  const flipped = snippet.written.map(
    (line, at): SnippetLine => (lines.includes(at) ? { ...line, marker: line.marker ? undefined : "keep" } : line),
  );
  const other = await read(flipped, file, intent, guard);
  if (areMarkers === undefined || (other.ok && areMarkers)) return other;
  const readings = [literal, ...(other.ok ? [other] : [])].map(({ reading }) => reading.draft);
  const reason = `The comment "${oneLine(snippet.written[first]?.text ?? "", 80)}" may stand for lines that stay.`;
  const remedy = "Write `... existing code ...` in its place to keep them, or use SEARCH/REPLACE.";
  const places = literal.reading.placements.map((placement) => linesOf(file, placement)).slice(0, 1);
  return { ...reject("marker-left", reason, remedy, places, 0.5), readings };
}

/** The lines that go with no new line in their place. One that only moves is not removed. */
function omittedLines({ differences }: SnippetReading, { snippet, file }: Subject): number[] {
  const added = new Set(differences.flatMap(({ fresh }) => snippet.slice(fresh).map(({ text }) => text)));
  return differences
    .filter(({ old, fresh }) => old.end - old.start > fresh.end - fresh.start)
    .flatMap(({ old }) => file.slice(old))
    .flatMap(({ text, line }) => (added.has(text) ? [] : line));
}
