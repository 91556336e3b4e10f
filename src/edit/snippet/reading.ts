import type { MergedLines } from "../draft";
import type { LineSpan } from "../outcome";
import type { FileTable } from "./file-table";
import type { Instructions } from "./instructions";
import type { RowSpan } from "./line-table";
import type { Snippet, SnippetSegment } from "./snippet";

/** A snippet, the file that it is for, and what it is said to do. */
export interface Subject {
  snippet: Snippet;
  file: FileTable;
  intent: Instructions;
}

/**
 * What shows where a segment starts or ends, strongest first.
 * `context`: a line that the file has, a name that it declares, or the end of a whole definition.
 * `likeness`: the new lines are old ones with more in them, or the instructions say which ones they replace.
 * `marker`: the new lines are like none beside them, so they go where the marker stands.
 */
export type EdgeEvidence = "context" | "likeness" | "marker";

/** A segment takes the place of the file's rows from `start` up to `end`. */
export interface Placement extends RowSpan {
  segment: SnippetSegment;
  /** How much deeper the file is indented there than the snippet. */
  shift: number;
  /** For its start and for its end. */
  evidence: [EdgeEvidence, EdgeEvidence];
  /** The other rows that it may be meant to replace, where nothing tells. */
  alternative?: RowSpan | undefined;
}

/** Rows of the file that go, and those of the snippet that come in their place. Either may be none. */
export interface Difference {
  old: RowSpan;
  fresh: RowSpan;
  placement: Placement;
}

/** One way to read a snippet, and the file that it gives. */
export interface SnippetReading {
  placements: Placement[];
  differences: Difference[];
  draft: MergedLines;
  /** Statements that it brings have been taken from their old places. */
  hasMoves?: boolean;
}

/** The lines of a run of the file's rows. */
export function linesOf(file: FileTable, { start, end }: RowSpan): LineSpan {
  return end > start
    ? { start: file.at(start).line, end: file.lineAfter(end) }
    : { start: file.lineAfter(start), end: file.lineAfter(start) };
}

/** Whether a row of the snippet is new to its place. */
export function isFresh(row: number, differences: readonly Difference[]): boolean {
  return differences.some(({ fresh }) => fresh.start <= row && row < fresh.end);
}

/** The weakest evidence that any of some placements has. */
export function weakestEvidence(placements: readonly Placement[]): EdgeEvidence {
  const all = placements.flatMap(({ evidence }) => evidence);
  return all.includes("marker") ? "marker" : all.includes("likeness") ? "likeness" : "context";
}
