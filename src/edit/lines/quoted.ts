const QUOTES = /^\s*(?:```|~~~)|"""|'''|`/g;

/** For each line, whether it starts inside a fence or a string of several lines. */
export function quotedLines(lines: readonly string[]): boolean[] {
  let open: string | undefined;
  return lines.map((line) => {
    const inside = open !== undefined;
    for (const quote of line.match(QUOTES) ?? []) {
      if (open === undefined) open = quote.trim();
      else if (open === quote.trim()) open = undefined;
    }
    return inside;
  });
}
