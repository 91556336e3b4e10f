// Compares a coding agent's bill with and without booster, on a repository's own commits. See --help.
import { appendFileSync, mkdirSync, mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { type Attempt, attempt, checkClient } from "./compare/attempt";
import { type Options, readOptions } from "./compare/options";
import { comparison } from "./compare/report";
import { output } from "./compare/shell";
import { findTasks, type Task } from "./compare/tasks";

async function main(): Promise<void> {
  const given = readOptions();
  const options = { ...given, repo: output(".", "git", "-C", given.repo, "rev-parse", "--show-toplevel").trim() };
  checkClient(options);
  const logs = options.out ?? mkdtempSync(join(tmpdir(), "booster-compare-"));
  mkdirSync(logs, { recursive: true });
  const tasks = await findTasks(options, logs);
  if (tasks.length === 0)
    throw new Error("No commit has tests that fail before it and pass after. Check --test and --setup.");
  console.log(`Tasks: ${tasks.length}. Runs: ${tasks.length * options.arms.length * options.runs}. Logs: ${logs}`);
  if (!options.dryRun) await runAll(tasks, options, logs);
}

async function runAll(tasks: readonly Task[], options: Options, logs: string): Promise<void> {
  const { arms } = options;
  const attempts: Attempt[] = [];
  // What has been paid for is reported, also after a fault or Ctrl-C.
  process.once("exit", () => console.log(`\n${comparison(attempts, arms)}`));
  for (let run = 1; run <= options.runs; run++) {
    for (const [index, task] of tasks.entries()) {
      // Arms take turns to go first, since a later one may find the provider's cache warm.
      const first = (index + run - 1) % arms.length;
      for (const arm of [...arms.slice(first), ...arms.slice(0, first)]) {
        const done = await attempt(task, arm, run, options, logs);
        attempts.push(done);
        appendFileSync(join(logs, "results.jsonl"), `${JSON.stringify(done)}\n`);
        console.log(`${task.name}  ${arm.padEnd(7)}  ${done.solved ? "solved" : "not solved"}`);
      }
    }
  }
}

// An exit, unlike the signal's default, ends the agent and removes its checkout.
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, () => process.exit(2));
await main().catch((error: Error) => {
  console.error(`compare: ${error.message}`);
  process.exit(2);
});
