import type { LineRange } from "../text/lines";
import { MAX_READ_LINE_CHARACTERS } from "./baseline";

/** The median of the ranged reads in public transcripts of Claude Code; scripts/bench/gain.ts measures it. */
const USUAL_READ_LINES = 45;

/** What an agent without booster would have read, by range. It reads no line twice, even after an edit. */
export class RangedReads {
  private readonly linesRead = new Map<string, Set<number>>();

  has(path: string, { startLine, endLine }: LineRange): boolean {
    const read = this.linesRead.get(path);
    for (let line = startLine; line <= endLine; line++) if (!read?.has(line)) return false;
    return true;
  }

  /** The lines of a range that were not read before. */
  take(path: string, lines: readonly string[], { startLine, endLine }: LineRange): { line: number; text: string }[] {
    const read = this.linesRead.getOrInsertComputed(path, () => new Set());
    const fresh = [];
    for (let line = startLine; line <= Math.min(endLine, lines.length); line++) {
      if (!read.has(line)) fresh.push({ line, text: lines[line - 1]?.slice(0, MAX_READ_LINE_CHARACTERS) ?? "" });
      read.add(line);
    }
    return fresh;
  }
}

/** An agent that has found a definition with grep knows where it starts, and guesses its length. */
export function usualRead({ startLine, endLine }: LineRange): LineRange {
  return { startLine, endLine: Math.max(endLine, startLine + USUAL_READ_LINES - 1) };
}
