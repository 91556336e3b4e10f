import { oneLine } from "../../../text/phrases";
import { mentions } from "../../lines/shape";
import { type Rejection, reject } from "../../outcome";
import type { RowSpan } from "../line-table";
import { type Difference, linesOf, type SnippetReading, type Subject } from "../reading";
import { coverage, wordSet } from "../resemblance";
import type { Row } from "../rows";

/** How many statements behind a marker are looked at, and how many rows they may take. */
const [NEAR_STATEMENTS, NEAR_ROWS] = [3, 12];
/** An old statement lives on in new ones that have this share of its words, and this many that nothing replaced had. */
const [MIN_SHARE, MIN_WORDS] = [0.7, 2];

/** Where new lines touch a marker, the old lines that it keeps there may be part of what they were meant to replace. */
export function oldVersionKept(reading: SnippetReading, subject: Subject): Rejection | undefined {
  const { file, intent } = subject;
  for (const difference of intent.onlyAdds ? [] : reading.differences) {
    const old = keptBeside(difference, reading, subject).find(
      (span, at) => livesOn(span, difference, subject) || (at === 0 && isOrphaned(span.start, reading, subject)),
    );
    if (!old) continue;
    const both = { start: Math.min(old.start, difference.old.start), end: Math.max(old.end, difference.old.end) };
    return reject(
      "ambiguous",
      `Nothing shows whether "${oneLine(file.at(old.start).text, 80)}" stays beside the new lines.`,
      "Include an unchanged line on each side of the change, or use SEARCH/REPLACE.",
      [linesOf(file, both)],
      0.5,
    );
  }
  return undefined;
}

/** The statements of its block that a marker keeps next to a difference, nearest first. */
function keptBeside(
  { old, fresh, placement }: Difference,
  { placements }: SnippetReading,
  subject: Subject,
): RowSpan[] {
  const { snippet, file } = subject;
  const { segment, evidence } = placement;
  if (fresh.start === fresh.end) return [];
  const depth = snippet.minDepth(fresh) + placement.shift;
  const near = (step: 1 | -1, from: number) => {
    const spans: RowSpan[] = [];
    for (let row = from; Math.abs(row - from) < NEAR_ROWS && row >= 0 && row < file.size; row += step) {
      const { blockDepth, kind, end } = file.at(row);
      if (blockDepth < depth || placements.some((other) => other.start <= row && row < other.end)) break;
      if (blockDepth === depth && kind !== "closer" && end - row <= NEAR_ROWS) spans.push({ start: row, end });
    }
    return spans.slice(0, depth === Infinity ? 1 : NEAR_STATEMENTS);
  };
  return [
    ...(fresh.start === segment.start && evidence[0] !== "context" ? near(-1, old.start - 1) : []),
    ...(fresh.end === segment.end && evidence[1] !== "context" ? near(1, old.end) : []),
  ];
}

function livesOn(kept: RowSpan, { old, fresh, placement }: Difference, { snippet, file, intent }: Subject): boolean {
  const { parent, declared } = file.at(kept.start);
  // Keys and items are often added beside one that is much like them.
  const isItem = file.holdsMembers(parent);
  if (declared?.kind === "definition" || (isItem && old.end === old.start && !intent.alters)) return false;
  const isUse = (row: Row) => row.declared?.name !== declared?.name && mentions(row.code, declared?.name ?? "");
  if (declared?.kind === "variable" && !isItem && snippet.slice(fresh).some(isUse)) return false;
  const [own, theirs] = [wordSet(snippet.text(fresh)), wordSet(file.text(kept))];
  const shared = theirs.intersection(own).difference(wordSet(file.text(old.end > old.start ? old : placement)));
  return coverage(theirs, own) >= MIN_SHARE && shared.size >= MIN_WORDS;
}

/** Whether a row declares a local variable whose last use goes. */
function isOrphaned(row: number, { differences }: SnippetReading, { snippet, file }: Subject): boolean {
  const { declared, parent, end } = file.at(row);
  if (declared?.kind !== "variable" || !/^\w+$/.test(declared.name) || file.holdsMembers(parent)) return false;
  const uses = [...file.rows.keys()]
    .slice(end, file.at(parent).end)
    .filter((other) => mentions(file.at(other).text, declared.name));
  return (
    uses.length > 0 &&
    uses.every((use) => differences.some(({ old }) => old.start <= use && use < old.end)) &&
    !snippet.rows.some(({ text }) => mentions(text, declared.name))
  );
}
