import type { ScannedLine } from "../lines/scan";
import type { LineSyntax } from "../lines/syntax";
import { type Row, readRows } from "./rows";

/** Rows from `start` up to `end`. */
export interface RowSpan {
  start: number;
  end: number;
}

/** The lines of a file or a snippet that are not blank, which are all that is aligned. */
export class LineTable {
  readonly rows: Row[];
  private readonly outside: Row;
  private byText: Map<string, number[]> | undefined;
  private byName: Map<string | undefined, number[]> | undefined;

  constructor(
    readonly lines: readonly string[],
    scanned: readonly ScannedLine[],
    readonly syntax: LineSyntax,
  ) {
    this.rows = readRows([...lines, "."], [...scanned, { code: "", within: undefined }], syntax);
    const level = this.rows.pop()?.level ?? 0;
    const { length } = this.rows;
    for (const row of this.rows) row.end = Math.min(row.end, length);
    this.outside = {
      line: lines.length,
      text: "",
      code: "",
      depth: 0,
      blockDepth: -Infinity,
      level,
      kind: "closer",
      isWorded: false,
      declared: undefined,
      parent: -1,
      head: -1,
      end: length,
    };
  }

  get size(): number {
    return this.rows.length;
  }

  /** Outside the table there is an empty row that closes every block. */
  at(row: number): Row {
    return this.rows[row] ?? this.outside;
  }

  slice({ start, end }: RowSpan): Row[] {
    return this.rows.slice(start, end);
  }

  text(span: RowSpan): string {
    return this.slice(span)
      .map(({ text }) => text)
      .join(" ");
  }

  withText(text: string): readonly number[] {
    this.byText ??= Map.groupBy(this.rows.keys(), (row) => this.at(row).text);
    return this.byText.get(text) ?? [];
  }

  withName(name: string): readonly number[] {
    this.byName ??= Map.groupBy(this.rows.keys(), (row) => this.at(row).declared?.name);
    return this.byName.get(name) ?? [];
  }

  /** The name that a row starts to define. */
  defined(row: number): string | undefined {
    const { declared } = this.at(row);
    return declared?.kind === "definition" ? declared.name : undefined;
  }

  /** Whether the rows at an offset from a row and from another table's have one text, and lie alike to them. */
  agrees(row: number, other: LineTable, otherRow: number, offset: number): boolean {
    const [own, theirs] = [this.rows[row + offset], other.rows[otherRow + offset]];
    if (!own || own.text !== theirs?.text) return false;
    return own.depth - this.at(row).depth === theirs.depth - other.at(otherRow).depth;
  }

  /** The index of the line below the rows that end at `row`. */
  lineAfter(row: number): number {
    return row === 0 ? 0 : this.at(row - 1).line + 1;
  }

  /** How many brackets a run of rows leaves open. */
  net(start: number, end: number): number {
    return this.at(end).level - this.at(start).level;
  }

  /** The rows that start the outermost statements of a span. Comments, decorators and closers are none. */
  statements({ start, end }: RowSpan): number[] {
    const heads: number[] = [];
    for (let row = start; row < end; row = Math.max(row + 1, this.at(row).end)) {
      if (this.at(row).kind === "code") heads.push(row);
      else if (this.at(row).kind === "closer")
        heads.push(...this.statements({ start: row + 1, end: Math.min(end, this.at(row).end) }));
    }
    return heads;
  }

  /** The rows inside the block of a row, or for -1 all of them. */
  inside(header: number): RowSpan {
    const { end } = this.at(header);
    return { start: header === -1 ? 0 : this.bodyStart(header), end: this.hasCloser(header) ? end - 1 : end };
  }

  /** The first row of a block after its header, which may take several. */
  bodyStart(header: number): number {
    let start = header + 1;
    for (let row = start; row < this.at(header).end; row++) {
      if (this.at(row).parent === header && this.at(row).head === header) start = row + 1;
    }
    return start;
  }

  hasCloser(header: number): boolean {
    const { end } = this.at(header);
    return header !== -1 && end - 1 > header && this.at(end - 1).head === this.at(header).head && !this.opens(end - 1);
  }

  /** Whether a row needs a block below it. */
  opens(row: number): boolean {
    return this.net(row, row + 1) > 0 || (!this.syntax.isProse && this.syntax.isOpener(this.at(row).code));
  }

  /** The first of the comments and decorators that stand directly above a row, or else the row. */
  preambleStart(row: number): number {
    let start = row;
    while (start > 0 && this.lineAfter(start) === this.at(start).line) {
      const above = this.at(start - 1).kind === "closer" ? this.at(start - 1).head : start - 1;
      if (this.at(above).kind !== "decorator" && this.at(start - 1).kind !== "comment") break;
      start = above;
    }
    return start;
  }

  /** The nearest row around a row, or that row, that stands at `depth` or less; -1 if there is none. */
  enclosing(row: number, depth: number): number {
    let at = row;
    while (at !== -1 && this.at(at).blockDepth > depth) at = this.at(at).parent;
    return at;
  }

  minDepth({ start, end }: RowSpan): number {
    let depth = Infinity;
    for (let row = start; row < end; row++) depth = Math.min(depth, this.at(row).blockDepth);
    return depth;
  }
}
