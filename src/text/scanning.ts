/** One newline for each line end between two offsets. */
export function lineEnds(text: string, startUtf16: number, endUtf16: number): string {
  let count = 0;
  // In the whole text, each search would run on to the end of a very long line.
  const part = text.slice(startUtf16, endUtf16);
  for (let at = part.indexOf("\n"); at !== -1; at = part.indexOf("\n", at + 1)) count++;
  return "\n".repeat(count);
}

/** White space that puts what follows the two offsets on the same line and column as the text between them does. */
export function gap(text: string, startUtf16: number, endUtf16: number): string {
  const ends = lineEnds(text, startUtf16, endUtf16);
  return ends + " ".repeat(endUtf16 - (ends === "" ? startUtf16 : text.lastIndexOf("\n", endUtf16 - 1) + 1));
}

/** The first offset from `startUtf16` on that holds neither a space nor a tab. */
export function skipIndent(text: string, startUtf16: number): number {
  let at = startUtf16;
  for (let code = text.charCodeAt(at); code === 32 || code === 9; code = text.charCodeAt(at)) at++;
  return at;
}

/** Where a sticky pattern that matches at an offset ends, or -1. */
export function matchEnd(sticky: RegExp, text: string, at: number): number {
  sticky.lastIndex = at;
  return sticky.test(text) ? sticky.lastIndex : -1;
}

/** The offset after the string that opens at `open`, in which a backslash escapes. One left open ends with its line. */
export function stringEnd(text: string, open: number): number {
  const quote = text.charCodeAt(open);
  for (let at = open + 1; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === quote) return at + 1;
    if (code === 10) return at;
    if (code === 92 && text.charCodeAt(at + 1) !== 10) at++;
  }
  return text.length;
}

/** The offset after the first `closer` from `at` on, or the end of the text. */
export function endAfter(text: string, closer: string, at: number): number {
  const found = text.indexOf(closer, at);
  return found === -1 ? text.length : found + closer.length;
}

/** Spaces in place of everything but line ends. */
export function blankOut(text: string): string {
  return text.replace(/[^\r\n]+/g, (run) => " ".repeat(run.length));
}
