import * as z from "zod/mini";
import { classifyCommand, classifyTool } from "./activity";
import {
  charactersIn,
  type TokenUsage,
  type Transcript,
  type TranscriptCall,
  type TranscriptReader,
  type Turn,
  tokenCount,
} from "./transcript";

const text = z.catch(z.string(), "");

const blockSchema = z.object({
  type: text,
  id: text,
  name: text,
  input: z.catch(z.record(z.string(), z.unknown()), {}),
  tool_use_id: text,
  content: z.optional(z.unknown()),
});

const usageSchema = z.object({
  input_tokens: tokenCount,
  cache_read_input_tokens: tokenCount,
  cache_creation_input_tokens: tokenCount,
  cache_creation: z.catch(z.optional(z.object({ ephemeral_1h_input_tokens: tokenCount })), undefined),
  output_tokens: tokenCount,
});

const recordSchema = z.object({
  sessionId: z.string(),
  cwd: z.string(),
  agentId: text,
  requestId: text,
  timestamp: text,
  message: z.object({
    id: text,
    model: text,
    content: z.catch(z.array(blockSchema), []),
    usage: z.optional(usageSchema),
  }),
});

/** Claude Code writes a record for each block of a reply, and repeats the usage so far in each. */
export const readClaudeTranscripts: TranscriptReader = async (records, isWanted) => {
  const byAgent = new Map<string, Transcript>();
  const turns = new Map<string, Turn>();
  const calls = new Map<string, TranscriptCall>();
  for await (const unchecked of records) {
    const record = recordSchema.safeParse(unchecked).data;
    if (!record) continue;
    if (byAgent.size === 0 && !isWanted(record.cwd)) return [];
    const transcript = byAgent.getOrInsert(record.agentId, { run: record.sessionId, turns: [] });
    const { message } = record;
    const id = `${message.id} ${record.requestId}`;
    // An error that the client shows as a reply has the model `<synthetic>`.
    if (message.usage && !message.model.startsWith("<")) {
      const turn = turns.get(id) ?? {
        id,
        timeMs: Date.parse(record.timestamp) || 0,
        model: message.model,
        usage: usageOf(message.usage),
        calls: [],
      };
      turn.usage.output = Math.max(turn.usage.output, message.usage.output_tokens);
      if (!turns.has(id)) transcript.turns.push(turn);
      turns.set(id, turn);
    }
    for (const block of message.content) {
      const answered = calls.get(block.tool_use_id);
      if (block.type === "tool_result" && answered) answered.characters += charactersIn(block.content);
      if (block.type !== "tool_use" || calls.has(block.id)) continue;
      const { command } = block.input;
      const kind =
        block.name === "Bash" && typeof command === "string" ? classifyCommand(command) : classifyTool(block.name);
      const call = { ...kind, characters: charactersIn(block.input) };
      calls.set(block.id, call);
      turns.get(id)?.calls.push(call);
    }
  }
  return [...byAgent.values()];
};

function usageOf(usage: z.infer<typeof usageSchema>): TokenUsage {
  const written = usage.cache_creation_input_tokens;
  const hourCacheWrite = Math.min(written, usage.cache_creation?.ephemeral_1h_input_tokens ?? 0);
  return {
    input: usage.input_tokens,
    cacheRead: usage.cache_read_input_tokens,
    cacheWrite: written - hourCacheWrite,
    hourCacheWrite,
    output: usage.output_tokens,
  };
}
