import { oneLine } from "../../text/phrases";
import type { Draft } from "../draft";
import { isBlank, isPreamble } from "../lines/shape";
import { reject } from "../outcome";
import { floatingColumn } from "./floating";
import type { Stop } from "./gap-cost";
import { gapsOf, type Layout, type Reading } from "./reading";
import { reindented } from "./reindent";
import { restOfDefinition } from "./rest-of-definition";
import { isWritten } from "./snippet";

/** Writes out the file that an alignment stands for. */
export function render(layout: Layout): Reading {
  const { snippet, file, stops } = layout;
  const writer = new Writer(layout, reindented(layout));
  for (const [from, to] of gapsOf(stops)) {
    if (from.opening === to.opening) writer.replace(from, to);
    else writer.skip(from, to);
    if (to.row === to.rowEnd) continue;
    const { line } = snippet.sheet.at(to.row);
    if (to.exact) writer.copy(line, file.at(to.column).line);
    else writer.add(line, snippet.sheet.lineAfter(to.rowEnd));
  }
  return writer.reading;
}

class Writer {
  readonly reading: Reading;
  /** The snippet has trailing spaces itself, so it means their absence too. */
  private readonly literal: boolean;

  constructor(
    private readonly layout: Layout,
    /** The snippet's lines at the file's depth. */
    private readonly lines: readonly string[],
  ) {
    this.reading = { stops: layout.stops, draft: [], omissions: [], doubts: [] };
    this.literal = lines.some((line) => /\S[ \t]$/.test(line.slice(-2)));
  }

  /** Keeps the file's line unless the snippet's differs from it by more than lost trailing spaces. */
  copy(line: number, fileLine: number): void {
    const [own, theirs] = [this.lines[line] ?? "", this.layout.file.lines[fileLine] ?? ""];
    const same = own === theirs || (!this.literal && own.trimEnd() === theirs.trimEnd());
    this.reading.draft.push(same ? fileLine : own);
  }

  add(start: number, end: number): void {
    for (let line = start; line < end; line++) this.reading.draft.push(this.lines[line] ?? "");
  }

  /** Within a segment, the snippet's lines take the place of the file's. */
  replace(from: Stop, to: Stop): void {
    const { snippet, file } = this.layout;
    const [start, end] = [snippet.sheet.lineAfter(from.rowEnd), snippet.sheet.at(to.row).line];
    const [oldStart, oldEnd] = [file.lineAfter(from.columnEnd), file.at(to.column).line];
    const bothBlank = (line: number, old: number) => isBlank(this.lines[line] ?? "") && isBlank(file.lines[old] ?? "");
    const shortest = Math.min(end - start, oldEnd - oldStart);
    let [leading, trailing] = [0, 0];
    for (; leading < shortest && bothBlank(start + leading, oldStart + leading); leading++)
      this.copy(start + leading, oldStart + leading);
    while (leading + trailing < shortest && bothBlank(end - trailing - 1, oldEnd - trailing - 1)) trailing++;
    this.add(start + leading, end - trailing);
    for (; trailing > 0; trailing--) this.copy(end - trailing, oldEnd - trailing);
    if (to.column > from.columnEnd)
      this.reading.omissions.push({ start: from.columnEnd, end: to.column, added: to.row - from.rowEnd });
  }

  /** Across markers the file's lines stay, and the snippet's new ones go above, among or below them. */
  skip(from: Stop, to: Stop): void {
    const { snippet, file } = this.layout;
    const { sheet } = snippet;
    const markers = snippet.markers.slice(from.closing, to.opening + 1);
    const [first, last] = [markers[0], markers.at(-1)];
    if (!first || !last) return;
    let kept = from.columnEnd;
    const rest = restOfDefinition(this.layout, from, to);
    if (rest && "code" in rest) this.reading.doubts.push(rest);
    else if (rest) {
      this.reading.omissions.push({ start: kept, end: rest.end, added: first.row - from.rowEnd });
      kept = rest.end;
    }
    if (kept === to.column && markers.length === 1 && from.rowEnd > 0 && to.row < sheet.size) {
      // The marker stands for nothing, so it may be meant as text.
      if (first.maybe) {
        this.add(sheet.lineAfter(from.rowEnd), sheet.at(to.row).line);
        return;
      }
      if (first.row > from.rowEnd && first.row < to.row)
        this.reading.doubts.push(emptyMarker(this.lines[first.start] ?? ""));
    }

    const blocks: { column: number; start: number; end: number }[] = [];
    if (first.row > from.rowEnd) blocks.push({ column: kept, start: sheet.lineAfter(from.rowEnd), end: first.start });
    markers.slice(1).forEach((below, at) => {
      const above = markers[at] ?? first;
      const column = floatingColumn(
        this.layout,
        above,
        below,
        { ...from, columnEnd: blocks.at(-1)?.column ?? kept },
        to,
      );
      if (typeof column === "number") blocks.push({ column, start: above.end, end: below.start });
      else this.reading.doubts.push(column);
    });
    if (last.row < to.row) {
      const block = { column: to.column, start: last.end, end: sheet.at(to.row).line };
      // A new definition goes above the comments and decorators of the one that it precedes.
      const floor = blocks.at(-1)?.column ?? kept;
      const attached = (column: number) =>
        isPreamble(file.at(column - 1).text) && file.lineAfter(column) === file.at(column).line;
      const apart = isBlank(this.lines[block.end - 1] ?? "") && !isPreamble(sheet.at(to.row - 1).text);
      while (apart && block.column > floor && attached(block.column)) block.column--;
      blocks.push(block);
    }
    let line = file.lineAfter(kept);
    for (const block of blocks)
      line = this.insert(
        block,
        line,
        block === blocks[0] && first.row > from.rowEnd,
        isWritten(last) || block !== blocks.at(-1),
      );
    this.keep(line, file.at(to.column).line);
  }

  /** Puts new lines before a column. On each side they get the snippet's blank lines, or else the file's. */
  private insert(
    block: { column: number; start: number; end: number },
    next: number,
    isTail: boolean,
    _written: boolean,
  ): number {
    const { file } = this.layout;
    const { draft } = this.reading;
    const own = this.lines.slice(block.start, block.end);
    const [leading, trailing] = [
      own.findIndex((line) => !isBlank(line)),
      own.length - 1 - own.findLastIndex((line) => !isBlank(line)),
    ];
    const [blankStart, blankEnd] = [Math.max(next, file.lineAfter(block.column)), file.at(block.column).line];
    this.keep(next, blankStart);
    const blanks = blankEnd - blankStart;
    const isHead = !isTail && block.end === this.layout.snippet.sheet.rows.find((row) => row.line >= block.end)?.line;
    if (isHead) {
      this.keep(blankStart, blankEnd);
      this.add(block.start + (blanks > 0 || draft.length === 0 ? leading : 0), block.end);
      return blankEnd;
    }
    const spaced = blanks > 0 || block.column === file.size;
    this.add(block.start + (draft.length === 0 ? leading : 0), block.end - (spaced ? trailing : 0));
    return blankStart;
  }

  private keep(start: number, end: number): void {
    const draft: Draft = this.reading.draft;
    for (let line = start; line < end; line++) draft.push(line);
  }
}

function emptyMarker(line: string) {
  const reason = `The marker "${oneLine(line, 80)}" stands among new lines, for nothing in the file.`;
  return reject("marker_left", reason, "Write those lines out, or use SEARCH/REPLACE if it is meant as text.");
}
