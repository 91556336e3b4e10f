import type { Node, QueryMatch } from "web-tree-sitter";
import type { LoadedQuery } from "../../syntax/query";
import type { Extent, Flags } from "./facts";

/** A node by its extent, which a node that only wraps it shares. */
export interface Spot extends Extent {
  key: number;
}

export interface Capture extends Spot {
  name: string;
  node: Node;
  /** All the captures of its match. */
  siblings: Capture[];
  match: QueryMatch;
  flags: Flags;
}

const NO_FLAGS: Flags = {};
const MAX_OFFSET = 2 ** 25;

export function keyBetween(startUtf16: number, endUtf16: number): number {
  return startUtf16 * MAX_OFFSET + endUtf16;
}

/** The capture of a name in the same match. */
export function beside({ siblings }: Capture, name: string): Capture | undefined {
  for (const sibling of siblings) if (sibling.name === name) return sibling;
  return undefined;
}

/** The items of a list, less comments and its `head`. One that is left out or has no name, as in `[, b]`, keeps its place. */
export function listedIn({ node, startUtf16: start }: Capture, text: string, head?: Spot): Spot[] {
  const items: Spot[] = [];
  let [commas, end] = [0, start];
  for (const { startIndex: startUtf16, endIndex: endUtf16, type } of node.namedChildren) {
    for (; end < startUtf16; end++) if (text[end] === ",") commas++;
    end = endUtf16;
    const key = keyBetween(startUtf16, endUtf16);
    if (type === "lifetime") commas--;
    if (type === "lifetime" || type.endsWith("comment") || key === head?.key) continue;
    while (items.length < commas) items.push({ startUtf16: 0, endUtf16: 0, key: 0 });
    items.push({ startUtf16, endUtf16, key });
  }
  return items;
}

/** A query's captures by name, each list in the order of the query's patterns. */
export class Captures {
  private readonly byName = new Map<string, Capture[]>();

  constructor(
    private readonly query: LoadedQuery,
    matches: QueryMatch[],
    readonly text: string,
  ) {
    const ends = new Map<number, number>();
    for (const match of matches.sort((a, b) => a.patternIndex - b.patternIndex)) {
      const siblings: Capture[] = [];
      const flags = match.setProperties ?? NO_FLAGS;
      for (const { name, node } of match.captures) {
        const startUtf16 = node.startIndex;
        // Asking for a node's end is a call into WebAssembly.
        const endUtf16 = ends.get(node.id) ?? node.endIndex;
        ends.set(node.id, endUtf16);
        const capture = {
          name,
          startUtf16,
          endUtf16,
          key: keyBetween(startUtf16, endUtf16),
          node,
          siblings,
          match,
          flags,
        };
        siblings.push(capture);
        const all = this.byName.get(name);
        if (all) all.push(capture);
        else this.byName.set(name, [capture]);
      }
    }
  }

  all(name: string): readonly Capture[] {
    return this.byName.get(name) ?? [];
  }

  starts(name: string): Set<number> {
    return new Set(this.all(name).map(({ startUtf16 }) => startUtf16));
  }

  /** Less what the pattern's `#strip!` directives remove. */
  textOf(capture: Capture): string {
    return this.query.stripped(capture.match, capture.name, this.text.slice(capture.startUtf16, capture.endUtf16));
  }
}

/** Finds the innermost of some nested extents that holds an offset. */
export function innermostOf<Item extends Extent>(items: readonly Item[]): (offsetUtf16: number) => Item | undefined {
  const entries: { item: Item; outer: number }[] = [];
  const outward = (from: number, offsetUtf16: number) => {
    let at = from;
    for (let entry = entries[at]; entry && entry.item.endUtf16 <= offsetUtf16; entry = entries[at]) at = entry.outer;
    return at;
  };
  for (const item of items.toSorted(outermostFirst)) {
    entries.push({ item, outer: outward(entries.length - 1, item.startUtf16) });
  }
  return (offsetUtf16) => {
    let [low, high] = [0, entries.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((entries[middle]?.item.startUtf16 ?? 0) <= offsetUtf16) low = middle + 1;
      else high = middle;
    }
    return entries[outward(low - 1, offsetUtf16)]?.item;
  };
}

export function outermostFirst(a: Extent, b: Extent): number {
  return a.startUtf16 - b.startUtf16 || b.endUtf16 - a.endUtf16;
}
