import { runPattern } from "../../apply/patterns/run-pattern";
import { describeRefusal, type Refusal } from "../../base/refusal";
import type { Project } from "../../project/project";
import { applyPattern } from "../../tools/apply-pattern";
import { parseInput } from "../../tools/arguments";
import { type ExitCode, fail, print, printJson, warn } from "../output";
import { printChanges } from "../print-diff";
import { exitCodeFor } from "../write-exit";
import { newPath } from "./file-mode";

/** Applies a pattern, or the one that a task asks for. A dry run keeps standard output for the diff alone. */
export async function applyPatternTo(
  project: Project,
  given: object,
  output: string | undefined,
  json: boolean,
): Promise<ExitCode> {
  const parsed = parseInput(applyPattern.input, given);
  if (!parsed.ok) return fail(parsed);
  const answer = await runPattern(project, parsed.input, output === undefined ? undefined : newPath(project, output));
  if (!answer.ok) return refused(answer, json);
  const { data } = answer;
  if (json) {
    printJson(data);
  } else {
    if (data.dry_run) printChanges(answer.changes ?? []);
    (data.success && !data.dry_run ? print : warn)(applyPattern.render(data, "cli"));
  }
  return data.success ? 0 : 1;
}

function refused(refusal: Refusal, json: boolean): ExitCode {
  if (json) printJson({ success: false, changed: 0, skipped: 0, files: [], reason: describeRefusal(refusal) });
  else fail(refusal);
  return exitCodeFor(refusal.code);
}
