import { Database } from "bun:sqlite";
import { accessSync, closeSync, constants, lstatSync, openSync, rmSync } from "node:fs";
import { fingerprint } from "./files/stamp";
import { errorCode } from "./system-error";

/** Opening a connection costs several times as much as locking, so each file's latest is kept while the file stays. */
const idle = new Map<string, { database: Database; stamp: number }>();

/** A lock between processes. An exclusive SQLite transaction works on every system, and dies with its process. */
export class LockFile {
  private readonly database: Database;
  private readonly stamp: number;

  /** Ours is always an empty file. Anything else came from elsewhere, and SQLite must not follow or read it. */
  constructor(private readonly file: string) {
    const stats = lstatSync(file, { throwIfNoEntry: false });
    const kept = idle.get(file);
    idle.delete(file);
    if (kept?.stamp === fingerprint(stats)) {
      this.database = kept.database;
      this.stamp = kept.stamp;
      return;
    }
    kept?.database.close();
    if (stats && (!stats.isFile() || stats.size > 0)) rmSync(file, { recursive: true, force: true });
    // SQLite would hide why it cannot create the file, and would open a forbidden one read-only, locking nothing.
    if (stats?.isFile() && stats.size === 0) accessSync(file, constants.W_OK);
    else closeSync(openSync(file, "a"));
    this.stamp = fingerprint(lstatSync(file));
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
    if (this.database.inTransaction) this.database.run("ROLLBACK");
    // Windows cannot remove a folder while a file in it is open.
    if (idle.has(this.file) || process.platform === "win32") this.database.close();
    else idle.set(this.file, { database: this.database, stamp: this.stamp });
  }
}
