import { lstatSync, mkdirSync } from "node:fs";
import { join } from "node:path";
import { type Result, refuse } from "../../base/refusal";
import { LockFile } from "../lock-file";
import { STATE_FOLDER } from "../root";
import { openStateFolder } from "../state-folder";
import { systemRefusal } from "../system-error";

/** Under the root: the lock, the journal and the undo history. */
export const EDITS_FOLDER = `${STATE_FOLDER}/edits`;

const PATIENCE_MS = 30_000;
const LONGEST_PAUSE_MS = 8;

/** The right to write in a project, held while `withLock` runs its work. */
export interface Lock {
  root: string;
  folder: string;
  /**
   * Names the lock file's inode and the instant of its birth, which no clone, archive or copy can bring along.
   * Only a record that bears it was written here.
   */
  seal: string;
}

export async function withLock<Value extends object>(
  root: string,
  work: (lock: Lock) => Promise<Result<Value>> | Result<Value>,
): Promise<Result<Value>> {
  const state = openStateFolder(root);
  if (!state.ok) return state;
  const folder = join(root, EDITS_FOLDER);
  const file = join(folder, "lock");
  let lockFile: LockFile | undefined;
  try {
    if (!lstatSync(folder, { throwIfNoEntry: false })) mkdirSync(folder, { recursive: true });
    if (!lstatSync(folder).isDirectory()) {
      return refuse("bad-state", `${EDITS_FOLDER} is a link or a file, not a folder.`, "Remove it and try again.");
    }
    lockFile = new LockFile(file);
    if (!(await acquire(lockFile))) {
      const reason = `Another booster has been writing in this project for ${PATIENCE_MS / 1000} seconds.`;
      return refuse("busy", reason, "Try again, or end that process if it is stuck.");
    }
    const { ino, birthtimeNs, ctimeNs } = lstatSync(file, { bigint: true });
    return await work({ root, folder, seal: `${ino}-${birthtimeNs || ctimeNs}` });
  } catch (error) {
    return systemRefusal(error, EDITS_FOLDER);
  } finally {
    lockFile?.close();
  }
}

async function acquire(lockFile: LockFile): Promise<boolean> {
  const deadlineMs = performance.now() + PATIENCE_MS;
  while (!lockFile.tryToTake()) {
    if (performance.now() > deadlineMs) return false;
    await Bun.sleep(1 + Math.random() * LONGEST_PAUSE_MS);
  }
  return true;
}
