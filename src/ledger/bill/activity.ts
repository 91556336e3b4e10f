/** What a call is for. booster's tools fall under the same heads as a client's own, so that runs can be compared. */
export type Activity = "search" | "read" | "edit" | "command" | "other tool";

const BY_TOOL: [RegExp, Activity][] = [
  [/^(Grep|Glob|LS|search_context|find_references|repo_map)$/, "search"],
  [/^(Read|smart_read|get_symbols|get_context)$/, "read"],
  [/^(Edit|MultiEdit|NotebookEdit|Write|apply_patch)$/, "edit"],
  [/^(edit_file|batch_edit|parse_markdown|apply_pattern|rename_symbol)$/, "edit"],
  [/^write_stdin$/, "command"],
];

const BY_COMMAND: [RegExp, Activity][] = [
  [/^(apply_patch|sed -i|cat ?>|cat <<\S+ >|booster (apply|rename))/, "edit"],
  [/^(rg|grep|git grep|git ls-files|find|fd|ls|tree|booster (search|grep|refs|map))\b/, "search"],
  [/^(cat|sed|head|tail|nl|booster (read|symbols|context))\b/, "read"],
];

/** Enough to hold a `cd` and the program after it. */
const COMMAND_START_CHARACTERS = 1000;

/** Clients put an MCP server's name, in one spelling or another, before its tool's. */
export function classifyTool(name: string): { activity: Activity; isBooster: boolean } {
  const tool = name.split("__").at(-1) ?? "";
  const activity = BY_TOOL.find(([pattern]) => pattern.test(tool))?.[1] ?? "other tool";
  return { activity, isBooster: name.startsWith("mcp__") && name.includes("booster__") };
}

/** A shell command goes by its first program, after any `cd`. */
export function classifyCommand(command: string): { activity: Activity; isBooster: boolean } {
  const start = command.slice(0, COMMAND_START_CHARACTERS).replace(/^\s*(cd [^;&\n]*(&&|;|\n)\s*)?/, "");
  const activity = BY_COMMAND.find(([pattern]) => pattern.test(start))?.[1] ?? "command";
  return { activity, isBooster: activity !== "command" && start.startsWith("booster ") };
}
