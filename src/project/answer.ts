/** What a client would have spent without booster. The ledger prices it; it is never shown to the agent. */
export type Credit =
  | { kind: "read"; path: string; hash: string; text: string }
  | { kind: "edit"; path: string; before: string; after: string };

export interface Answer<Data> {
  /** `no-match` and `refused` exit with 1; `refused` is also an error over MCP. */
  status: "done" | "no-match" | "refused";
  /** What `--json` prints. */
  data: Data;
  credits?: Credit[];
}
