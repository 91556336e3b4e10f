// What a line shows whatever its language.

const TAB_WIDTH = 4;

export function isBlank(line: string): boolean {
  return !/\S/.test(line);
}

/** A lone `end` says no more than a bracket. */
export function hasWord(line: string): boolean {
  return /[\p{L}\d]/u.test(line) && line.trim() !== "end";
}

export function indentOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}

/** The width of the indentation. */
export function depthOf(line: string): number {
  let width = 0;
  for (let at = 0; line[at] === " " || line[at] === "\t"; at++) width += line[at] === " " ? 1 : TAB_WIDTH;
  return width;
}

/** Whether a text has a name, and not just as a part of a longer one. */
export function mentions(text: string, name: string): boolean {
  const isWordAt = (at: number) => /[\p{L}\d_$]/u.test(text.charAt(at));
  for (let at = name === "" ? -1 : text.indexOf(name); at !== -1; at = text.indexOf(name, at + 1)) {
    if (!isWordAt(at - 1) && !isWordAt(at + name.length)) return true;
  }
  return false;
}
