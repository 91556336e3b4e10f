// Measures, on a folder of Claude Code's transcripts, the two figures that `gain` rests on: how many lines a ranged
// read takes, and how many of Claude's tokens there are to an estimated one. Then prints the folder's bill.
// Usage: bun scripts/bench/gain.ts FOLDER
// Public transcripts: "cases/SWEContextBench Lite Past Experience" in the repository jiayuanz3/SWEContextBench.
import * as z from "zod/mini";
import { billReport } from "../../src/cli/bill-report";
import { readBill } from "../../src/ledger/bill/bill";
import { readClaudeTranscripts } from "../../src/ledger/bill/claude";
import { jsonLines } from "../../src/ledger/bill/json-lines";
import { transcriptFiles } from "../../src/ledger/bill/stores";
import type { TokenUsage } from "../../src/ledger/bill/transcript";
import { estimateTokens } from "../../src/text/tokens";

/** In a shorter result, the framing that the model is given would weigh too much. */
const MIN_RESULT_CHARACTERS = 3000;

const blockSchema = z.object({
  name: z.optional(z.string()),
  input: z.optional(z.object({ limit: z.optional(z.number()) })),
  content: z.catch(z.string(), ""),
});
const recordSchema = z.object({
  requestId: z.optional(z.string()),
  message: z.object({ id: z.optional(z.string()), content: z.array(blockSchema) }),
});

const [folder] = process.argv.slice(2);
if (!folder) throw new Error("Give a folder of transcripts.");
const store = { client: "Claude Code", folders: [folder], read: readClaudeTranscripts };
const contextOf = (usage: TokenUsage) => usage.input + usage.cacheRead + usage.cacheWrite + usage.hourCacheWrite;
const limits: number[] = [];
const tokens = { results: 0, real: 0, estimated: 0 };

for (const path of transcriptFiles(store, 0)) {
  const records = await Array.fromAsync(jsonLines(path));
  const results = new Map<string, string>();
  let turn = "";
  for (const { message, requestId } of records.flatMap((it) => recordSchema.safeParse(it).data ?? [])) {
    if (message.id) turn = `${message.id} ${requestId}`;
    for (const { name, input, content } of message.content) {
      if (name === "Read" && input?.limit) limits.push(input.limit);
      results.set(turn, (results.get(turn) ?? "") + content);
    }
  }
  for (const { turns } of await readClaudeTranscripts(records, () => true)) {
    for (const [index, { id, usage }] of turns.entries()) {
      const [result = "", next] = [results.get(id), turns[index + 1]];
      if (!next || result.length < MIN_RESULT_CHARACTERS || contextOf(next.usage) < contextOf(usage)) continue;
      tokens.results++;
      tokens.real += contextOf(next.usage) - contextOf(usage) - usage.output;
      tokens.estimated += estimateTokens(result);
    }
  }
}

limits.sort((a, b) => a - b);
const quartiles = [1, 2, 3].map((quarter) => limits[Math.floor((quarter * limits.length) / 4)]);
console.log(`${limits.length} ranged reads, with quartiles of ${quartiles.join(", ")} lines`);
console.log(
  `${tokens.results} results, with ${(tokens.real / tokens.estimated).toFixed(2)} tokens to an estimated one\n`,
);
console.log(billReport(await readBill([store], { roots: null, since: null, model: "sonnet" }), folder));
