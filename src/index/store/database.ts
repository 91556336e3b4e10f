import { Database } from "bun:sqlite";
import { lstatSync, rmSync } from "node:fs";
import { join } from "node:path";
import { readAsset } from "../../base/assets";
import { modelIdentity } from "../../embed/current-model";
import { inspect } from "../../workspace/files/stamp";
import { STATE_FOLDER } from "../../workspace/root";
import { errorCode } from "../../workspace/system-error";
import { SCHEMA } from "./records";
import { IndexFault } from "./seal";

export const INDEX_PATH = `${STATE_FOLDER}/symbols.db`;

const COMPANIONS = ["-wal", "-shm", "-journal"];
const BUSY_TIMEOUT_MS = 5000;

/** A cache may lose its last commits in a power cut, so commits do not wait for the disk. */
const SETTINGS = `PRAGMA busy_timeout = ${BUSY_TIMEOUT_MS}; PRAGMA trusted_schema = OFF; PRAGMA synchronous = NORMAL`;

export interface Connection {
  database: Database;
  /** See `identityOf`. Undefined for an index in memory. */
  identity?: string;
}

/**
 * Names the database file by its inode and the instant of its birth. No clone, archive or copy can bring those along,
 * so an index that came with one is never believed.
 */
export function identityOf(root: string): string | undefined {
  const stats = inspect(join(root, INDEX_PATH));
  return stats?.isFile() ? `${stats.ino}-${stats.birthtimeMs}` : undefined;
}

/** The project's index, unless it is missing, damaged, foreign, or was written by another extractor or model. */
export function openExisting(root: string): Connection | undefined {
  const file = join(root, INDEX_PATH);
  const identity = identityOf(root);
  if (
    identity === undefined ||
    COMPANIONS.some((suffix) => lstatSync(file + suffix, { throwIfNoEntry: false })?.isFile() === false)
  )
    return undefined;
  let database: Database | undefined;
  try {
    database = new Database(file, { readwrite: true, strict: true });
    database.run(SETTINGS);
    const isPlain = database.query("SELECT 1 FROM sqlite_master WHERE type IN ('view', 'trigger')").get() === null;
    const stored = isPlain && database.query("SELECT value FROM meta WHERE name = 'format'").values()[0]?.[0];
    if (stored === format(identity)) return { database, identity };
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
  database?.close();
  return undefined;
}

/** Replaces whatever is there with an empty index. The caller holds the lock. */
export function createOnDisk(root: string): Connection {
  const file = join(root, INDEX_PATH);
  for (const suffix of [...COMPANIONS, ""]) rmSync(file + suffix, { recursive: true, force: true });
  const database = new Database(file, { strict: true });
  database.run(`PRAGMA auto_vacuum = INCREMENTAL; ${SETTINGS}; PRAGMA journal_mode = WAL`);
  const identity = identityOf(root);
  database.transaction(() => {
    database.run(SCHEMA);
    database.run("INSERT INTO meta VALUES ('format', ?)", [format(identity)]);
  })();
  return { database, identity };
}

export function createInMemory(): Connection {
  const database = new Database(":memory:", { strict: true });
  database.run(SCHEMA);
  return { database };
}

export function isDamage(error: unknown): boolean {
  const isPlainSqlError = error instanceof Error && error.name === "SQLiteError" && errorCode(error) === undefined;
  return (
    error instanceof IndexFault ||
    isPlainSqlError ||
    /^SQLITE_(CORRUPT|NOTADB|ERROR|CONSTRAINT|IOERR_SHORT_READ)/.test(errorCode(error) ?? "")
  );
}

/** Whether an error means that the index cannot be kept on this disk. */
export function isUnwritable(error: unknown): boolean {
  return /^(SQLITE_(FULL|READONLY|CANTOPEN|IOERR|PERM|NOLFS|PROTOCOL)|E(ACCES|PERM|ROFS|NOSPC|DQUOT|BUSY|FBIG))/.test(
    errorCode(error) ?? "",
  );
}

function format(identity: string | undefined): string {
  return [Buffer.from(readAsset("index-format")), modelIdentity(), identity].join(" ");
}
