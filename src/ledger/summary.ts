import type { Database } from "bun:sqlite";
import { HOOK, TOOL_LIST } from "./entry";
import { DOLLARS_PER_MILLION, type PricedModel } from "./prices";

const TOP_FILES = 10;
const HISTORY_CALLS = 50;

export interface SummaryRequest {
  /** Null for every project. */
  project: string | null;
  since: Date | null;
  model: PricedModel;
  withHistory: boolean;
}

export interface Totals {
  calls: number;
  /** What the same work would have taken without booster, what it took, and the difference. */
  baseline_tokens: number;
  spent_tokens: number;
  saved_tokens: number;
}

/** What `booster gain --json` prints. */
export interface Summary extends Totals {
  project: string | null;
  since: string | null;
  server_runs: number;
  model: PricedModel;
  saved_dollars: number;
  /** The part of the totals that an earlier booster counted, against whole files. */
  old_method: Totals;
  tools: ({ tool: string } & Totals)[];
  days: ({ day: string } & Totals)[];
  projects: ({ project: string } & Totals)[];
  files: { project: string; path: string; calls: number; saved_tokens: number }[];
  history?: (HistoryRow & { old_method: boolean })[];
}

interface HistoryRow {
  time: string;
  project: string;
  tool: string;
  path: string | null;
  saved_tokens: number;
}

const CHOSEN = "(?1 IS NULL OR project = ?1) AND time_ms >= ?2";
const SAVED = "read_credit + edit_credit - argument_tokens - reply_tokens";
const TOTALS = `total(tool NOT IN ('${TOOL_LIST}', '${HOOK}')) AS calls,
  total(read_credit + edit_credit) AS baseline_tokens,
  total(argument_tokens + reply_tokens) AS spent_tokens,
  total(${SAVED}) AS saved_tokens`;

export function summarise(database: Database, { project, since, model, withHistory }: SummaryRequest): Summary {
  const rows = <Row>(sql: string) => database.query(sql).all(project, since?.getTime() ?? 0) as Row[];
  const totalsBy = <Row>(key: string, order: string) =>
    rows<Row>(`SELECT ${key}, ${TOTALS} FROM entries WHERE ${CHOSEN} GROUP BY 1 ORDER BY ${order}`);
  // An aggregate has exactly one row.
  const [{ read, written, ...totals }] = rows(
    `SELECT ${TOTALS}, total(tool = '${TOOL_LIST}') AS server_runs,
       total(read_credit - reply_tokens) AS read, total(edit_credit - argument_tokens) AS written
     FROM entries WHERE ${CHOSEN}`,
  ) as [Totals & { server_runs: number; read: number; written: number }];
  const [old_method] = rows(`SELECT ${TOTALS} FROM entries WHERE ${CHOSEN} AND is_old_method`) as [Totals];
  const price = DOLLARS_PER_MILLION[model];
  return {
    project,
    since: since?.toISOString() ?? null,
    ...totals,
    model,
    saved_dollars: Math.round((read * price.input + written * price.output) / 100) / 10_000,
    old_method,
    tools: totalsBy("tool", "saved_tokens DESC, tool"),
    days: totalsBy("date(time_ms / 1000, 'unixepoch', 'localtime') AS day", "day"),
    projects: totalsBy("project", "saved_tokens DESC, project"),
    files: rows(
      `SELECT project, path, count(*) AS calls, sum(saved_tokens) AS saved_tokens
       FROM files JOIN entries ON id = entry WHERE ${CHOSEN}
       GROUP BY project, path ORDER BY 4 DESC, project, path LIMIT ${TOP_FILES}`,
    ),
    ...(withHistory && {
      history: rows<HistoryRow & { old_method: number }>(
        `SELECT strftime('%Y-%m-%dT%H:%M:%SZ', time_ms / 1000, 'unixepoch') AS time, project, tool,
           (SELECT min(path) FROM files WHERE entry = id) AS path, ${SAVED} AS saved_tokens, is_old_method AS old_method
         FROM entries WHERE ${CHOSEN} ORDER BY time_ms DESC, id DESC LIMIT ${HISTORY_CALLS}`,
      ).map((row) => ({ ...row, old_method: row.old_method === 1 })),
    }),
  };
}
