import { diffArrays } from "diff";
import { splitLines } from "../text/lines";
import { estimateTokens } from "../text/tokens";

/** Where Claude Code's Read stops. Other clients stop sooner or about there. */
const MAX_READ_LINES = 2000;
const MAX_READ_TOKENS = 25_000;
export const MAX_READ_LINE_CHARACTERS = 2000;

/** A larger change would be slow to compare, and earns nothing. */
const MAX_CHANGED_LINES = 1000;

/** What a client's own tool would have shown of a file, leaving out the line numbers that it adds. */
export function wholeReadTokens(text: string): number {
  const lines = text.split("\n", MAX_READ_LINES).map((line) => line.slice(0, MAX_READ_LINE_CHARACTERS));
  return Math.min(MAX_READ_TOKENS, estimateTokens(lines.join("\n")));
}

/**
 * What the model would have written to make the same change by search and replace: each hunk's old and new lines,
 * and, twice, one line of context where the old lines do not place it. Never more than writing the file anew.
 */
export function searchReplaceTokens(before: string, after: string): number {
  const oldLines = splitLines(before);
  const parts = diffArrays(oldLines, splitLines(after), { maxEditLength: MAX_CHANGED_LINES });
  if (!parts) return before === "" ? estimateTokens(after) : 0;
  const occurrences = new Map<string, number>();
  for (const line of oldLines) occurrences.set(line, (occurrences.get(line) ?? 0) + 1);
  let tokens = 0;
  for (const [index, { added, removed, value }] of parts.entries()) {
    if (!added && !removed) continue;
    tokens += estimateTokens(value.join("\n"));
    const previous = parts[index - 1];
    const isPlaced = removed ? value.some((line) => occurrences.get(line) === 1) : previous?.removed;
    if (!isPlaced) tokens += 2 * estimateTokens(previous?.value.at(-1) ?? "");
  }
  return Math.min(tokens, estimateTokens(after));
}
