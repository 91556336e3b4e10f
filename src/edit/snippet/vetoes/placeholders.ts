import { mayStandForCode } from "../../lines/marker";
import type { Difference, SnippetReading, Subject } from "../reading";
import { coverage, wordSet } from "../resemblance";
import type { Row } from "../rows";
import type { Marker, Snippet } from "../snippet";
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
    below.maybe && reading.placements[at + 1]?.start === end && !endsBlockApart(below, snippet)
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

/** After a blank line and before a block's end, a comment remarks on nothing. */
function endsBlockApart({ row, start }: Marker, snippet: Snippet): boolean {
  return snippet.at(row).kind === "closer" && start > snippet.lineAfter(row);
}

function suspectsIn(
  { old, fresh, placement }: Difference,
  lost: readonly Row[],
  { differences }: SnippetReading,
  { snippet, file, intent }: Subject,
): Row[] {
  const { start, end, above, below } = placement.segment;
  const isCode = ({ kind, isWorded }: Row) => kind !== "comment" && isWorded;
  const wordsOf = (rows: Row[]) => wordSet(rows.map(({ text }) => text).join(" "));
  const [code, oldCode] = [snippet.slice(fresh).filter(isCode), file.slice(old).filter(isCode)];
  const oldComments = wordsOf(file.slice(old).filter(({ kind }) => kind === "comment"));
  const newWords = wordsOf(code);
  const goneWords = wordsOf(oldCode).difference(newWords);
  // A writer who knows one of the usual markers seldom makes up another.
  const hasMarkers = snippet.written.some(({ marker, isImplied }) => marker && !isImplied);
  return snippet.slice(fresh).filter((row, offset) => {
    if (file.withText(row.text).length > 0) return false;
    // A string may hold code, such as a query, with comments of its own.
    if (row.kind === "string")
      return lost.length > 0 && /^(?:#|\/[/*]|--|<!--)/.test(row.text) && mayStandForCode(row.text);
    if (row.kind !== "comment") return false;
    const at = fresh.start + offset;
    const [previous, next, words] = [snippet.at(at - 1), snippet.at(at + 1), wordSet(row.text)];
    const isBeside = (other: Row) => other.kind === "comment" && Math.abs(other.line - row.line) === 1;
    if (coverage(words, oldComments) >= 0.5 || isBeside(next) || isBeside(previous)) return false;
    const pointsAtCode = mayStandForCode(row.text);
    if (at + 1 === end) return below.isImplied && (code.length > 0 || differences.length > 1 || pointsAtCode);

    // New lines that have the words of the old ones may still be far too few to do their job.
    if (!intent.changes && !intent.isSilent && old.end - old.start > 2 * code.length + 1) return true;
    const describesOld = oldCode.length > code.length && !goneWords.isDisjointFrom(words);
    if (describesOld && !intent.alters) return true;

    // A remark on new code has words of that code, or of the instructions.
    const isApart = next.line > row.line + 1;
    if (!hasMarkers && words.isDisjointFrom(newWords) && !intent.hasAnyOf(words)) {
      const leads = at === fresh.start || snippet.opens(at - 1) || snippet.counterparts[at + 1] !== undefined;
      const opensOpenBlock = at === fresh.start && snippet.opens(at - 1) && snippet.at(at - 1).end === end;
      const keepsBelow = file.at(placement.end).depth === next.depth + placement.shift && placement.end < file.size;
      if ((leads && goneWords.size > 0) || (opensOpenBlock && keepsBelow)) return true;
      if (isApart && row.line > previous.line + 1 && !intent.isSilent) return true;
    }
    if (lost.length === 0) return at === start && above.isImplied && pointsAtCode && (isApart || !intent.isSilent);
    const isBare = next.kind === "closer" || next.depth < row.depth || at + 1 === fresh.end || isApart;
    const shrinks = old.end - old.start >= fresh.end - fresh.start;
    return isBare || (shrinks && (lost.length > 2 * code.length || pointsAtCode));
  });
}
