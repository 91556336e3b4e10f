import type { Language } from "../../../wasm/languages";
import { depthOf, floats, netBrackets, netKeywords } from "../lines/shape";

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
}

/** The solid lines of a file or a snippet. */
export class Sheet {
  readonly rows: Row[] = [];
  private readonly end: Row;

  constructor(
    readonly lines: readonly string[],
    language: Language | undefined,
skip: (line: number) => boolean = () => false,
  ) {
    const endsBlocks = ["ruby", "elixir", "lua"].includes(language?.id ?? "");
let level = 0;
    lines.forEach((whole, line) => {
      const text = whole.trim();
      if (text === "" || skip(line)) return;
      const depth = depthOf(whole);
      this.rows.push({ line, text, depth, blockDepth: floats(text) ? Infinity : depth, level });
      level += netBrackets(text) + (endsBlocks ? netKeywords(text) : 0);
    });
    this.end = { line: lines.length, text: "", depth: 0, blockDepth: 0, level };
  }

  get size(): number {
    return this.rows.length;
  }

  /** Outside the sheet there is an empty row at depth 0. */
  at(row: number): Row {
    return this.rows[row] ?? this.end;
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

  /** The first row from `start` on that stands at `depth` or less. */
  firstWithin(start: number, depth: number): number {
    let row = start;
    while (row < this.size && this.at(row).blockDepth > depth) row++;
    return row;
  }

  minDepth(start: number, end: number): number {
    let depth = Infinity;
    for (let row = start; row < end; row++) depth = Math.min(depth, this.at(row).blockDepth);
    return depth;
  }
}
