import type { Database } from "bun:sqlite";
import { type Result, refuse } from "../base/refusal";

/** "BSTL": tells a ledger from any other SQLite file. */
const APPLICATION_ID = 0x4253544c;

/** Step n takes a ledger from format n to n + 1. A released step never changes: add another. */
export const MIGRATIONS: readonly string[] = [
  `CREATE TABLE entries (
     id INTEGER PRIMARY KEY,
     time_ms INTEGER NOT NULL,
     project TEXT NOT NULL,
     tool TEXT NOT NULL,
     read_credit INTEGER NOT NULL,
     edit_credit INTEGER NOT NULL,
     argument_tokens INTEGER NOT NULL,
     reply_tokens INTEGER NOT NULL
   );
   CREATE INDEX entries_by_project ON entries (project, time_ms);
   CREATE TABLE files (
     entry INTEGER NOT NULL REFERENCES entries,
     path TEXT NOT NULL,
     saved_tokens INTEGER NOT NULL,
     PRIMARY KEY (entry, path)
   ) WITHOUT ROWID;`,
  // Format 1 credited a read with its whole file.
  "ALTER TABLE entries ADD COLUMN is_old_method INTEGER NOT NULL DEFAULT 1",
];

/** The format of a ledger that this program can use; 0 for an empty file. */
export function formatOf(database: Database, migrations = MIGRATIONS): Result<{ format: number }> {
  const [format = 0, application, tables] = database
    .query(
      `SELECT user_version, application_id, (SELECT count(*) FROM sqlite_master)
       FROM pragma_user_version, pragma_application_id`,
    )
    .values()[0] as number[];
  if (application !== APPLICATION_ID && tables !== 0) return damaged(database.filename);
  if (format <= migrations.length) return { ok: true, format };
  const reason = `${database.filename} has format ${format}, and this booster knows formats up to ${migrations.length}.`;
  return refuse("newer-ledger", reason, "Upgrade booster; until then this version records nothing.");
}

/** Brings a ledger to the latest format. Call it in a write transaction, so that a failed step leaves no trace. */
export function migrate(database: Database, migrations = MIGRATIONS): Result<object> {
  const found = formatOf(database, migrations);
  if (!found.ok || found.format === migrations.length) return found;
  for (const step of migrations.slice(found.format)) database.run(step);
  database.run(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${migrations.length}`);
  return { ok: true };
}

export function damaged(path: string) {
  return refuse("damaged-ledger", `${path} is damaged, or is not a ledger.`, "Move it aside to start a new one.");
}
