import { MAX_BATCH_EDITS } from "../../base/limits";
import type { Project } from "../../project/project";
import { type WriteAnswer, write } from "../write";
import { applyStep } from "./apply-step";
import type { Edit } from "./edit";
import { type BatchReport, batchReport, type EditReport, type Refused, refused } from "./report";
import { type Step, stepsOf, TOO_MANY_EDITS } from "./steps";
import { warnOfUses } from "./warnings";

/** Applies all the edits or none. Every one is tried, so that one reply names every fault. */
export async function applyEdits(
  project: Project,
  edits: readonly Edit[],
  dryRun: boolean,
): Promise<WriteAnswer<BatchReport>> {
  const steps: (Step | Refused)[] = [];
  for (const edit of edits) {
    const expanded = stepsOf(project.root, edit);
    steps.push(...(expanded.ok ? expanded.steps : [refused(edit.target_filepath, expanded)]));
    if (steps.length > MAX_BATCH_EDITS) {
      const [total, result] = [Math.max(steps.length, edits.length), refused(edit.target_filepath, TOO_MANY_EDITS)];
      return { status: "refused", data: { ...batchReport([result]), total, failed: total, reason: result.reason } };
    }
  }

  const written = await write(project, dryRun, async (draft) => {
    const results: EditReport[] = [];
    for (const step of steps) results.push("change" in step ? await applyStep(draft, step, dryRun) : step);
    const report = batchReport(results);
    if (!report.success) draft.abandon();
    return { ok: true, report };
  });
  if (!written.ok) {
    const results = steps.map((step) => ("change" in step ? refused(step.change.path, written) : step));
    return { status: "refused", data: batchReport(results) };
  }
  const { report } = written.value;
  await warnOfUses(project, written.changes, report.results);
  return {
    status: report.success ? "done" : "refused",
    data: report,
    changes: written.changes,
    credits: written.credits,
  };
}

/** Reports as a batch only for a diff or patch that names several files. */
export async function applyEdit(project: Project, edit: Edit): Promise<WriteAnswer<EditReport | BatchReport>> {
  const answer = await applyEdits(project, [edit], edit.dry_run === true);
  const [only, another] = answer.data.results;
  return only && !another ? { ...answer, data: only } : answer;
}
