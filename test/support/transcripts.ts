// Records in the shapes that Claude Code 2.1.358 and Codex 0.177.3 write, less the fields that booster does not read.
const timestamp = "2026-12-01T10:00:00.000Z";

export const jsonl = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join("");

/** A turn is `[cached, written, output, ...calls]`, and a call `[name, input, result]`. */
export function claudeRecords(cwd, sessionId, turns, extra = {}) {
  const common = { cwd, sessionId, timestamp, ...extra };
  return turns.flatMap(([cached, written, output, ...calls], n) => {
    const id = `${sessionId}${extra.agentId ?? ""}-${n}`;
    const reply = (output_tokens, block) => ({
      ...common,
      requestId: id,
      message: {
        id,
        model: "claude-sonnet-4-5-20250929",
        content: [block],
        usage: {
          input_tokens: 0,
          cache_read_input_tokens: cached,
          cache_creation_input_tokens: written,
          output_tokens,
        },
      },
    });
    return [
      reply(calls.length > 0 ? 0 : output, { type: "text", text: "confidential" }),
      ...calls.flatMap(([name, input, content = ""], call) => [
        reply(output, { type: "tool_use", id: `${id}-${call}`, name, input }),
        { ...common, message: { content: [{ type: "tool_result", tool_use_id: `${id}-${call}`, content }] } },
      ]),
    ];
  });
}

/** A turn is `[input, cached, output, ...calls]`, and a call the payload of its record. */
export function codexRecords(cwd, id, turns) {
  const record = (type, payload) => ({ timestamp, type, payload });
  let total_tokens = 0;
  return [
    record("session_meta", { id, cwd }),
    record("turn_context", { turn_id: id, model: "gpt-6.3-astra" }),
    record("event_msg", { type: "token_count", info: null }),
    ...turns.flatMap(([input_tokens, cached_input_tokens, output_tokens, ...calls]) => {
      total_tokens += input_tokens + output_tokens;
      const last_token_usage = { input_tokens, cached_input_tokens, output_tokens };
      const count = record("event_msg", {
        type: "token_count",
        info: { total_token_usage: { total_tokens }, last_token_usage },
      });
      return [...calls.map((call) => record("response_item", { type: "function_call", ...call })), count, count];
    }),
  ];
}
