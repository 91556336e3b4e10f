/** A line with the differences evened out that models make when they copy: spaces, and kinds of quote and dash. */
export function looseText(line: string): string {
  return line
    .normalize()
    .replace(/["‘’‚‛“”„‟]/g, "'")
    .replace(/[‐-―−]/g, "-")
    .replace(/[\s\u200b]+/g, " ")
    .replace(/ (?![\p{L}\d_])|(?<![\p{L}\d_]) /gu, "");
}

/** A changed line with the file's curly quotes, dashes and special spaces where the model's copy of the old had plain ones. */
export function withTypography(changed: string, copy: string, original: string): string {
  const [own, copied, theirs] = [changed.trimStart(), copy.trim(), original.trim()];
  if (copied === theirs || copied.length !== theirs.length) return changed;
  const characters = own.split("");
  const restore = (at: number, from: number) => {
    if (theirs.charCodeAt(from) > 0x7f) characters[at] = theirs.charAt(from);
  };
  let start = 0;
  for (; start < copied.length && own[start] === copied[start]; start++) restore(start, start);
  for (let [at, from] = [own.length - 1, copied.length - 1]; Math.min(at, from) >= start && own[at] === copied[from]; )
    restore(at--, from--);
  return changed.slice(0, changed.length - own.length) + characters.join("");
}
