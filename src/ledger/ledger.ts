import { Database } from "bun:sqlite";
import { existsSync, mkdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Refusal, type Result, refuse } from "../base/refusal";
import { errorCode, systemRefusal } from "../workspace/system-error";
import { userFolder } from "../workspace/user-folder";
import type { Entry } from "./entry";
import { damaged, formatOf, migrate } from "./schema";

const IN_MEMORY = ":memory:";
const PATIENCE_MS = 2000;
const RETRY_PAUSE_MS = 5;

export function ledgerPath(): string {
  return join(userFolder(), "ledger.db");
}

/** The record of calls, shared by every server of the user's. The file is opened when it is first needed. */
export class Ledger {
  private database: Database | undefined;

  constructor(private readonly path = ledgerPath()) {}

  /** Adds entries in one transaction. It never waits: while another process writes, the refusal is `busy`. */
  append(entries: readonly Entry[]): Result<object> {
    return this.use((database) => {
      const write = database.transaction(() => {
        // Under the lock each time, since a newer booster may migrate the ledger while this one runs.
        const migrated = migrate(database);
        if (migrated.ok) for (const entry of entries) insert(database, entry);
        return migrated;
      });
      return write.immediate();
    });
  }

  /** Runs queries on one snapshot. */
  read<Value>(reader: (database: Database) => Value): Result<{ value: Value }> {
    return this.use((database) => {
      const read = database.transaction((): Result<{ value: Value }> => {
        const migrated = migrate(database);
        return migrated.ok ? { ok: true, value: reader(database) } : migrated;
      });
      return read();
    });
  }

  close(): void {
    this.database?.close();
    this.database = undefined;
  }

  private use<Value extends object>(work: (database: Database) => Result<Value>): Result<Value> {
    try {
      const opened = this.open();
      if (opened.ok) return work(opened.database);
      this.close();
      return opened;
    } catch (error) {
      this.close();
      return ledgerRefusal(error, this.path);
    }
  }

  private open(): Result<{ database: Database }> {
    if (this.database) return { ok: true, database: this.database };
    if (this.path !== IN_MEMORY) mkdirSync(dirname(this.path), { recursive: true, mode: 0o700 });
    this.database = new Database(this.path);
    const known = formatOf(this.database);
    if (!known.ok) return known;
    // Together these let a commit return without waiting for the disk, and still survive a power cut whole.
    this.database.run("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
    return { ok: true, database: this.database };
  }
}

/** Reads the user's ledger, or an empty one if nothing was ever recorded. */
export function readLedger<Value>(reader: (database: Database) => Value): Result<{ value: Value }> {
  const ledger = new Ledger(existsSync(ledgerPath()) ? ledgerPath() : IN_MEMORY);
  const read = patiently(() => ledger.read(reader));
  ledger.close();
  return read;
}

/** Whether the user's ledger is whole and takes entries. It is created if it is missing. */
export function checkLedger(): Result<object> {
  const ledger = new Ledger();
  const checked = patiently(() => {
    const read = ledger.read((database) => database.query("PRAGMA quick_check(1)").values()[0]?.[0]);
    if (!read.ok) return read;
    return read.value === "ok" ? ledger.append([]) : damaged(ledgerPath());
  });
  ledger.close();
  return checked;
}

/** Repeats an attempt for as long as the ledger is busy, within reason. */
export function patiently<Value extends object>(attempt: () => Result<Value>): Result<Value> {
  const deadline = performance.now() + PATIENCE_MS;
  for (;;) {
    const result = attempt();
    if (result.ok || result.code !== "busy" || performance.now() > deadline) return result;
    Bun.sleepSync(RETRY_PAUSE_MS * (1 + Math.random()));
  }
}

function insert(database: Database, entry: Entry): void {
  const { timeMs, project, tool, readCredit, editCredit, argumentTokens, replyTokens } = entry;
  const { lastInsertRowid } = database
    .query("INSERT INTO entries VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, 0)")
    .run(timeMs, project, tool, readCredit, editCredit, argumentTokens, replyTokens);
  for (const [path, savedTokens] of entry.files) {
    database.query("INSERT INTO files VALUES (?, ?, ?)").run(lastInsertRowid, path, savedTokens);
  }
}

function ledgerRefusal(error: unknown, path: string): Refusal {
  const code = errorCode(error) ?? "SQLITE_ERROR";
  if (!code.startsWith("SQLITE_")) return systemRefusal(error, path);
  if (/^SQLITE_(BUSY|PROTOCOL)/.test(code)) return refuse("busy", `Another program holds ${path}.`, "Try again.");
  if (/^SQLITE_(CORRUPT|NOTADB|ERROR)/.test(code)) return damaged(path);
  return refuse(
    "system",
    `${path} could not be used (${code}).`,
    "Check its permissions and the disk, or set BOOSTER_HOME.",
  );
}
