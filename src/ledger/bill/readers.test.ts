import { expect, test } from "bun:test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { fuzzing } from "../../../test/support/fuzz";
import { scratchFolder } from "../../../test/support/scratch";
import { claudeRecords, codexRecords, jsonl } from "../../../test/support/transcripts";
import { DOLLARS_PER_MILLION } from "../prices";
import { readBill } from "./bill";
import { readClaudeTranscripts } from "./claude";
import { readCodexTranscripts } from "./codex";
import { turnCosts } from "./costs";

const tokens = fc.oneof(fc.constant(0), fc.nat(200_000));
const turns = (call) =>
  fc.array(
    fc.tuple(tokens, tokens, tokens, fc.array(call, { maxLength: 2 })).map(([a, b, c, calls]) => [a, b, c, ...calls]),
  );
const claudeTurns = turns(
  fc.tuple(fc.constantFrom("Bash", "Read", "Edit"), fc.record({ command: fc.string() }), fc.jsonValue()),
);
const codexTurns = turns(fc.record({ name: fc.constantFrom("exec", "exec_command"), arguments: fc.string() }));

test("the kinds add up to the whole bill, through compactions and lost caches", async () => {
  const property = fc.asyncProperty(claudeTurns, async (given) => {
    const [transcript] = await readClaudeTranscripts(claudeRecords("/shop", "a", given), () => true);
    const costs = [...turnCosts(transcript?.turns ?? [], () => DOLLARS_PER_MILLION.opus)];
    expect(costs.length).toBe(given.length);
    for (const [index, [cached, written, output]] of given.entries()) {
      expect(costs[index].dollars.total).toBeCloseTo((cached * 0.2 + written * 5 + output * 20) / 1e6, 9);
    }
  });
  await fc.assert(property, fuzzing(100));
});

test.each([
  ["Claude Code", readClaudeTranscripts, claudeTurns.map((it) => claudeRecords("/shop", "a", it))],
  ["Codex", readCodexTranscripts, codexTurns.map((it) => codexRecords("/shop", "a", it))],
])("no damage to a transcript of %s breaks the bill", async (client, read, records) => {
  const folder = scratchFolder();
  const swaps = fc.array(
    fc.tuple(fc.nat(), fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(-1, 1e308, 0.5, "\0"))),
  );
  const splice = fc.tuple(fc.nat(), fc.nat(20), fc.uint8Array({ maxLength: 8 }));
  const property = fc.asyncProperty(
    records,
    swaps,
    splice,
    fc.boolean(),
    async (given, swaps, [at, removed, added], isPacked) => {
      const [values, total] = [new Map(swaps.map(([n, value]) => [n % 400, value])), { seen: 0 }];
      const text = jsonl(
        JSON.parse(JSON.stringify(given), (key, value) =>
          key && values.has(++total.seen) ? values.get(total.seen) : value,
        ),
      );
      const bytes = isPacked ? Bun.zstdCompressSync(text) : Buffer.from(text);
      const start = at % (bytes.length + 1);
      const damaged = Buffer.concat([bytes.subarray(0, start), added, bytes.subarray(start + removed)]);
      writeFileSync(join(folder, "a.jsonl"), isPacked ? "" : damaged);
      writeFileSync(join(folder, "a.jsonl.zst"), isPacked ? damaged : Bun.zstdCompressSync(""));
      const { groups } = await readBill([{ client, folders: [folder], read }], {
        roots: ["/shop"],
        since: null,
        model: "opus",
      });
      for (const { dollars, turns, kinds } of groups) {
        expect([Number.isFinite(dollars), Number.isInteger(turns)]).toEqual([true, true]);
        expect(kinds.filter((it) => !(it.dollars >= 0 && it.turns >= 0))).toEqual([]);
      }
    },
  );
  await fc.assert(property, fuzzing(100));
});
