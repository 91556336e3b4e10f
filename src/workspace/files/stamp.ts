import { lstatSync, type Stats } from "node:fs";

/** Size, mtime, ctime and inode folded into one number. While it stays the same, so does the file. */
export type Stamp = number;

/**
 * The stamp of something that changed so recently that it could change again within one tick of the file system's
 * clock. It vouches for nothing: the content has to be looked at.
 */
export const UNSETTLED: Stamp = 0;

const SETTLING_MS = 2000;
const CLOCK_RANGE = 2 ** 20;
const fields = new Float64Array(4);

export function stampOf(stats: Stats): Stamp {
  const nowMs = Date.now();
  const isRecent = nowMs - stats.ctimeMs < SETTLING_MS || Math.abs(nowMs - stats.mtimeMs) < SETTLING_MS;
  return isRecent ? UNSETTLED : fingerprint(stats);
}

export function isUnchanged(before: Stamp | undefined, now: Stamp): boolean {
  return now !== UNSETTLED && now === before;
}

/** A stamp with no allowance for the clock, for files that are only ever replaced whole. */
export function fingerprint(stats: Stats | undefined): number {
  if (!stats) return -1;
  fields[0] = stats.size;
  fields[1] = stats.mtimeMs;
  fields[2] = stats.ctimeMs;
  fields[3] = stats.ino;
  // A hash of 64 bits would be a BigInt, which costs as much as the rest of a check.
  return 1 + Bun.hash.xxHash32(fields) * CLOCK_RANGE + (Math.abs(Math.floor(stats.ctimeMs)) % CLOCK_RANGE);
}

/** What is at a path, a link not followed, or undefined when that cannot be told. */
export function inspect(absolutePath: string): Stats | undefined {
  try {
    return lstatSync(absolutePath);
  } catch {
    return undefined;
  }
}
