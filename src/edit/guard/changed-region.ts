/** The lengths of what two texts share at their start and, after that, at their end. */
export function sharedEnds(a: string, b: string): [start: number, end: number] {
  const shortest = Math.min(a.length, b.length);
  let [start, end] = [0, 0];
  while (start < shortest && a.charCodeAt(start) === b.charCodeAt(start)) start++;
  while (start + end < shortest && a.charCodeAt(a.length - 1 - end) === b.charCodeAt(b.length - 1 - end)) end++;
  return [start, end];
}

/** A blank line and then text at the left margin: as a rule, the start of a top-level item. */
const ITEM_START = /\n\r?\n(?=[\w@#/])(?!(?:else|elif|elsif|except|finally|rescue|ensure|end)\b)/g;
/** Parsing a region twice must cost less than parsing the file once. */
const MAX_SHARE = 0.4;

/** The top-level items that an edit touches, before and after it, when they are a small part of the file. */
export function changedRegion(source: string, edited: string): [before: string, after: string] | undefined {
  const [same, sameAtEnd] = sharedEnds(source, edited);
  let [start, end] = [0, source.length];
  for (const { 0: gap, index } of source.matchAll(ITEM_START)) {
    // An item's first word must be untouched too, since it decides whether the item stands alone.
    if (source.indexOf("\n", index + gap.length) < same && source.includes("\n", index + gap.length))
      start = index + gap.length;
    else if (index >= source.length - sameAtEnd) {
      end = index + 1;
      break;
    }
  }
  if (end - start > source.length * MAX_SHARE) return undefined;
  return [source.slice(start, end), edited.slice(start, edited.length - (source.length - end))];
}
