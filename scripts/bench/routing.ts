// Compares the router's advice with model-labelled tasks. The held-out tasks were written after the rules and must not
// be used to tune them, so its misses are never printed. The tasks name no real project, so only their
// wording counts: reach plays no part, and a pattern's dry run is taken to succeed.
// Usage: bun scripts/bench/routing.ts
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { readTask } from "../../src/patterns/task";
import { modelRoute } from "../../src/route/route";
import { splitLines } from "../../src/text/lines";

const TIERS = ["booster", "haiku", "sonnet", "opus"];

function route(file: string) {
  const [, ...rows] = splitLines(readFileSync(join(import.meta.dir, "data", file), "utf8"));
  return rows.map((row) => {
    const [label = "", task = ""] = row.split("\t");
    const model = readTask(task).ok ? "booster" : modelRoute(task, { files: [] }).model;
    return { task, label, model, offBy: TIERS.indexOf(model) - TIERS.indexOf(label) };
  });
}

function score(rows: ReturnType<typeof route>): string {
  const where = (test: (offBy: number) => boolean) => rows.filter(({ offBy }) => test(offBy)).length;
  const baseline = rows.filter(({ label }) => label === "sonnet").length;
  return (
    `${where((by) => by === 0)} of ${rows.length} agree (always sonnet: ${baseline}), ` +
    `${where((by) => by < 0)} too cheap, ${where((by) => by > 0)} too dear, ${where((by) => Math.abs(by) > 1)} off by two`
  );
}

const tuning = route("route-tuning.tsv");
for (const { task, label, model } of tuning.filter(({ offBy }) => offBy !== 0))
  console.log(`${model}, not ${label}: ${task}`);
console.log(`tuning: ${score(tuning)}`);
console.log(`held out: ${score(route("route-held-out.tsv"))}`);
