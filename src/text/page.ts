import { lineAt, lineStarts } from "./lines";
import { skipIndent } from "./scanning";

/** A text that is read by line, counted from 1, without being split. */
export class Page {
  readonly lineCount: number;
  private readonly starts: readonly number[];

  constructor(readonly text: string) {
    this.starts = lineStarts(text);
    this.lineCount = this.starts.length - 1;
  }

  /** Past the last line, the text's length. */
  startOf(line: number): number {
    return this.starts[line - 1] ?? this.text.length;
  }

  /** The line that holds an offset. */
  lineOf(offsetUtf16: number): number {
    return lineAt(this.starts, offsetUtf16);
  }

  /** With its line end. */
  line(line: number): string {
    return this.text.slice(this.startOf(line), this.startOf(line + 1));
  }

  indentOf(line: number): number {
    return skipIndent(this.text, this.startOf(line)) - this.startOf(line);
  }

  isBlank(line: number): boolean {
    for (let at = this.startOf(line), end = this.startOf(line + 1); at < end; at++) {
      if (this.text.charCodeAt(at) > 32) return false;
    }
    return true;
  }
}
