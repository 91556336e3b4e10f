import type { MergedLines } from "../draft";
import { indentStep } from "../lines/indentation";
import { isBlank } from "../lines/shape";
import type { LineSpan } from "../outcome";
import { solidRow } from "./place/seams";
import { type Difference, isFresh, type Placement, type Subject } from "./reading";

const DEFAULT_STEP = 4;

/** The file's lines that a marker keeps below some placements. Those that a new block now holds are indented with it. */
export function keptLines(
  { start, end }: LineSpan,
  above: readonly Placement[],
  differences: readonly Difference[],
  subject: Subject,
): MergedLines {
  const { file } = subject;
  const wrapped = wrappedRows(above, differences, subject);
  const lastLine = wrapped ? file.lineAfter(wrapped.end) : 0;
  return Array.from({ length: end - start }, (_, offset) => {
    const at = start + offset;
    const line = file.lines[at] ?? "";
    if (!wrapped || at >= lastLine || isBlank(line) || file.target.scanned[at]?.within?.isComment === false) return at;
    return file.moved(line, wrapped.shift);
  });
}

/** Where the rows end that the last placement's marker puts in a block that they are not indented for, and by how much. */
export function wrappedRows(
  above: readonly Placement[],
  differences: readonly Difference[],
  { snippet, file }: Subject,
): { end: number; shift: number } | undefined {
  const last = above.at(-1);
  const header = last?.segment.below.parent ?? -1;
  const holder = above.findLast(({ segment }) => segment.start <= header);
  if (!last || !holder || header === -1 || !(snippet.opens(header) || snippet.hasCloser(header))) return undefined;
  if (!isFresh(header, differences)) return undefined;
  const headerDepth = snippet.at(header).depth + holder.shift;
  const first = solidRow(file, last.end, 1);
  const { depth, kind, blockDepth } = file.at(first);
  const old = file.enclosing(holder.end - 1, headerDepth);
  const replacesHeader = old >= holder.start && file.at(old).depth === headerDepth && file.at(old).end > old + 1;
  const hasEnded =
    !snippet.hasCloser(header) &&
    (header < last.segment.start || snippet.syntax.exits(snippet.at(last.segment.end - 1).text));
  if (replacesHeader || hasEnded || kind === "closer" || blockDepth > headerDepth || blockDepth < 0) return undefined;
  const markerDepth = last.segment.below.depth + last.shift;
  const to = markerDepth > headerDepth ? markerDepth : headerDepth + (indentStep(file.lines) ?? DEFAULT_STEP);
  const block = file.at(first).parent;
  return { end: file.inside(block).end, shift: to - depth };
}
