import { lstatSync, readdirSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import type { Lock } from "./lock";

export const MAX_HISTORY_ENTRIES = 50;
const MAX_HISTORY_BYTES = 64 * 2 ** 20;

const ENTRY_NAME = /^(\d+)\.undo$/;

/** The names of the history's entries, newest first. */
export function historyEntries({ folder }: Lock): string[] {
  const names = readdirSync(folder).filter((name) => ENTRY_NAME.test(name));
  return names.sort((a, b) => Number(numberOf(b) - numberOf(a)));
}

/** Makes a record the newest entry, which stays whatever its size, and drops the oldest that no longer fit. */
export function addToHistory(lock: Lock, recordPath: string): void {
  const older = historyEntries(lock);
  let sizeBytes = lstatSync(recordPath).size;
  for (const [age, name] of older.entries()) {
    sizeBytes += lstatSync(join(lock.folder, name)).size;
    if (age + 1 >= MAX_HISTORY_ENTRIES || sizeBytes > MAX_HISTORY_BYTES) dropFromHistory(lock, name);
  }
  renameSync(recordPath, join(lock.folder, `${numberOf(older[0] ?? "") + 1n}.undo`));
}

export function dropFromHistory({ folder }: Lock, name: string): void {
  if (ENTRY_NAME.test(name)) rmSync(join(folder, name), { recursive: true, force: true });
}

function numberOf(name: string): bigint {
  return BigInt(ENTRY_NAME.exec(name)?.[1] ?? 0);
}
