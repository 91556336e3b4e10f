import type { Part } from "../languages/part";

/** Keys down to this depth are listed. Deeper ones are listed only to divide a long key. */
const LISTED_DEPTH = 1;
const UNDIVIDED_LINES = 40;
/** A longer key would be too vague a search result. Its members, or else blocks, stand for it. */
const MAX_KEY_LINES = 300;
const MAX_LISTED_KEYS = 300;

/**
 * The keys that make an outline. With every key, an outline would be longer than its file, and a table of data would
 * fill the index. So these have more than one line and lie in no list, and where they are too many the deepest go.
 */
export function listedKeys(keys: readonly Part[]): Set<Part> {
  /** At each depth, whether the members of the latest key are worth listing. */
  const divides: boolean[] = [];
  const listed = keys.filter(({ line, endLine, depth, isItem }) => {
    const lines = endLine - line + 1;
    const isReached = !isItem && (divides[depth - 1] ?? true);
    divides[depth] = isReached && (depth < LISTED_DEPTH || lines > UNDIVIDED_LINES);
    return isReached && lines > 1 && lines <= MAX_KEY_LINES;
  });
  const firstTooMany = listed.map(({ depth }) => depth).sort((a, b) => a - b)[MAX_LISTED_KEYS] ?? Infinity;
  return new Set(listed.filter(({ depth }) => depth < firstTooMany));
}
