import { diffArrays } from "diff";
import type { MergedLines } from "../draft";
import { isBlank } from "../lines/shape";
import { stringContent } from "../lines/string-content";
import { separateItems } from "./commas";
import { keptLines } from "./kept-lines";
import type { Difference, Placement, SnippetReading, Subject } from "./reading";
import type { Row } from "./rows";

/** Past this many differing lines a segment replaces its old lines whole, since a diff takes quadratic time. */
const MAX_DIFFERING_LINES = 2000;

/** Writes out the file that some placements stand for. */
export function render(placements: Placement[], subject: Subject): SnippetReading {
  const { snippet, file } = subject;
  const inString = stringContent(snippet.lines, file.target);
  // A snippet that has trailing spaces itself means their absence too.
  const isLiteral = snippet.lines.some((line) => /\S[ \t]$/.test(line.slice(-2)));
  const parts: MergedLines[] = [];
  const differences = placements.flatMap((placement) => differencesOf(placement, subject));
  let next = 0;
  placements.forEach((placement, at) => {
    const { segment, shift } = placement;
    const [from, to] = [snippet.at(segment.start).line, snippet.lineAfter(segment.end)];
    const own = snippet.lines
      .slice(from, to)
      .map((line, offset) => (inString[from + offset] ? line : file.moved(line, shift)));
    const { start, end, blanksAbove, blanksBelow } = spacing(placement, subject);
    const kept = keptLines({ start: next, end: Math.max(next, start) }, placements.slice(0, at), differences, subject);
    const written = reuse(own, file.lines.slice(start, end), start, isLiteral);
    separateItems(kept, written, placement, subject);
    parts.push(kept, Array(blanksAbove).fill(""), written, Array(blanksBelow).fill(""));
    next = Math.max(next, end);
  });
  parts.push(keptLines({ start: next, end: file.lines.length }, placements, differences, subject));
  return { placements, differences, draft: parts.flat() };
}

/** New lines as a draft, in which each that the file already has there keeps its bytes. */
function reuse(own: string[], old: readonly string[], firstLine: number, isLiteral: boolean): MergedLines {
  const key = (line: string) => (isLiteral ? line : line.trimEnd());
  const parts = diffArrays(old.map(key), own.map(key), { maxEditLength: MAX_DIFFERING_LINES });
  let [oldAt, newAt] = [firstLine, 0];
  return (
    parts?.flatMap(({ value, added, removed }) =>
      value.flatMap((): MergedLines => {
        if (!removed) newAt++;
        if (added) return [own[newAt - 1] ?? ""];
        oldAt++;
        return removed ? [] : [oldAt - 1];
      }),
    ) ?? own
  );
}

function differencesOf(placement: Placement, { snippet, file }: Subject): Difference[] {
  const key = (shift: number) => (row: Row) =>
    `${row.kind === "string" ? "" : row.depth + shift} ${row.text.replace(/,$/, "")}`;
  const { segment } = placement;
  const parts = diffArrays(file.slice(placement).map(key(0)), snippet.slice(segment).map(key(placement.shift)), {
    maxEditLength: MAX_DIFFERING_LINES,
  });
  if (!parts) return [{ old: placement, fresh: segment, placement }];
  const differences: Difference[] = [];
  let [old, row] = [placement.start, segment.start];
  for (const { value, added, removed } of parts) {
    const previous = differences.at(-1);
    const joins = previous?.old.end === old && previous.fresh.end === row;
    const difference = joins ? previous : { old: { start: old, end: old }, fresh: { start: row, end: row }, placement };
    if (!added) old += value.length;
    if (!removed) row += value.length;
    if (!added && !removed) continue;
    [difference.old.end, difference.fresh.end] = [old, row];
    if (!joins) differences.push(difference);
  }
  return differences;
}

/** The file's lines that a segment replaces, and the blank lines that it needs where new rows meet kept ones. */
function spacing(placement: Placement, { snippet, file }: Subject) {
  const { segment, start, end } = placement;
  const [isNewAbove, isNewBelow] = placement.evidence.map((kind) => kind === "marker");
  const heads = snippet.statements(segment);
  const wanted = (from: number, to: number, head = -1) => {
    const isSetApart =
      snippet.defined(head) !== undefined &&
      snippet.counterparts[head] === undefined &&
      snippet.isWhole(head) &&
      snippet.at(head).end > head + 1 &&
      !(file.syntax.isData && snippet.at(head).blockDepth >= 0);
    const written = snippet.lines.slice(from, to).filter(isBlank).length;
    const usual = snippet.at(head).depth + placement.shift === 0 ? file.syntax.traits.blankLines : 1;
    return isSetApart ? Math.max(written, usual) : written;
  };
  const isInsertion = start === end;
  // An insertion goes directly below the row above, but a new first import directly above the old one.
  const opensImports =
    isNewAbove &&
    snippet.at(segment.start).declared?.kind === "import" &&
    file.statements(file.inside(-1)).find((row) => file.at(row).declared?.kind === "import") === start;
  const first = isInsertion && !opensImports ? file.lineAfter(start) : file.at(start).line;
  const last = isInsertion ? first : file.lineAfter(end);
  const hasRoomAbove = start === 0 || first > file.lineAfter(start) || file.opens(start - 1);
  const hasRoomBelow = file.at(end).kind === "closer" || file.at(end).line > last;
  return {
    start: first,
    end: last,
    blanksAbove: isNewAbove && !hasRoomAbove ? wanted(segment.above.end, snippet.at(segment.start).line, heads[0]) : 0,
    blanksBelow:
      isNewBelow && !hasRoomBelow ? wanted(snippet.lineAfter(segment.end), segment.below.start, heads.at(-1)) : 0,
  };
}
