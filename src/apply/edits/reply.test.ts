import { expect, test } from "bun:test";
import { MAX_REPLY_CHARACTERS } from "../../base/limits";
import { renderReport } from "./reply";
import { batchReport, refused } from "./report";

const applied = (more) => ({ success: true, changed: true, filepath: "some/folder/file.ts", confidence: 1, ...more });

function rendered(report) {
  const json = renderReport(report);
  expect(json.length).toBeLessThanOrEqual(MAX_REPLY_CHARACTERS);
  return JSON.parse(json);
}

test("a short report is sent whole", () => {
  expect(rendered(applied({ diff: "+a" }))).toEqual(applied({ diff: "+a" }));
});

test("long fields are cut and counted", () => {
  const removed_lines = Array.from({ length: 5000 }, (_, line) => ({ line, text: '"😀'.repeat(30) }));
  const reply = rendered(applied({ removed_lines, warnings: ["\0".repeat(100_000)] }));
  expect(reply.removed_lines.length + reply.removed_lines_not_shown).toBe(5000);
  expect(reply.removed_lines[0]).toEqual(removed_lines[0]);
  expect(reply.cut).toContain("were cut");
});

test("a batch too long to list keeps its totals and its refusals", () => {
  const refusal = refused("last.ts", { code: "missing", reason: "Gone.", remedy: "Look." });
  const reply = rendered(batchReport([...Array.from({ length: 499 }, () => applied()), refusal]));
  expect(reply).toMatchObject({ success: false, total: 500, successful: 0, failed: 1 });
  expect(reply.results[0]).toEqual({ index: 499, ...refusal });
  expect(reply.results.length + reply.results_not_shown).toBe(500);
});

test("lines that the diff shows are counted, and not all repeated", () => {
  const removed_lines = Array.from({ length: 9 }, (_, line) => ({ line, text: "gone" }));
  expect(rendered(applied({ removed_lines, diff: "-gone" }))).toEqual(
    applied({ removed_lines: removed_lines.slice(0, 2), diff: "-gone", removed_lines_not_shown: 7 }),
  );
});
