/** A run of lines, counted from 1, with both ends included. */
export interface LineRange {
  startLine: number;
  endLine: number;
}

/** The lines without their ends. A final newline opens no further line. */
export function splitLines(text: string): string[] {
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}

/** The UTF-16 offset at which each line starts, followed by the text's length. */
export function lineStarts(text: string): number[] {
  const starts = [0];
  for (let end = text.indexOf("\n"); end !== -1; end = text.indexOf("\n", end + 1)) starts.push(end + 1);
  if (starts.at(-1) !== text.length) starts.push(text.length);
  return starts;
}

/** The line, counted from 1, that holds an offset. */
export function lineAt(starts: readonly number[], offsetUtf16: number): number {
  let low = 0;
  let high = starts.length - 2;
  while (low < high) {
    const middle = (low + high + 1) >> 1;
    if ((starts[middle] ?? 0) <= offsetUtf16) low = middle;
    else high = middle - 1;
  }
  return low + 1;
}
