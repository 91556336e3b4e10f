import { resolve } from "node:path";
import { originOf } from "../../index/extract/origin";
import { isScriptPath, isTypeScriptPath, type PatternName } from "../../patterns/names";
import { rewrite } from "../../patterns/rewrite";
import { needsModel, readTask } from "../../patterns/task";
import { splitLines } from "../../text/lines";
import { describeRefusal, type Result, refuse } from "../../text/refusal";
import type { Splice } from "../../text/splice";
import { pathInside } from "../../workspace/place";
import type { PatternInput } from "../apply-pattern";
import type { Project } from "../project";
import { rewriteFiles } from "../rewrite-files";
import type { Answer } from "../tool";
import { ImportGraph } from "./import-graph";
import type { FileReport, PatternReport } from "./report";
import { type Target, Targets } from "./targets";

interface Job {
  pattern: PatternName;
  targets: Target[];
}

interface Plan extends Omit<FileReport, "filepath"> {
  splices: Splice[];
  /** For a file that was left whole: whether it was asked for by name, came with others, or is no one's to edit. */
  left?: "named" | "swept" | "generated";
}

/** Applies a pattern to files as one edit. With `outputPath`, the one file's result is written there instead. */
export async function runPattern(
  project: Project,
  input: PatternInput,
  outputPath?: string,
): Promise<Result<Answer<PatternReport>>> {
  const job = jobOf(project, input);
  if (!job.ok) return job.code === "needs-model" ? leftToModel(describeRefusal(job)) : job;
  if (outputPath !== undefined && job.targets.length > 1) {
    return refuse("usage", `--output takes one file's result, and there are ${job.targets.length}.`, "Name one file.");
  }
  if (
    job.pattern === "add-types" &&
    outputPath !== undefined &&
    isScriptPath(outputPath) &&
    !isTypeScriptPath(outputPath)
  ) {
    return refuse("usage", "A JavaScript file cannot hold types.", "Give --output a name that ends in .ts or .tsx.");
  }
  const graph = new ImportGraph(project.root);
  const swept = new Set(job.targets.flatMap((target) => (target.isSwept ? target.absolutePath : [])));
  const dryRun = input.dry_run === true;
  const written = await rewriteFiles<Plan>(
    project,
    job.targets.map((target) => target.absolutePath),
    (file) => {
      const plan = planFor(
        job.pattern,
        { ...file, isSwept: swept.has(file.absolutePath) },
        graph,
        dryRun || outputPath !== undefined,
      );
      // An output file must not be made a copy of one that was left.
      return plan.reason && outputPath !== undefined
        ? refuse("left", `${file.path}: ${plan.reason}`, "Nothing was written.")
        : { ok: true, ...plan };
    },
    { dryRun, outputPath },
  );
  if (!written.ok) return written;

  const files = written.files
    .map(({ path, plan: { changed, skipped, reason }, diff }) => ({
      filepath: path,
      output: outputPath && (pathInside(project.root, resolve(project.root, outputPath)) ?? outputPath),
      changed,
      skipped,
      reason,
      diff: diff || undefined,
    }))
    .filter((file) => file.changed > 0 || file.skipped.length > 0 || file.reason || file.output);
  const changed = files.reduce((sum, file) => sum + file.changed, 0);
  const skipped = files.reduce((sum, file) => sum + file.skipped.length, 0);
  const left = written.files.map(({ plan }) => plan.left);
  const isUnfinished = input.task !== undefined && (skipped > 0 || left.includes("swept") || left.includes("named"));
  const success = !isUnfinished && !left.includes("named");
  const data: PatternReport = {
    ...{ success, pattern: job.pattern, changed, skipped, files },
    ...(dryRun && { dry_run: true }),
    ...(isUnfinished && { fallback_required: true, reason: "The rest of this task needs a model." }),
  };
  return {
    ok: true,
    status: success ? "done" : changed + skipped > 0 ? "no-match" : "refused",
    data,
    credits: written.credits,
  };
}

function leftToModel(reason: string): Result<Answer<PatternReport>> {
  const data: PatternReport = { success: false, changed: 0, skipped: 0, files: [], fallback_required: true, reason };
  return { ok: true, status: "refused", data };
}

function jobOf(project: Project, { pattern, task, files = [] }: PatternInput): Result<Job> {
  const targets = new Targets(project);
  if (task === undefined) {
    if (!pattern) return refuse("usage", "There is neither a pattern nor a task.", "Give one of them.");
    if (files.length === 0) return refuse("usage", "No file is named.", "Give a file, a folder or a glob.");
    const given = targets.expand(files, false);
    return given.ok ? { ...given, pattern } : given;
  }
  const read = readTask(task);
  if (!read.ok) return read;
  if (pattern && pattern !== read.pattern) {
    return refuse("usage", `The task asks for ${read.pattern}, not ${pattern}.`, "Give only one of them.");
  }
  if (files.length + read.files.length === 0) return needsModel("it names no file");
  const given = targets.expand(files, false);
  if (!given.ok) return given;
  const isGiven = (name: string) =>
    given.targets.some((it) => it.absolutePath.replaceAll("\\", "/").endsWith(`/${name}`));
  const named = targets.expand(
    read.files.filter((name) => !isGiven(name)),
    true,
  );
  if (!named.ok) return needsModel(named.reason.replace(/\.$/, ""));
  return { ok: true, pattern: read.pattern, targets: [...given.targets, ...named.targets] };
}

/** `isCopied` if the file itself stays as it is, which lets JavaScript take types. */
function planFor(
  pattern: PatternName,
  file: Target & { path: string; text: string },
  graph: ImportGraph,
  isCopied: boolean,
): Plan {
  const { path, text, isSwept } = file;
  const leave = (reason: string, left: Plan["left"] = isSwept ? "swept" : "named"): Plan => ({
    splices: [],
    changed: 0,
    skipped: [],
    reason,
    left,
  });
  if (!isScriptPath(path)) return leave("It is not JavaScript or TypeScript. Edit it by hand.");
  const origin = isSwept ? originOf(text, splitLines(text).length) : "written";
  if (origin !== "written") return leave(`It is ${origin}. Name it to rewrite it all the same.`, "generated");
  if (pattern === "add-types" && !isTypeScriptPath(path) && !isCopied) {
    return leave("JavaScript cannot hold types. Pass --output FILE.ts to booster apply for a TypeScript version.");
  }
  const result = rewrite(pattern, path, text, () => graph.isInCycle(file.absolutePath));
  if (!result.ok) return leave(describeRefusal(result));
  const { changed, skipped } = result;
  return { changed, skipped, splices: [{ startUtf16: 0, endUtf16: text.length, text: result.text }] };
}
