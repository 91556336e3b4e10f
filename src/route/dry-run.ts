import { runPattern } from "../apply/patterns/run-pattern";
import { describeRefusal } from "../base/refusal";
import { isTypeScriptPath } from "../patterns/dialects";
import { readTask } from "../patterns/task";
import type { Project } from "../project/project";
import { isInProse } from "../references/mentions";
import { rename } from "../rename/rename";
import { count } from "../text/phrases";
import { readRename } from "./rename-task";

/** Whether one of booster's own tools does a whole task, and what showed it. */
export interface DryRun {
  isDone: boolean;
  reason: string;
}

/** Tries the tool that a task is worded for, if there is one. Nothing is written. */
export async function dryRunOf(project: Project, task: string, files: string[]): Promise<DryRun | undefined> {
  if (readTask(task).ok) return tryPattern(project, task, files);
  const call = readRename(task)?.call;
  if (!call) return undefined;
  const answer = await rename(project, project.root, call, true);
  if (!answer.ok || !answer.data.success) return failed("rename_symbol", answer.ok ? answer.data : answer);
  const { files: renamed, mentions } = answer.data;
  const left = mentions?.listed.find((mention) => !isInProse(mention));
  if (left) return { isDone: false, reason: `rename_symbol would leave the name in ${left.path}:${left.line}` };
  return done("rename_symbol", `it changed ${count(renamed.length, "file")}`);
}

async function tryPattern(project: Project, task: string, files: string[]): Promise<DryRun> {
  const answer = await runPattern(project, { task, files, dry_run: true });
  if (!answer.ok) return failed("apply_pattern", { reason: describeRefusal(answer) });
  const { success, pattern, changed, skipped, reason, files: reports } = answer.data;
  // A dry run shows the types of a JavaScript file, though the real one has nowhere to write them.
  const untyped = pattern === "add-types" && reports.find(({ filepath }) => !isTypeScriptPath(filepath));
  if (untyped) return failed("apply_pattern", { reason: `${untyped.filepath} cannot hold types.` });
  if (success) return done("apply_pattern", `${pattern} changed ${count(changed, "site")}`);
  if (skipped > 0) return { isDone: false, reason: `apply_pattern would skip ${count(skipped, "site")}` };
  return failed("apply_pattern", { reason: reports.find((file) => file.reason)?.reason ?? reason });
}

function done(tool: string, outcome: string): DryRun {
  return { isDone: true, reason: `${tool} can do it with no model: in a dry run, ${outcome}` };
}

function failed(tool: string, answer: object): DryRun {
  return { isDone: false, reason: `${tool} refuses it${"reason" in answer ? `: ${answer.reason}` : ""}` };
}
