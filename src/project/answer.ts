import type { LineRange } from "../text/lines";

/** Lines that a reply shows of one file. A reply gives one of these for each file, the best first. */
export interface ReadCredit {
  kind: "read";
  path: string;
  /** The whole file. */
  lines: readonly string[];
  /** The best first. */
  shown: readonly LineRange[];
  /**
   * How they were asked for. `lines`: by number, as a whole file or as matches of a pattern, so a client's own tools
   * would have shown the same. `name`: as a symbol. `task`: booster chose them.
   */
  by: "lines" | "name" | "task";
}

/** What a client would have spent without booster. The ledger prices it; it is never shown to the agent. */
export type Credit = ReadCredit | { kind: "edit"; path: string; before: string; after: string };

export interface Answer<Data> {
  /** `no-match` and `refused` exit with 1; `refused` is also an error over MCP. */
  status: "done" | "no-match" | "refused";
  /** What `--json` prints. */
  data: Data;
  credits?: Credit[];
}

/** The credit for excerpts of one file, given as replies and `--json` have them. */
export function readCredit(
  { path, lines }: { path: string; lines: readonly string[] },
  excerpts: readonly { start_line: number; end_line: number }[],
  by: ReadCredit["by"],
): ReadCredit {
  const shown = excerpts.map(({ start_line, end_line }) => ({ startLine: start_line, endLine: end_line }));
  return { kind: "read", path, lines, shown, by };
}
