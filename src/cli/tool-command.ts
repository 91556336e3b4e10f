import type { ArgsDef } from "citty";
import { inputSchema } from "../tools/arguments";
import { callTool } from "../tools/call";
import type { Tool } from "../tools/tool";
import { type Command, JSON_FLAG, withProject } from "./command";
import { type ExitCode, fail, print, printJson, warn } from "./output";

interface Mirror<Data> {
  /** The tool's arguments that are given by position; the others become flags. */
  positionals: readonly string[];
  examples: readonly string[];
  /** Adds `--explain`, which prints this instead of the usual reply. */
  explain?: { description: string; render(data: Data): string };
}

/** The command that mirrors a tool, generated from the tool's definition. */
export function toolCommand<Input, Data>(
  tool: Tool<Input, Data>,
  { positionals, examples, explain }: Mirror<Data>,
): Command {
  const { properties, required = [] } = inputSchema(tool.input);
  const args: ArgsDef = {};
  for (const name of new Set([...positionals, ...Object.keys(properties)])) {
    const { type, description } = properties[name] ?? {};
    args[flagOf(name)] = positionals.includes(name)
      ? { type: "positional", description, required: required.includes(name) }
      : { type: type === "boolean" ? "boolean" : "string", description };
  }
  if (explain) args.explain = { type: "boolean", description: explain.description };
  return {
    summary: tool.summary,
    examples,
    args: { ...args, ...JSON_FLAG },
    repeatable: Object.keys(properties).filter((name) => properties[name]?.type === "array"),
    run({ args, lists }) {
      const given = Object.entries(properties).map(([name, { type }]) => [name, typed(lists[flagOf(name)], type)]);
      return runTool(tool, Object.fromEntries(given), args, args.explain ? explain?.render : undefined);
    },
  };
}

/** Calls a tool and prints its answer: as JSON, as `render` gives it, or as the tool does. */
export function runTool<Input, Data>(
  tool: Tool<Input, Data>,
  given: object,
  { root, json }: { root?: string; json?: unknown },
  render?: (data: Data) => string,
): Promise<ExitCode> {
  return withProject(root, async (project) => {
    const answer = await callTool(tool, given, project);
    if (!answer.ok) return fail(answer);
    if (json) printJson(answer.data);
    else (answer.status === "done" ? print : warn)(render?.(answer.data) ?? answer.text);
    return answer.status === "done" ? 0 : 1;
  });
}

function flagOf(argument: string): string {
  return argument.replaceAll("_", "-");
}

function typed(values: string[] | undefined, type: string | undefined): unknown {
  if (values === undefined || type === "array") return values;
  if (type === "boolean") return true;
  return type === "integer" || type === "number" ? Number(values[0]) : values[0];
}
