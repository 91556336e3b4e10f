import type { Tool as ListedTool } from "@modelcontextprotocol/sdk/types.js";
import { type Result, refuse } from "../base/refusal";
import { inputSchema } from "../tools/arguments";
import { TOOLS } from "../tools/catalog";
import type { Tool } from "../tools/tool";
import type { Caller } from "./caller";

const DAILY = "daily";
const REST = "rest";
const ALWAYS_LOAD = "anthropic/alwaysLoad";

/** The tools that a server offers, and those of them that a client should load before the agent asks. */
export interface ToolOffer {
  tools: readonly Tool[];
  loaded: readonly Tool[];
}

/** `names` are tools' names, `daily` for those so marked, or `rest`. Tools that the user names are loaded at once. */
export function chooseTools(names: readonly string[] | undefined, readOnly: boolean): Result<ToolOffer> {
  const allowed = TOOLS.filter((tool) => tool.readOnly || !readOnly);
  if (!names) return { ok: true, tools: allowed, loaded: allowed.filter((tool) => tool.daily) };
  const known = [DAILY, REST, ...TOOLS.map(({ name }) => name)];
  const unknown = names.find((name) => !known.includes(name));
  if (unknown !== undefined)
    return refuse("usage", `There is no tool "${unknown}".`, `Choose from ${known.join(", ")}.`);
  const tools = allowed.filter((tool) => names.includes(tool.name) || names.includes(tool.daily ? DAILY : REST));
  if (tools.length > 0) return { ok: true, tools, loaded: tools };
  return refuse("usage", "--read-only leaves none of these tools.", "Name a tool that only reads.");
}

export function listTools({ tools, loaded }: ToolOffer, caller: Caller): ListedTool[] {
  return tools.map((tool) => ({
    name: tool.name,
    description: tool.summary,
    inputSchema: { ...inputSchema(tool.input) },
    // The protocol's defaults are true of a tool that edits: it may destroy, and a repeat may change more.
    annotations: { ...(tool.readOnly && { readOnlyHint: true }), openWorldHint: false },
    // No other client reads this key.
    ...(caller.id === "claude" && { _meta: { [ALWAYS_LOAD]: loaded.includes(tool) } }),
  }));
}

export function isDeferred(tool: ListedTool): boolean {
  return tool._meta?.[ALWAYS_LOAD] === false;
}
