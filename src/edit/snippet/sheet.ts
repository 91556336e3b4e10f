import { sectionNamer } from "../lines/section";
import { definedName, depthOf, floats, netBrackets, netKeywords } from "../lines/shape";
import type { SnippetTarget as Target } from "./context";

/** A line that is not blank. Alignment passes over blank lines. */
export interface Row {
  /** Its index among all the lines. */
  line: number;
  /** Trimmed. */
  text: string;
  depth: number;
  /** Its depth, or Infinity where that says nothing about blocks. */
  blockDepth: number;
  /** How many brackets are open above it. */
  level: number;
  /** What it starts to define. */
  name: string | undefined;
}

/** The solid lines of a file or a snippet. */
export class Sheet {
  readonly rows: Row[] = [];
  /** The rows that define each name. */
  readonly definitions = new Map<string, number[]>();
  private readonly end: Row;
  private byText: Map<string, Row[]> | undefined;

  constructor(
    readonly lines: readonly string[],
    { language, format }: Target,
    skip: (line: number) => boolean = () => false,
  ) {
    const endsBlocks = ["ruby", "elixir", "lua"].includes(language?.id ?? "");
    const nameOf = (!language && sectionNamer(format)) || definedName;
    let level = 0;
    lines.forEach((whole, line) => {
      const text = whole.trim();
      if (text === "" || skip(line)) return;
      const depth = depthOf(whole);
      const name = nameOf(text);
      if (name !== undefined && !this.definitions.get(name)?.push(this.rows.length))
        this.definitions.set(name, [this.rows.length]);
      this.rows.push({ line, text, depth, blockDepth: floats(text) ? Infinity : depth, level, name });
      level += netBrackets(text) + (endsBlocks ? netKeywords(text) : 0);
    });
    this.end = { line: lines.length, text: "", depth: 0, blockDepth: 0, level, name: undefined };
  }

  get size(): number {
    return this.rows.length;
  }

  /** Outside the sheet there is an empty row at depth 0. */
  at(row: number): Row {
    return this.rows[row] ?? this.end;
  }

  /** Whether the rows at an offset from a row and from another sheet's have one text, and lie alike to them. */
  agrees(row: number, other: Sheet, column: number, offset: number): boolean {
    const [own, theirs] = [this.rows[row + offset], other.rows[column + offset]];
    if (!own || own.text !== theirs?.text) return false;
    return own.depth - this.at(row).depth === theirs.depth - other.at(column).depth;
  }

  /** Whether no other row has this one's text. */
  hasOnce(row: number): boolean {
    this.byText ??= Map.groupBy(this.rows, ({ text }) => text);
    return this.byText.get(this.at(row).text)?.length === 1;
  }

  /** The index of the line below the rows that end at `row`. */
  lineAfter(row: number): number {
    return row === 0 ? 0 : this.at(row - 1).line + 1;
  }

  /** How many brackets a run of rows leaves open. */
  net(start: number, end: number): number {
    return this.at(end).level - this.at(start).level;
  }

  texts(start: number, end: number): string[] {
    return this.rows.slice(start, end).map((row) => row.text);
  }

  /** The nearest row above a row that stands at less than `depth`, or -1. */
  headerAbove(row: number, depth: number): number {
    let above = row - 1;
    while (above >= 0 && this.at(above).blockDepth >= depth) above--;
    return above;
  }

  /** The first row from `start` on that stands at `depth` or less. */
  firstWithin(start: number, depth: number): number {
    let row = start;
    while (row < this.size && this.at(row).blockDepth > depth) row++;
    return row;
  }

  /** The row after the one that closes the brackets that a row opens, if that is within reach. */
  statementEnd(start: number, maxRows: number): number | undefined {
    for (let end = start + 1; end <= Math.min(this.size, start + maxRows); end++) {
      if (this.net(start, end) <= 0) return this.net(start, end) === 0 ? end : undefined;
    }
    return undefined;
  }

  minDepth(start: number, end: number): number {
    let depth = Infinity;
    for (let row = start; row < end; row++) depth = Math.min(depth, this.at(row).blockDepth);
    return depth;
  }
}
