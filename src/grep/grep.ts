// Counts the lines that match patterns, in every file of a project as it is now.
import { join } from "node:path";
import type { Snapshot } from "../index/snapshot";
import { readSource } from "../workspace/source-file";
import type { GrepPattern } from "./pattern";

export interface GrepResult {
  /** For each pattern, how many lines match in each file that has any. */
  counts: Map<string, number>[];
  /** The files that could not be read, as they are too large or not permitted. */
  unread: string[];
  /** How many files were left when time ran out. */
  unreached: number;
}

/** Well within the time that clients wait for a tool. */
const TIME_LIMIT_MS = 20_000;

/** `paths` may hold files that the snapshot lacks. Those are always read. */
export function grep(snapshot: Snapshot, paths: readonly string[], patterns: readonly GrepPattern[]): GrepResult {
  const result: GrepResult = { counts: patterns.map(() => new Map()), unread: [], unreached: 0 };
  const deadlineMs = performance.now() + TIME_LIMIT_MS;
  for (const [number, path] of paths.entries()) {
    const indexed = snapshot.files.get(path);
    const trigrams = indexed && snapshot.trigrams(indexed);
    if (trigrams && !patterns.some((pattern) => pattern.mayMatch(trigrams))) continue;
    if (performance.now() > deadlineMs) return { ...result, unreached: paths.length - number };
    const file = readSource({ root: snapshot.root, path, absolutePath: join(snapshot.root, path) });
    if (!file.ok) {
      if (file.code === "too-large" || file.code === "denied") result.unread.push(path);
      continue;
    }
    for (const [at, pattern] of patterns.entries()) {
      const { length } = !trigrams || pattern.mayMatch(trigrams) ? pattern.matches(file.text) : [];
      if (length > 0) result.counts[at]?.set(path, length);
    }
  }
  return result;
}
