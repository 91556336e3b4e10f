/** Puts `text` in place of a range of the source. */
export interface Splice {
  startUtf16: number;
  endUtf16: number;
  text: string;
}

/** The splices must not overlap. Those that start at one place apply in the order given. */
export function applySplices(source: string, splices: readonly Splice[]): string {
  let result = "";
  let copiedUtf16 = 0;
  for (const splice of splices.toSorted((a, b) => a.startUtf16 - b.startUtf16)) {
    if (splice.startUtf16 < copiedUtf16) throw new Error("splices overlap");
    result += source.slice(copiedUtf16, splice.startUtf16) + splice.text;
    copiedUtf16 = splice.endUtf16;
  }
  return result + source.slice(copiedUtf16);
}
