/** One newline for each line end between two offsets. */
export function lineEnds(text: string, startUtf16: number, endUtf16: number): string {
  let count = 0;
  for (let at = text.indexOf("\n", startUtf16); at !== -1 && at < endUtf16; at = text.indexOf("\n", at + 1)) count++;
  return "\n".repeat(count);
}

/** The first offset from `startUtf16` on that holds neither a space nor a tab. */
export function skipIndent(text: string, startUtf16: number): number {
  let at = startUtf16;
  for (let code = text.charCodeAt(at); code === 32 || code === 9; code = text.charCodeAt(at)) at++;
  return at;
}
