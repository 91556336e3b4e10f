import { Database } from "bun:sqlite";
import { accessSync, closeSync, constants, lstatSync, mkdirSync, openSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Result, refuse } from "../../text/refusal";
import { STATE_FOLDER } from "../root";
import { openStateFolder } from "../state-folder";
import { errorCode, systemRefusal } from "../system-error";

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

/** An exclusive SQLite transaction is the lock: it works on every system, and dies with its process. */
export async function withLock<Value extends object>(
  root: string,
  work: (lock: Lock) => Promise<Result<Value>> | Result<Value>,
): Promise<Result<Value>> {
  const state = openStateFolder(root);
  if (!state.ok) return state;
  const folder = join(root, EDITS_FOLDER);
  const file = join(folder, "lock");
  let database: Database | undefined;
  try {
    if (!lstatSync(folder, { throwIfNoEntry: false })) mkdirSync(folder, { recursive: true });
    if (!lstatSync(folder).isDirectory()) {
      return refuse("bad-state", `${EDITS_FOLDER} is a link or a file, not a folder.`, "Remove it and try again.");
    }
    database = openLockFile(file);
    if (!(await acquire(database))) {
      const reason = `Another booster has been writing in this project for ${PATIENCE_MS / 1000} seconds.`;
      return refuse("busy", reason, "Try again, or end that process if it is stuck.");
    }
    const { ino, birthtimeNs, ctimeNs } = lstatSync(file, { bigint: true });
    return await work({ root, folder, seal: `${ino}-${birthtimeNs || ctimeNs}` });
  } catch (error) {
    return systemRefusal(error, EDITS_FOLDER);
  } finally {
    database?.close();
  }
}

/** Ours is always an empty file. Anything else came from elsewhere, and SQLite must not follow or read it. */
function openLockFile(file: string): Database {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (stats && (!stats.isFile() || stats.size > 0)) rmSync(file, { recursive: true, force: true });
  // SQLite would hide why it cannot create the file, and would open a forbidden one read-only, locking nothing.
  if (stats?.isFile() && stats.size === 0) accessSync(file, constants.W_OK);
  else closeSync(openSync(file, "a"));
  return new Database(file);
}

async function acquire(database: Database): Promise<boolean> {
  const deadlineMs = performance.now() + PATIENCE_MS;
  while (performance.now() < deadlineMs) {
    try {
      database.run("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
      return true;
    } catch (error) {
      if (!errorCode(error)?.startsWith("SQLITE_BUSY")) throw error;
    }
    await Bun.sleep(1 + Math.random() * LONGEST_PAUSE_MS);
  }
  return false;
}
