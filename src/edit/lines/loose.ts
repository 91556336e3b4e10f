/** A line with the differences evened out that models make when they copy: spaces, and kinds of quote and dash. */
export function looseText(line: string): string {
  return line
    .normalize()
    .replace(/["`‘’‚‛“”„‟]/g, "'")
    .replace(/[‐-―−]/g, "-")
    .replace(/[\s\u200b]+/g, " ")
    .replace(/ (?![\p{L}\d_])|(?<![\p{L}\d_]) /gu, "");
}
