import * as z from "zod/mini";
import { classifyCommand, classifyTool } from "./activity";
import {
  charactersIn,
  type TokenUsage,
  type Transcript,
  type TranscriptCall,
  type TranscriptReader,
  tokenCount,
} from "./transcript";

const text = z.catch(z.string(), "");

const usageSchema = z.object({
  input_tokens: tokenCount,
  cached_input_tokens: tokenCount,
  output_tokens: tokenCount,
  total_tokens: tokenCount,
});

const recordSchema = z.object({
  type: z.string(),
  timestamp: text,
  payload: z.object({
    type: text,
    id: text,
    session_id: text,
    cwd: text,
    turn_id: text,
    model: text,
    call_id: text,
    namespace: text,
    name: text,
    arguments: text,
    input: text,
    output: z.optional(z.unknown()),
    info: z.catch(z.optional(z.object({ total_token_usage: usageSchema, last_token_usage: usageSchema })), undefined),
  }),
});

/** Codex writes a reply's calls, then a `token_count` event, which it may repeat. */
export const readCodexTranscripts: TranscriptReader = async (records, isWanted) => {
  let transcript: Transcript | undefined;
  let context = { turn_id: "", model: "" };
  let totalTokens = 0;
  const calls = new Map<string, TranscriptCall>();
  const uncounted: TranscriptCall[] = [];
  for await (const unchecked of records) {
    const record = recordSchema.safeParse(unchecked).data;
    if (!record) continue;
    const { type, payload } = record;
    if (!transcript) {
      if (type !== "session_meta" || !isWanted(payload.cwd)) return [];
      transcript = { run: payload.session_id || payload.id, turns: [] };
    } else if (type === "turn_context") {
      context = payload;
    } else if (payload.type === "function_call" || payload.type === "custom_tool_call") {
      const given = payload.arguments || payload.input;
      const call = { ...classifyCall(payload.namespace, payload.name, given), characters: given.length };
      calls.set(payload.call_id, call);
      uncounted.push(call);
    } else if (payload.type.endsWith("_call_output")) {
      const answered = calls.get(payload.call_id);
      if (answered) answered.characters += charactersIn(payload.output);
    } else if (payload.info && payload.info.total_token_usage.total_tokens !== totalTokens) {
      totalTokens = payload.info.total_token_usage.total_tokens;
      transcript.turns.push({
        id: `${context.turn_id || transcript.run} ${totalTokens}`,
        timeMs: Date.parse(record.timestamp) || 0,
        model: context.model,
        usage: usageOf(payload.info.last_token_usage),
        calls: uncounted.splice(0),
      });
    }
  }
  return transcript ? [transcript] : [];
};

/** `exec` takes a script, and goes by the first tool that the script calls. */
function classifyCall(namespace: string, name: string, given: string): Omit<TranscriptCall, "characters"> {
  const inScript = name === "exec" ? [...given.matchAll(/\btools\.(\w+)/g)].map(([, tool = ""]) => tool) : [];
  const tool = inScript[0] ?? (namespace ? `${namespace}__${name}` : name);
  // The command follows its key, or the flag of the shell that runs it.
  const start =
    /^(exec_command|shell|shell_command)$/.test(tool) &&
    /\b(?:cmd|command)"?: ?(?:\["\w+", ?"-l?c", ?|\[)?["'`]/.exec(given);
  const kind = start ? classifyCommand(given.slice(start.index + start[0].length)) : classifyTool(tool);
  return { ...kind, isBooster: kind.isBooster || inScript.some((it) => classifyTool(it).isBooster) };
}

/** Its input counts the cached tokens too, and its output the reasoning. */
function usageOf({ input_tokens, cached_input_tokens, output_tokens }: z.infer<typeof usageSchema>): TokenUsage {
  const cacheRead = Math.min(cached_input_tokens, input_tokens);
  return { input: input_tokens - cacheRead, cacheRead, cacheWrite: 0, hourCacheWrite: 0, output: output_tokens };
}
