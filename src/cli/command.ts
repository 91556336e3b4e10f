import type { ArgsDef, ParsedArgs } from "citty";
import { Project } from "../project/project";
import { findRoot } from "../workspace/root";
import { showIndexing } from "./indexing-progress";
import { type ExitCode, fail } from "./output";

export interface Invocation<Args extends ArgsDef> {
  args: ParsedArgs<Args> & { root?: string };
  /** Every value of each `repeatable` flag or positional. */
  lists: Record<string, string[] | undefined>;
}

/** Arguments are described in citty's terms. Every command also takes `--root` and `--help`. */
export interface Command<Args extends ArgsDef = ArgsDef> {
  summary: string;
  examples: readonly string[];
  args: Args;
  /** Flags that may be given more than once, or the last positional if it takes the rest. */
  repeatable?: readonly string[];
  run(call: Invocation<Args>): Promise<ExitCode>;
}

export function defineCommand<const Args extends ArgsDef>(command: Command<Args>): Command {
  return command as unknown as Command;
}

export const JSON_FLAG = { json: { type: "boolean", description: "Print the result as JSON" } } as const;

/** Opens the project that a command was run in, and closes it afterwards. */
export async function withProject(
  givenRoot: string | undefined,
  work: (project: Project) => Promise<ExitCode>,
): Promise<ExitCode> {
  const found = findRoot(process.cwd(), givenRoot);
  if (!found.ok) return fail(found);
  const project = new Project(found.root, "cli", showIndexing);
  try {
    return await work(project);
  } finally {
    await project.close();
  }
}
