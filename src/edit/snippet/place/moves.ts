import type { RowSpan } from "../line-table";
import type { Placement, SnippetReading, Subject } from "../reading";
import type { Row } from "../rows";
import type { SnippetSegment } from "../snippet";

/** A statement that a snippet brings, and the same one that a marker keeps in the same block. */
export interface Twin {
  row: number;
  old: RowSpan;
  /** How many rows lie between the old one and the segment. */
  distance: number;
}

export function twinsOf({ differences, placements }: SnippetReading, { snippet, file }: Subject): Twin[] {
  return differences.flatMap(({ fresh, old: replaced, placement }) =>
    snippet.statements(fresh).flatMap((row) => {
      const { text, end, depth, isWorded } = snippet.at(row);
      if (!isWorded || end > fresh.end || !snippet.isWhole(row)) return [];
      const own = depth + placement.shift;
      const block = replaced.start === 0 ? -1 : file.enclosing(replaced.start - 1, own - 1);
      const [old, other] = file.withText(text).filter((copy) => file.at(copy).parent === block);
      if (old === undefined || other !== undefined || placements.some(({ start, end }) => start <= old && old < end))
        return [];
      const span = { start: old, end: file.at(old).end };
      if (file.text(span) !== snippet.text({ start: row, end })) return [];
      return { row, old: span, distance: Math.max(old - placement.end, placement.start - span.end) };
    }),
  );
}

/** A segment that is a run of the file's statements in another order takes the place of that run. */
export function reordered(
  segment: SnippetSegment,
  room: RowSpan,
  { snippet, file, intent }: Subject,
): Placement | undefined {
  // Between two lines of context, a statement may be repeated on purpose.
  if (intent.adds || (intent.isSilent && snippet.isMarked)) return undefined;
  const heads = snippet.statements(segment);
  const olds = heads.flatMap((row) => snippet.counterparts[row] ?? []);
  const sorted = olds.toSorted((a, b) => a - b);
  if (olds.length < heads.length || sorted.every((old, at) => old === olds[at])) return undefined;
  const [first = 0, last = 0] = [sorted[0], sorted.at(-1)];
  const run = { start: first, end: file.at(last).end };
  const shift = file.at(first).depth - snippet.at(heads[0] ?? 0).depth;
  const lines = (rows: Row[], by: number) =>
    rows
      .map(({ text, depth }) => `${depth + by} ${text}`)
      .sort()
      .join("\n");
  const isSame = lines(file.slice(run), 0) === lines(snippet.slice(segment), shift);
  if (!isSame || run.start < room.start || run.end > room.end || !heads.every((row) => snippet.isWhole(row)))
    return undefined;
  return { segment, ...run, shift, evidence: ["context", "context"] };
}

/** Where the instructions say that something moves, a statement that the snippet brings leaves its old place. */
export function withMoves(reading: SnippetReading, subject: Subject): SnippetReading {
  const { file, intent } = subject;
  const twins = intent.moves && !intent.adds ? twinsOf(reading, subject) : [];
  if (twins.length === 0) return reading;
  const gone = (line: number) =>
    twins.some(({ old }) => file.at(old.start).line <= line && line < file.lineAfter(old.end));
  return {
    ...reading,
    draft: reading.draft.filter((entry) => typeof entry === "string" || !gone(entry)),
    hasMoves: true,
  };
}
