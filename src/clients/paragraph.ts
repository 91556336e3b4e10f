/** A file's text, or undefined when there is no such file. */
export type ConfigText = string | undefined;

/** After a bare CR, an LF would merge with it into a line end that nobody could part again. */
export function lineEndOf(content: ConfigText = ""): string {
  return /\r?\n/.exec(content)?.[0] ?? (content.includes("\r") ? "\r\n" : "\n");
}

/**
 * Adds lines at the end, after a blank one. A final newline is written only where the file had one or is new,
 * which is all that `removeParagraph` needs to give back what was there.
 */
export function appendParagraph(content: ConfigText, lines: readonly string[]): string {
  const lineEnd = lineEndOf(content);
  const paragraph = lines.join(lineEnd);
  if (content === undefined) return paragraph + lineEnd;
  if (content === "") return paragraph;
  return content.endsWith("\n") ? content + lineEnd + paragraph + lineEnd : content + lineEnd + lineEnd + paragraph;
}

/** Takes out a range with its line end and the blank line that set it apart. A file that held nothing else goes. */
export function removeParagraph(text: string, startUtf16: number, endUtf16: number): ConfigText {
  const before = text.slice(0, startUtf16).replace(/(?<=^|\n)[ \t]+$/, "");
  const after = text.slice(endUtf16);
  if (after === "") return before.replace(/(\r?\n){1,2}$/, "");
  const rest = after.replace(/^[ \t]*\r?\n/, "");
  if (before === "") return rest === "" ? undefined : rest.replace(/^\r?\n/, "");
  return /^(\r?\n|$)/.test(rest) ? before.replace(/(?<=\n)\r?\n$/, "") + rest : before + rest;
}
