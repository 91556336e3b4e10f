import { Database } from "bun:sqlite";
import { expect, test } from "bun:test";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { scratchFolder } from "../../test/support/scratch";
import { gainReport } from "../cli/gain-report";
import { charge } from "./entry";
import { Ledger } from "./ledger";
import { formatOf, MIGRATIONS, migrate } from "./schema";
import { parseSince } from "./since";
import { summarise } from "./summary";

const EVERYTHING = { project: null, since: null, model: "sonnet", withHistory: false };

/** A ledger as the first release wrote it. Every later release has to read this. */
const FORMAT_1 = `
  PRAGMA application_id = 1112757324; PRAGMA user_version = 1;
  CREATE TABLE entries (id INTEGER PRIMARY KEY, time_ms INTEGER NOT NULL, project TEXT NOT NULL, tool TEXT NOT NULL,
    read_credit INTEGER NOT NULL, edit_credit INTEGER NOT NULL,
    argument_tokens INTEGER NOT NULL, reply_tokens INTEGER NOT NULL);
  CREATE INDEX entries_by_project ON entries (project, time_ms);
  CREATE TABLE files (entry INTEGER NOT NULL REFERENCES entries, path TEXT NOT NULL, saved_tokens INTEGER NOT NULL,
    PRIMARY KEY (entry, path)) WITHOUT ROWID;
  INSERT INTO entries VALUES (1, 1000, '/shop', 'tool list', 0, 0, 0, 1000),
    (2, 2000, '/shop', 'smart_read', 9000, 0, 100, 500), (3, 3000, '/it''s', 'edit_file', 0, 300, 100, 50);
  INSERT INTO files VALUES (2, 'cart.py', 8400), (3, 'a.py', 150);`;

function ledgerFile(sql) {
  const path = join(scratchFolder(), "ledger.db");
  using database = new Database(path);
  database.run(sql);
  return path;
}

function summaryOf(path, request = {}) {
  const ledger = new Ledger(path);
  const read = ledger.read((database) => summarise(database, { ...EVERYTHING, ...request }));
  ledger.close();
  return read.ok ? read.value : read;
}

test("a ledger of format 1 adds up, with written tokens at the output price", () => {
  expect(summaryOf(ledgerFile(FORMAT_1))).toMatchObject({
    calls: 2,
    server_runs: 1,
    baseline_tokens: 9300,
    spent_tokens: 1750,
    saved_tokens: 7550,
    saved_dollars: (7450 * 2 + 100 * 10) / 1e6,
    files: [{ project: "/shop", path: "cart.py", calls: 1, saved_tokens: 8400 }, { path: "a.py" }],
  });
});

test("its entries are kept as they were and marked as counted the old way, and new ones are not", () => {
  const path = ledgerFile(FORMAT_1);
  const ledger = new Ledger(path);
  expect(ledger.append([charge("/shop", "smart_read", 7)]).ok).toBe(true);
  ledger.close();
  const summary = summaryOf(path, { withHistory: true });
  expect(summary).toMatchObject({
    calls: 3,
    saved_tokens: 7543,
    old_method: { calls: 2, baseline_tokens: 9300, spent_tokens: 1750, saved_tokens: 7550 },
  });
  expect(summary.history.map(({ old_method }) => old_method)).toEqual([false, true, true, true]);
  expect(gainReport(summary)).toContain("which overstates: 2 calls.\n  Without those, the saving is -7 tokens.");
});

test("counts one project, or from one time on", () => {
  const path = ledgerFile(FORMAT_1);
  expect(summaryOf(path, { project: "/it's" })).toMatchObject({ calls: 1, saved_tokens: 150 });
  expect(summaryOf(path, { since: new Date(2000) })).toMatchObject({ calls: 2, server_runs: 0 });
});

test("a migration keeps every entry, and one that fails leaves no trace", () => {
  using database = new Database(ledgerFile(FORMAT_1));
  const next = [...MIGRATIONS, "ALTER TABLE entries ADD COLUMN client TEXT"];
  const upgrade = database.transaction((migrations) => migrate(database, migrations));
  expect(() => upgrade([...next, "DELETE FROM files; not SQL"])).toThrow();
  expect(formatOf(database)).toEqual({ ok: true, format: 1 });
  expect(upgrade(next).ok).toBe(true);
  expect(formatOf(database, next)).toEqual({ ok: true, format: next.length });
  expect(summarise(database, EVERYTHING)).toMatchObject({ saved_tokens: 7550, files: [{}, {}] });
});

function textFile() {
  const path = join(scratchFolder(), "ledger.db");
  writeFileSync(path, "not a database ".repeat(100));
  return path;
}

test.each([
  ["newer-ledger", () => ledgerFile(`${FORMAT_1} PRAGMA user_version = 99;`)],
  ["damaged-ledger", () => ledgerFile("CREATE TABLE recipes (name)")],
  ["damaged-ledger", textFile],
])("a %s is neither read nor written (%#)", (code, make) => {
  const path = make();
  const bytes = readFileSync(path);
  expect(new Ledger(path).append([charge("/shop", "smart_read", 1)])).toMatchObject({ code });
  expect(summaryOf(path)).toMatchObject({ code });
  expect(readFileSync(path)).toEqual(bytes);
});

test("a writer does not wait for another", () => {
  const path = ledgerFile(`PRAGMA journal_mode = WAL; ${FORMAT_1}`);
  expect(summaryOf(path).calls).toBe(2);
  using other = new Database(path);
  other.run("BEGIN IMMEDIATE");
  expect(new Ledger(path).append([charge("/shop", "smart_read", 1)])).toMatchObject({ code: "busy" });
  expect(summaryOf(path).calls).toBe(2);
});

test("--since reads spans and days", () => {
  const now = new Date(2026, 11, 25, 15);
  expect(parseSince("12h", now).since).toEqual(new Date(2026, 11, 25, 3));
  expect(parseSince("2w", now).since).toEqual(new Date(2026, 11, 11, 15));
  expect(parseSince("today", now).since).toEqual(new Date(2026, 11, 25));
  expect(parseSince("2026-02-01", now).since).toEqual(new Date(2026, 1, 1));
  for (const wrong of ["", "7", "3m", "2026-02-30", "01/02/2026"]) expect(parseSince(wrong, now).ok).toBe(false);
});
