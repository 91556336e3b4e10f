import { garbageCollector } from "../base/garbage";
import type { Facts } from "./facts/facts";

/** About what facts take for each character that was parsed. They also keep their file's text alive. */
const BYTES_A_CHARACTER = 30;
const MAX_BYTES = 40 * 2 ** 20;

/** Reading facts leaves many times their size in garbage. */
const doneWith = garbageCollector(400_000);

/** The oldest entry is the first. */
const entries = new Map<string, { facts: Facts | undefined; sizeBytes: number }>();
let totalBytes = 0;

/** Keeps the facts that were used last. The key must hold the hash of the file's content, so that none is ever stale. */
export function cachedFacts(
  key: string,
  parsedCharacters: number,
  fileCharacters: number,
  read: () => Facts | undefined,
) {
  if (!entries.has(key)) doneWith(parsedCharacters);
  const entry = entries.get(key) ?? { facts: read(), sizeBytes: BYTES_A_CHARACTER * parsedCharacters + fileCharacters };
  if (!entries.delete(key)) totalBytes += entry.sizeBytes;
  entries.set(key, entry);
  for (const [oldest, { sizeBytes }] of entries) {
    if (totalBytes <= MAX_BYTES) break;
    entries.delete(oldest);
    totalBytes -= sizeBytes;
  }
  return entry.facts;
}
