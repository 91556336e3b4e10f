// The three model APIs that the clients speak, as far as a stand-in needs them.
import { valueAt } from "../../src/clients/config-format";

export interface ToolCall {
  name: string;
  input: object;
}

export interface Protocol {
  /** The tools that a request offers without a search step. */
  tools(body: unknown): unknown[];
  /** The parts of a request that the model reads, apart from the tools. */
  prompt(body: unknown): unknown;
  /** The events of an answer that makes these calls, or says "done" if there are none. */
  answer(calls: readonly ToolCall[]): object[];
}

/** What the stand-in reports for every answer, so that a reader of usage figures can be checked. */
export const USAGE = { input: 100, cached: 1000, output: 10 };

const listAt = (value: unknown, key: string): unknown[] => [valueAt(value, [key]) ?? []].flat();
const newId = () => crypto.randomUUID().replaceAll("-", "");

const ANTHROPIC: Protocol = {
  tools: (body) => listAt(body, "tools").filter((tool) => !valueAt(tool, ["defer_loading"])),
  prompt: (body) => [valueAt(body, ["system"]), valueAt(body, ["messages"])],
  answer(calls) {
    const usage = { input_tokens: USAGE.input, cache_read_input_tokens: USAGE.cached, output_tokens: USAGE.output };
    const blocks = calls.map(({ name, input }): object[] => [
      { type: "tool_use", id: `toolu_${newId()}`, name, input: {} },
      { type: "input_json_delta", partial_json: JSON.stringify(input) },
    ]);
    if (calls.length === 0)
      blocks.push([
        { type: "text", text: "" },
        { type: "text_delta", text: "done" },
      ]);
    const message = {
      id: `msg_${newId()}`,
      type: "message",
      role: "assistant",
      model: "claude-sonnet-4-6",
      content: [],
      usage,
    };
    return [
      { type: "message_start", message },
      ...blocks.flatMap(([content_block, delta], index) => [
        { type: "content_block_start", index, content_block },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: { stop_reason: calls.length > 0 ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
  },
};

const OPENAI: Protocol = {
  tools: (body) => [body, ...listAt(body, "input")].flatMap((it) => listAt(it, "tools")),
  prompt: (body) => [valueAt(body, ["instructions"]), listAt(body, "input").filter((it) => !valueAt(it, ["tools"]))],
  answer(calls) {
    // Codex's models call tools from JavaScript, through one tool named exec.
    const code = calls.map(({ name, input }) => `text(await tools.${name}(${JSON.stringify(input)}));`).join("\n");
    const item = code
      ? { type: "custom_tool_call", call_id: `call_${newId()}`, name: "exec", input: code }
      : { type: "message", id: `msg_${newId()}`, role: "assistant", content: [{ type: "output_text", text: "done" }] };
    const usage = {
      input_tokens: USAGE.input + USAGE.cached,
      input_tokens_details: { cached_tokens: USAGE.cached },
      output_tokens: USAGE.output,
      total_tokens: USAGE.input + USAGE.cached + USAGE.output,
    };
    return [
      { type: "response.output_item.done", item },
      { type: "response.completed", response: { id: `resp_${newId()}`, usage } },
    ];
  },
};

const GOOGLE: Protocol = {
  tools: (body) => listAt(body, "tools").flatMap((it) => listAt(it, "functionDeclarations")),
  prompt: (body) => [valueAt(body, ["systemInstruction"]), valueAt(body, ["contents"])],
  answer(calls) {
    const parts = calls.map(({ name, input }) => ({ functionCall: { name, args: input } }));
    const content = { role: "model", parts: parts.length > 0 ? parts : [{ text: "done" }] };
    return [{ candidates: [{ content, finishReason: "STOP" }] }];
  },
};

export function protocolAt(path: string): Protocol | undefined {
  if (path.endsWith("/messages")) return ANTHROPIC;
  if (path.endsWith("/responses")) return OPENAI;
  return path.endsWith(":streamGenerateContent") ? GOOGLE : undefined;
}
