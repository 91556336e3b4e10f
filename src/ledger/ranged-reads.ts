import type { LineRange } from "../text/lines";
import { estimateTokens } from "../text/tokens";
import { MAX_READ_LINE_CHARACTERS } from "./baseline";

/** The median of the ranged reads in public transcripts of Claude Code; scripts/bench/gain.ts measures it. */
const USUAL_READ_LINES = 45;

/** What an agent without booster would have read, by range. It reads no line twice, even after an edit. */
export class RangedReads {
  private readonly linesRead = new Map<string, Set<number>>();

  /** The tokens of the lines in a range that were not read before. */
  take(path: string, lines: readonly string[], { startLine, endLine }: LineRange): number {
    const read = this.linesRead.getOrInsertComputed(path, () => new Set());
    const fresh: string[] = [];
    for (let line = startLine; line <= Math.min(endLine, lines.length); line++) {
      if (!read.has(line)) fresh.push(lines[line - 1]?.slice(0, MAX_READ_LINE_CHARACTERS) ?? "");
      read.add(line);
    }
    return estimateTokens(fresh.join("\n"));
  }
}

/** An agent that has found a definition with grep knows where it starts, and guesses its length. */
export function usualRead({ startLine, endLine }: LineRange): LineRange {
  return { startLine, endLine: Math.max(endLine, startLine + USUAL_READ_LINES - 1) };
}
