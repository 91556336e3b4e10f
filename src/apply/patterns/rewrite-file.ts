import { describeRefusal, type Refusal, type Result, refuse } from "../../base/refusal";
import { originOf } from "../../index/extract/origin";
import { isScriptPath, isTypeScriptPath } from "../../patterns/dialects";
import type { PatternName } from "../../patterns/names";
import { rewrite } from "../../patterns/rewrite";
import type { CycleTest } from "../../semantics/import-cycles";
import { unifiedDiff } from "../../text/diff";
import { splitLines } from "../../text/lines";
import { pathInside } from "../../workspace/place";
import { sameBytes } from "../../workspace/writer/change";
import { type Draft, draftText } from "../../workspace/writer/draft";
import type { FileReport } from "./report";
import type { PatternFile } from "./targets";

/** What all the files of one run share. */
export interface Run {
  root: string;
  pattern: PatternName;
  isInCycle: CycleTest;
  dryRun: boolean;
  /** Where the result goes, if not into the file itself. */
  outputPath: string | undefined;
}

export interface FileOutcome {
  report: FileReport;
  /** For a file that was left whole: whether it was asked for by name, came with others, or is no one's to edit. */
  left?: "named" | "swept" | "generated";
}

/** Rewrites one file in the draft. A refusal ends the whole run, so a file that came with a folder never causes one. */
export function rewriteFile(draft: Draft, target: PatternFile, run: Run): Result<FileOutcome> {
  const outcome = attempt(draft, target, run);
  if (!outcome.ok) {
    const path = pathInside(run.root, target.absolutePath) ?? target.absolutePath;
    return target.isSwept && run.outputPath === undefined ? leftWhole(path, outcome, "swept") : outcome;
  }
  const { filepath, reason } = outcome.report;
  const lacksOutput = reason !== undefined && run.outputPath !== undefined;
  return lacksOutput ? refuse("left", `${filepath}: ${reason}`, "Nothing was written.") : outcome;
}

function attempt(draft: Draft, { absolutePath, isSwept }: PatternFile, run: Run): Result<FileOutcome> {
  const file = draft.open(absolutePath);
  if (!file.ok) return file;
  const source = draftText(file);
  if (!source.ok) return source;
  const { path } = file.place;
  const origin = isSwept ? originOf(source.text, splitLines(source.text).length) : "written";
  if (origin !== "written") {
    return leftWhole(path, refuse("generated", `It is ${origin}.`, "Name it to rewrite it all the same."), "generated");
  }
  const result = kindRefusal(path, run) ?? rewrite(run.pattern, path, source.text, () => run.isInCycle(path));
  if (!result.ok) return leftWhole(path, result, isSwept ? "swept" : "named");

  const { text, changed, skipped } = result;
  const output = run.outputPath === undefined ? file : draft.open(run.outputPath);
  if (!output.ok) return output;
  const set = draft.setText(output, { text, encoding: source.encoding });
  if (!set.ok) return set;
  const report: FileReport = { filepath: path, changed, skipped };
  if (run.outputPath !== undefined) report.output = output.place.path;
  if (report.output && output.before && !sameBytes(output.before, draft.latest(output).after)) report.replaced = true;
  if (run.dryRun && changed > 0) report.diff = unifiedDiff({ path, text: source.text }, { path, text });
  return { ok: true, report };
}

function kindRefusal(path: string, { pattern, dryRun, outputPath }: Run): Refusal | undefined {
  if (!isScriptPath(path)) return refuse("not-script", "It is not JavaScript or TypeScript.", "Edit it by hand.");
  if (pattern !== "add-types" || isTypeScriptPath(path) || dryRun || outputPath !== undefined) return undefined;
  const remedy = "Pass --output FILE.ts to booster apply for a TypeScript version.";
  return refuse("not-typescript", "JavaScript cannot hold types.", remedy);
}

function leftWhole(filepath: string, refusal: Refusal, left: FileOutcome["left"]): Result<FileOutcome> {
  return { ok: true, left, report: { filepath, changed: 0, skipped: [], reason: describeRefusal(refusal) } };
}
