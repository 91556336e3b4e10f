import type * as z from "zod/mini";
import type { Result } from "../base/refusal";
import type { Answer } from "../project/answer";
import type { Project, Surface } from "../project/project";

/** One definition serves the MCP server and the command line. `run` imports its implementation when called. */
export interface Tool<Input = unknown, Data = unknown> {
  name: string;
  /** Other names that it answers to, unlisted. */
  aliases?: readonly string[];
  summary: string;
  readOnly: boolean;
  /** Needed in most tasks, so a client loads it at once. It defers the others, where it can. */
  daily?: true;
  input: z.ZodMiniType<Input>;
  run(input: Input, project: Project): Promise<Result<Answer<Data>>>;
  render(data: Data, surface: Surface): string;
}

export function defineTool<Input, Data>(tool: Tool<Input, Data>): Tool<Input, Data> {
  return tool;
}
