import type * as z from "zod/mini";
import type { Result } from "../text/refusal";
import type { Project, Surface } from "./project";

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

/** One definition serves the MCP server and the command line. `run` imports its implementation when called. */
export interface Tool<Input = unknown, Data = unknown> {
  name: string;
  /** Other names that it answers to, unlisted. */
  aliases?: readonly string[];
  summary: string;
  readOnly: boolean;
  input: z.ZodMiniType<Input>;
  run(input: Input, project: Project): Promise<Result<Answer<Data>>>;
  render(data: Data, surface: Surface): string;
}

export function defineTool<Input, Data>(tool: Tool<Input, Data>): Tool<Input, Data> {
  return tool;
}
