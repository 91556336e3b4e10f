import { depthOf } from "../lines/shape";
import { counterpartsOf } from "./counterparts";
import type { FileTable } from "./file-table";
import { LineTable, type RowSpan } from "./line-table";
import type { SnippetLine } from "./prepare";

/** A point at which the snippet skips lines of the file. */
export interface Marker {
  /** The row that follows it. */
  row: number;
  /** Its first line, and the line after its last. An end of the snippet is a marker with no lines. */
  start: number;
  end: number;
  isWritten: boolean;
  /** The writer left it out: it is an end of the snippet, or stands for members that are not shown. */
  isImplied: boolean;
  text: string;
  depth: number;
  /** It may be ordinary text: see `MarkerKind`. */
  maybe: boolean;
  /** The row in whose block the snippet shows it to be, or -1. */
  parent: number;
}

/** A run of rows between two markers. */
export interface SnippetSegment extends RowSpan {
  index: number;
  above: Marker;
  below: Marker;
}

/** A snippet's rows, parted by its markers, and what each may stand for in the file. */
export class Snippet extends LineTable {
  readonly segments: SnippetSegment[] = [];
  /** Whether any marker was written out. */
  readonly isMarked: boolean;
  /** For each row, the one row of the file that has its text or its name, inside the counterpart of its block. */
  readonly counterparts: (number | undefined)[];
  private readonly segmentsByRow: SnippetSegment[] = [];

  constructor(
    readonly written: readonly SnippetLine[],
    private readonly file: FileTable,
  ) {
    const lines = written.map(({ text, marker }) => (marker ? "" : text));
    super(
      lines,
      file.target.scan(lines, (at) => written[at - 1]?.marker !== undefined),
      file.syntax,
    );
    let above = this.markerAt(0);
    for (let row = 1; above && row <= this.size; row++) {
      const below = this.markerAt(row);
      if (!below) continue;
      const segment: SnippetSegment = { index: this.segments.length, start: above.row, end: row, above, below };
      this.segments.push(segment);
      while (this.segmentsByRow.length < row) this.segmentsByRow.push(segment);
      above = below;
    }
    this.isMarked = written.some(({ marker }) => marker);
    this.counterparts = counterpartsOf(this, file, (row) => this.parentOf(row));
  }

  segmentOf(row: number): SnippetSegment | undefined {
    return this.segmentsByRow[row];
  }

  /** A row's parent, unless a marker between them is indented as if it left that block, and no closer says otherwise. */
  parentOf(row: number): number {
    const { parent } = this.at(row);
    const segment = this.segmentOf(row);
    if (!segment || parent >= segment.start || parent === -1 || this.hasCloser(parent)) return parent;
    return segment.above.depth > this.at(parent).blockDepth ? parent : -1;
  }

  /** Whether a statement is written out to its end, with no marker in it. */
  isWhole(row: number): boolean {
    const [{ end, blockDepth }, segment] = [this.at(row), this.segmentOf(row)];
    if (!segment || end > segment.end || this.net(row, end) !== 0 || (end === row + 1 && this.opens(row))) return false;
    const goesOn =
      end === segment.end && segment.below.isWritten && segment.below.depth > blockDepth && blockDepth >= 0;
    return !goesOn || end === row + 1 || this.hasCloser(row);
  }

  /** Whether a row starts a whole definition whose name the file lacks. */
  isNewDefinition(row: number): boolean {
    const name = this.defined(row);
    return name !== undefined && this.file.withName(name).length === 0 && this.isWhole(row);
  }

  private markerAt(row: number): Marker | undefined {
    const [from, to] = [this.lineAfter(row), this.at(row).line];
    const lines = this.written.slice(from, to).flatMap((line, at) => (line.marker ? { ...line, at: from + at } : []));
    const [first, last] = [lines[0], lines.at(-1)];
    if (!first || !last) {
      const line = row === 0 ? to : from;
      const isEnd = row === 0 || row === this.size;
      return isEnd
        ? {
            row,
            start: line,
            end: line,
            isWritten: false,
            isImplied: true,
            text: "",
            depth: 0,
            maybe: false,
            parent: -1,
          }
        : undefined;
    }
    const depth = Math.min(...lines.map(({ text }) => depthOf(text)));
    const maybe = lines.every(({ marker }) => marker === "maybe");
    return {
      row,
      start: first.at,
      end: last.at + 1,
      isWritten: true,
      isImplied: lines.every(({ isImplied }) => isImplied),
      text: first.text.trim(),
      depth,
      maybe,
      parent: this.blockAt(row, depth),
    };
  }

  /** A marker is in a block when the block's first line stands above it, and it is indented or the block's end follows. */
  private blockAt(row: number, markerDepth: number): number {
    const next = this.at(row);
    const closes = row < this.size && next.kind === "closer";
    const header = this.enclosing(row - 1, closes ? next.depth : markerDepth - 1);
    return header !== -1 && (this.at(header).kind !== "closer" || this.opens(header)) ? header : -1;
  }
}
