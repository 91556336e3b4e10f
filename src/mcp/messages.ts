import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { describeRefusal, type Result } from "../base/refusal";
import { isWithinReplyLimit, mostThatFit } from "../reply/room";

/** Text only: given `structuredContent` as well, some clients hide the text. */
export function toolResult(answer: Result<{ status: string; text: string }>): CallToolResult {
  const text = bounded(answer.ok ? answer.text : describeRefusal(answer)).toWellFormed();
  const isError = !answer.ok || answer.status === "refused";
  return { content: [{ type: "text", text }], ...(isError && { isError }) };
}

/** Tools keep under the limit themselves, since they know how to ask for the rest. This is the backstop. */
function bounded(text: string): string {
  if (isWithinReplyLimit(text)) return text;
  const cutAt = (length: number) =>
    `${text.slice(0, length).toWellFormed()}\n[${text.length - length} more characters were cut. Ask for less at once.]`;
  return cutAt(mostThatFit(text.length, (length) => isWithinReplyLimit(cutAt(length))));
}
