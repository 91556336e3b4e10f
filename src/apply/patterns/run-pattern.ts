import { describeRefusal, type Refusal, type Result, refuse } from "../../base/refusal";
import { isScriptPath, isTypeScriptPath } from "../../patterns/dialects";
import type { Answer } from "../../project/answer";
import type { Project } from "../../project/project";
import { importCycles } from "../../semantics/import-cycles";
import { type WriteAnswer, write } from "../write";
import type { PatternInput } from "./job";
import { jobOf, type PatternJob } from "./job";
import type { PatternReport } from "./report";
import { type FileOutcome, type Run, rewriteFile } from "./rewrite-file";

/** Applies a pattern to files as one edit. With `outputPath`, the one file's result is written there instead. */
export async function runPattern(
  project: Project,
  input: PatternInput,
  outputPath?: string,
): Promise<Result<WriteAnswer<PatternReport>>> {
  const job = jobOf(project, input);
  if (!job.ok) return job.code === "needs-model" ? leftToModel(describeRefusal(job)) : job;
  const wrongOutput = outputPath === undefined ? undefined : outputRefusal(job, outputPath);
  if (wrongOutput) return wrongOutput;

  const { root } = project;
  const run: Run = {
    root,
    pattern: job.pattern,
    isInCycle: await importCycles(root),
    dryRun: !!input.dry_run,
    outputPath,
  };
  const written = await write<{ outcomes: FileOutcome[] }>(project, run.dryRun, async (draft) => {
    const outcomes: FileOutcome[] = [];
    for (const target of job.targets) {
      const outcome = rewriteFile(draft, target, run);
      if (!outcome.ok) return outcome;
      outcomes.push(outcome);
    }
    return { ok: true, outcomes };
  });
  if (!written.ok) return written;
  const data = reportOf(written.value.outcomes, run, input.task !== undefined);
  const status = data.success ? "done" : data.changed + data.skipped > 0 ? "no-match" : "refused";
  return { ok: true, status, data, changes: written.changes, credits: written.credits };
}

function outputRefusal({ pattern, targets }: PatternJob, outputPath: string): Refusal | undefined {
  if (targets.length > 1) {
    return refuse("usage", `--output takes one file's result, and there are ${targets.length}.`, "Name one file.");
  }
  if (pattern !== "add-types" || !isScriptPath(outputPath) || isTypeScriptPath(outputPath)) return undefined;
  return refuse("usage", "A JavaScript file cannot hold types.", "Give --output a name that ends in .ts or .tsx.");
}

/** A pattern succeeds if it ran on every file that was named; a task only if nothing at all is left. */
function reportOf(outcomes: readonly FileOutcome[], { pattern, dryRun }: Run, isTask: boolean): PatternReport {
  const files = outcomes
    .map(({ report }) => report)
    .filter((file) => file.changed > 0 || file.skipped.length > 0 || file.reason || file.output);
  const changed = files.reduce((sum, file) => sum + file.changed, 0);
  const skipped = files.reduce((sum, file) => sum + file.skipped.length, 0);
  const left = new Set(outcomes.map((outcome) => outcome.left));
  const isUnfinished = isTask && (skipped > 0 || left.has("swept") || left.has("named"));
  return {
    success: !isUnfinished && !left.has("named"),
    pattern,
    changed,
    skipped,
    files,
    ...(dryRun && { dry_run: true }),
    ...(isUnfinished && { fallback_required: true, reason: "The rest of this task needs a model." }),
  };
}

function leftToModel(reason: string): Result<Answer<PatternReport>> {
  const data: PatternReport = { success: false, changed: 0, skipped: 0, files: [], fallback_required: true, reason };
  return { ok: true, status: "refused", data };
}
