import { lstatSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Lock } from "./lock";

export const MAX_HISTORY_ENTRIES = 50;
const MAX_HISTORY_BYTES = 64 * 2 ** 20;

/** `NUMBER-SIZE.undo`. With its size in its name, one listing is all that it takes to bound the history. */
const ENTRY_NAME = /^(\d{1,15})-(\d+)\.undo$/;

interface Entry {
  name: string;
  number: number;
  sizeBytes: number;
}

/** Newest first. */
export function historyEntries({ folder }: Pick<Lock, "folder">): Entry[] {
  const entries = readdirSync(folder).flatMap((name) => {
    const match = ENTRY_NAME.exec(name);
    return match ? [{ name, number: Number(match[1]), sizeBytes: Number(match[2]) }] : [];
  });
  return entries.sort((a, b) => b.number - a.number);
}

/** Makes a record the newest entry, which stays whatever its size, and drops the oldest that no longer fit. */
export function addToHistory(lock: Lock, recordPath: string): void {
  const older = historyEntries(lock);
  const { size } = lstatSync(recordPath);
  let totalBytes = size;
  for (const [age, { name, sizeBytes }] of older.entries()) {
    totalBytes += sizeBytes;
    if (age + 1 >= MAX_HISTORY_ENTRIES || totalBytes > MAX_HISTORY_BYTES) dropFromHistory(lock, name);
  }
  renameSync(recordPath, join(lock.folder, `${(older[0]?.number ?? 0) + 1}-${size}.undo`));
}

export function dropFromHistory({ folder }: Lock, name: string): void {
  if (ENTRY_NAME.test(name)) rmSync(join(folder, name), { recursive: true, force: true });
}
