import { type Result, refuse } from "../../base/refusal";
import type { PatternName } from "../../patterns/names";
import { needsModel, readTask } from "../../patterns/task";
import type { Project } from "../../project/project";
import { type PatternFile, PatternFiles, withoutRepeats } from "./targets";

/** The arguments of `apply_pattern`. */
export interface PatternInput {
  pattern?: PatternName;
  task?: string;
  files?: string[];
  dry_run?: boolean;
}

export interface PatternJob {
  pattern: PatternName;
  targets: PatternFile[];
}

/** The pattern and the files that a call asks for, outright or in a task's words. */
export function jobOf(project: Project, { pattern, task, files = [] }: PatternInput): Result<PatternJob> {
  const targets = new PatternFiles(project);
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
  return { ok: true, pattern: read.pattern, targets: withoutRepeats([...given.targets, ...named.targets]) };
}
