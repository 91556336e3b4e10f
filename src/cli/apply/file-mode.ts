import { join, resolve } from "node:path";
import { applyEdit } from "../../apply/edits/apply-edits";
import type { Edit } from "../../apply/edits/edit";
import type { Applied, EditReport, Refused } from "../../apply/edits/report";
import type { Project } from "../../project/project";
import { splitLines } from "../../text/lines";
import { count } from "../../text/phrases";
import { pathInside } from "../../workspace/place";
import { type ExitCode, print, printJson, warn } from "../output";
import { printChanges, printDiff } from "../print-diff";
import { exitCodeFor } from "../write-exit";

/** Applies an edit to a file of the project. */
export async function applyToFile(project: Project, edit: Edit, json: boolean): Promise<ExitCode> {
  const { data, changes = [] } = await applyEdit(project, {
    ...edit,
    target_filepath: edit.create ? newPath(project, edit.target_filepath) : project.pathArgument(edit.target_filepath),
    outputPath: edit.outputPath === undefined ? undefined : newPath(project, edit.outputPath),
  });
  const results = "results" in data ? data.results : [data];
  if (json) printJson(data);
  else results.forEach(show);
  if (!json && edit.dry_run) printChanges(changes);
  const [refusal] = results.filter((result) => "code" in result);
  if (!json && "results" in data && data.reason) warn(data.reason);
  return refusal ? exitCodeFor(refusal.code) : 0;
}

/** A file that may not exist yet is meant to lie where the user stands, if that is in the project. */
export function newPath({ root }: Project, given: string): string {
  return given === "" || pathInside(root, process.cwd()) === undefined ? given : resolve(given);
}

function show(result: EditReport): void {
  if ("code" in result) warn(describeRefused(result));
  if (!result.success) return;
  if (!result.dry_run) {
    print(describeApplied(result));
    printDiff(result.diff ?? "");
  } else if (!result.diff) warn(describeApplied(result));
  for (const warning of result.warnings ?? []) warn(`booster: ${warning}`);
}

function describeApplied(result: Applied): string {
  const { lines = [], removed_lines = [] } = result;
  const filepath = result.worktree ? join(result.worktree, result.filepath) : result.filepath;
  if (!result.changed) return `${filepath} already shows this edit.`;
  if (result.deleted) return `Deleted ${filepath}.`;
  if (result.created) return `Created ${filepath}${result.encoding ? ` in ${result.encoding}` : ""}.`;
  const total = (side: "added" | "removed") => lines.reduce((sum, run) => sum + run[side], 0);
  const subject = result.moved_from ? `Moved ${result.moved_from} to ${filepath}` : `Edited ${filepath}`;
  return [
    `${subject}: ${count(total("added"), "line")} added, ${total("removed")} removed (confidence ${result.confidence}).`,
    ...(result.encoding ? [`  encoding: ${result.encoding}`] : []),
    ...removed_lines.map(({ line, text }) => `  left out, so removed: ${line}: ${text}`),
  ].join("\n");
}

function describeRefused({ filepath, reason, candidates = [], readings = [] }: Refused): string {
  const places = candidates.flatMap(({ start_line, end_line, text }) => [
    `${filepath}:${start_line}-${end_line}`,
    ...splitLines(text).map((line) => `  ${line}`),
  ]);
  const diffs = readings.flatMap((diff, at) => [`Reading ${at + 1}:`, diff]);
  return [`booster: ${reason.includes(filepath) ? "" : `${filepath}: `}${reason}`, ...places, ...diffs].join("\n");
}
