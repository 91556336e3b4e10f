import { Database } from "bun:sqlite";
import { accessSync, closeSync, constants, lstatSync, openSync, rmSync } from "node:fs";
import { errorCode } from "./system-error";

/** A lock between processes. An exclusive SQLite transaction works on every system, and dies with its process. */
export class LockFile {
  private readonly database: Database;

  /** Ours is always an empty file. Anything else came from elsewhere, and SQLite must not follow or read it. */
  constructor(file: string) {
    const stats = lstatSync(file, { throwIfNoEntry: false });
    if (stats && (!stats.isFile() || stats.size > 0)) rmSync(file, { recursive: true, force: true });
    // SQLite would hide why it cannot create the file, and would open a forbidden one read-only, locking nothing.
    if (stats?.isFile() && stats.size === 0) accessSync(file, constants.W_OK);
    else closeSync(openSync(file, "a"));
    this.database = new Database(file);
  }

  /** False while someone else holds it. */
  tryToTake(): boolean {
    try {
      this.database.run("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
      return true;
    } catch (error) {
      if (errorCode(error)?.startsWith("SQLITE_BUSY")) return false;
      throw error;
    }
  }

  /** Releases the lock, if it was taken. */
  close(): void {
    this.database.close();
  }
}
