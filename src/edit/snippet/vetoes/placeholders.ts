import { mayStandForCode } from "../../lines/marker";
import type { Difference, SnippetReading, Subject } from "../reading";
import { coverage, wordSet } from "../resemblance";
import type { Row } from "../rows";
import { lostRows } from "./omission";
import { lostName } from "./undeclared";

export interface Placeholders {
  /** The snippet's lines that may have been misread. */
  lines: number[];
  /** Whether they surely are markers. Undefined where they were taken for markers, and keep nothing. */
  areMarkers: boolean | undefined;
}

/**
 * A comment that is new to the file, in any wording or language, may stand for the lines that would vanish where it
 * is, or for the rest of a block that it ends.
 */
export function placeholdersOf(reading: SnippetReading, subject: Subject): Placeholders {
  const { snippet, file, intent } = subject;
  const idle = reading.placements.flatMap(({ segment: { below }, end }, at) =>
    below.maybe && reading.placements[at + 1]?.start === end
      ? [...snippet.written.keys()].slice(below.start, below.end).filter((line) => snippet.written[line]?.marker)
      : [],
  );
  if (idle.length > 0) return { lines: idle, areMarkers: undefined };
  if (
    /\b(?:comment|todo|fixme|note|explain|doc)/i.test(intent.text) &&
    !/\bdocstring/i.test(intent.text) &&
    intent.adds
  )
    return { lines: [], areMarkers: false };
  const suspects = [...lostRows(reading, subject)].flatMap(([difference, lost]) =>
    suspectsIn(difference, lost, reading, subject),
  );
  const areMarkers =
    !intent.removes &&
    (suspects.every(({ text }) => mayStandForCode(text)) ||
      intent.onlyAdds ||
      (suspects.length > 0 && lostName(reading, { snippet, file, intent }) !== undefined));
  return { lines: suspects.map(({ line }) => line), areMarkers };
}

function suspectsIn(
  { old, fresh, placement }: Difference,
  lost: readonly Row[],
  { differences }: SnippetReading,
  { snippet, file, intent }: Subject,
): Row[] {
  const oldComments = wordSet(
    file
      .slice(old)
      .flatMap(({ kind, text }) => (kind === "comment" ? text : []))
      .join(" "),
  );
  const isCode = ({ kind, isWorded }: Row) => kind !== "comment" && isWorded;
  const [code, oldCode] = [snippet.slice(fresh).filter(isCode), file.slice(old).filter(isCode)];
  const wordsOf = (rows: Row[]) => wordSet(rows.map(({ text }) => text).join(" "));
  // A comment that has one of these describes the lines that would vanish.
  const goneWords = wordsOf(oldCode).difference(wordsOf(code));
  return snippet.slice(fresh).filter((row, offset) => {
    const at = fresh.start + offset;
    const next = snippet.at(at + 1);
    if (row.kind !== "comment" || file.withText(row.text).length > 0 || coverage(wordSet(row.text), oldComments) >= 0.5)
      return false;
    const isBeside = (other: Row) => other.kind === "comment" && Math.abs(other.line - row.line) === 1;
    if (isBeside(next) || isBeside(snippet.at(at - 1))) return false;
    const endsBlock = at + 1 === placement.segment.end || next.kind === "closer" || next.depth < row.depth;
    if (at + 1 === placement.segment.end)
      return (
        !placement.segment.below.isWritten && (code.length > 0 || differences.length > 1 || mayStandForCode(row.text))
      );
    // New lines that have the words of the old ones may still be far too few to do their job.
    const isDwarfed = !intent.changes && !intent.isSilent && old.end - old.start > 2 * code.length + 1;
    if (isDwarfed || (oldCode.length > code.length && !goneWords.isDisjointFrom(wordSet(row.text)) && !intent.alters))
      return true;
    if (lost.length === 0)
      return (
        at === placement.segment.start &&
        !placement.segment.above.isWritten &&
        mayStandForCode(row.text) &&
        !intent.isSilent
      );
    const isBare = endsBlock || at + 1 === fresh.end || next.line > row.line + 1;
    const shrinks = old.end - old.start > fresh.end - fresh.start - 1;
    return isBare || (shrinks && (lost.length > 2 * code.length || mayStandForCode(row.text)));
  });
}
