import type { CallToolResult, Tool as ListedTool } from "@modelcontextprotocol/sdk/types.js";
import { MAX_REPLY_CHARACTERS } from "../base/limits";
import { describeRefusal, type Result } from "../base/refusal";
import { inputSchema } from "../tools/arguments";
import type { Tool } from "../tools/tool";

export function listing(tool: Tool): ListedTool {
  return {
    name: tool.name,
    description: tool.summary,
    inputSchema: { ...inputSchema(tool.input) },
    ...(tool.readOnly && { annotations: { readOnlyHint: true } }),
  };
}

/** Text only: given `structuredContent` as well, some clients hide the text. */
export function toolResult(answer: Result<{ status: string; text: string }>): CallToolResult {
  const text = bounded(answer.ok ? answer.text : describeRefusal(answer));
  const isError = !answer.ok || answer.status === "refused";
  return { content: [{ type: "text", text }], ...(isError && { isError }) };
}

/** Tools keep under the limit themselves, since they know how to ask for the rest. This is the backstop. */
function bounded(text: string): string {
  const excess = text.length - MAX_REPLY_CHARACTERS;
  if (excess <= 0) return text;
  return `${text.slice(0, MAX_REPLY_CHARACTERS).toWellFormed()}\n[${excess} more characters were cut. Ask for less at once.]`;
}
