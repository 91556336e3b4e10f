import type { MergedLines } from "../draft";
import { shifted } from "../lines/indentation";
import { bareCode, depthOf, indentOf, isBlank, isCloser, isOpener } from "../lines/shape";
import type { Marker } from "./marker";
import type { SnippetLayout } from "./reading";
import { reindented } from "./reindent";
import type { Stop } from "./stops";

/** Lines of the snippet, from `start` up to `end`, that go before a column of the file. */
export interface Addition {
  column: number;
  start: number;
  end: number;
  /** They belong with what follows them, so the file's blank lines there go above them. */
  leadsOn?: boolean;
}

/** Builds a draft from the top down, from lines of the file and of the snippet. */
export class DraftWriter {
  readonly draft: MergedLines = [];
  /** The snippet's lines at the file's depth. */
  private readonly lines: readonly string[];
  /** The snippet has trailing spaces itself, so it means their absence too. */
  private readonly literal: boolean;

  constructor(private readonly layout: SnippetLayout) {
    this.lines = reindented(layout);
    this.literal = this.lines.some((line) => /\S[ \t]$/.test(line.slice(-2)));
  }

  add(start: number, end: number): void {
    for (let line = start; line < end; line++) this.draft.push(this.lines[line] ?? "");
  }

  writePair({ row, rowEnd, column, exact }: Stop): void {
    const { snippet, file } = this.layout;
    if (row === rowEnd) return;
    if (exact) this.copy(snippet.sheet.at(row).line, file.at(column).line);
    else this.add(snippet.sheet.at(row).line, snippet.sheet.lineAfter(rowEnd));
  }

  /** Within a segment, the snippet's lines take the place of the file's. */
  replaceGap(from: Stop, to: Stop): void {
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
  }

  /** Keeps a run of the file's columns, with additions among them. `marker` is the first that stands for them. */
  keepAmong(additions: readonly Addition[], start: number, end: number, marker: Marker): void {
    const { file } = this.layout;
    const wrapEnd = additions[1]?.column ?? end;
    const wrapping = additions[0]?.end === marker.start ? this.wrapping(marker, start, wrapEnd) : undefined;
    let next = file.lineAfter(start);
    const keepUpTo = (limit: number) => {
      for (; next < limit; next++) {
        const line = file.lines[next] ?? "";
        this.draft.push(
          wrapping && next < file.lineAfter(wrapEnd) && !isBlank(line) ? shifted(line, ...wrapping) : next,
        );
      }
    };
    for (const addition of additions) {
      const { column, leadsOn } = addition;
      const spaced = file.at(column).line > file.lineAfter(column);
      keepUpTo(file.lineAfter(column));
      this.separateItems(addition);
      if (leadsOn) keepUpTo(file.at(column).line);
      // Where the file has blank lines on one side of the new ones, the snippet's are not added to them.
      let [first, last] = [addition.start, addition.end];
      while ((this.draft.length === 0 || (leadsOn && spaced)) && isBlank(this.lines[first] ?? "")) first++;
      while (!leadsOn && (spaced || column === file.size) && isBlank(this.lines[last - 1] ?? "")) last--;
      const appended =
        column === file.size &&
        !leadsOn &&
        this.draft.length > 0 &&
        !this.layout.snippet.marked &&
        this.layout.stops.length === 2;
      if (appended && !isBlank(this.lines[first] ?? ""))
        this.draft.push(...(this.layout.target.language?.id === "python" ? ["", ""] : [""]));
      this.add(first, last);
    }
    keepUpTo(file.at(end).line);
  }

  /** Keeps the file's line unless the snippet's differs from it by more than lost trailing spaces. */
  private copy(line: number, fileLine: number): void {
    const [own, theirs] = [this.lines[line] ?? "", this.layout.file.lines[fileLine] ?? ""];
    const same = own === theirs || (!this.literal && own.trimEnd() === theirs.trimEnd());
    this.draft.push(same ? fileLine : own);
  }

  /** The change of indentation for kept lines around which the snippet opens and closes a new block. */
  private wrapping(marker: Marker, start: number, end: number): [from: string, to: string] | undefined {
    const { snippet, file } = this.layout;
    const [opener, closer] = [snippet.sheet.at(marker.row - 1), snippet.sheet.at(marker.row)];
    if (!isOpener(opener.text) || marker.depth <= opener.depth || closer.depth !== opener.depth) return undefined;
    if (file.minDepth(start, end) !== depthOf(this.lines[opener.line] ?? "")) return undefined;
    // Indenting a string of several lines would change it.
    if (file.texts(start, end).some((text) => /`|"""|'''|<<[-~]?\w/.test(bareCode(text)) || text.includes('"""')))
      return undefined;
    return [indentOf(this.lines[opener.line] ?? ""), indentOf(this.lines[marker.start] ?? "")];
  }

  /** A list's last item gets a comma when new items follow it, since a marker hid it from the snippet's writer. */
  private separateItems({ column, start, end }: Addition): void {
    const { file, target } = this.layout;
    const last = file.at(column - 1);
    const added = this.lines.slice(start, end).filter((line) => !isBlank(line));
    if (this.draft.at(-1) !== last.line || !isCloser(file.at(column).text) || depthOf(added[0] ?? "") !== last.depth)
      return;
    if (
      last.depth <= file.at(column).depth ||
      !/[\w"'\])}]$/.test(last.text) ||
      !/^[\w"'[{]/.test(added[0]?.trim() ?? "")
    )
      return;
    if (!bareCode(`${last.text},`).endsWith(",")) return;
    const sibling = file.rows.findLast((row, at) => at < column - 1 && row.depth <= last.depth);
    const listed = added.at(-1)?.endsWith(",") || (sibling?.depth === last.depth && sibling.text.endsWith(","));
    if (listed || target.format === "json") this.draft[this.draft.length - 1] = `${file.lines[last.line]?.trimEnd()},`;
  }
}
