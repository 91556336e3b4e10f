import { existsSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { MAX_BATCH_EDITS } from "../../base/limits";
import { type Result, refuse } from "../../base/refusal";
import { type FileChange, fileChanges } from "../../edit/file-changes";
import { oneLine } from "../../text/phrases";
import { locate, type Place } from "../../workspace/place";
import type { Edit } from "./edit";

/** What an edit does to one file. */
export interface Step {
  change: FileChange;
  edit: Edit;
}

export const TOO_MANY_EDITS = refuse(
  "too-large",
  `The batch has more than the limit of ${MAX_BATCH_EDITS} edits.`,
  "Split it into several.",
);

/** An edit is one step, unless it is a diff or patch, which is a step for each file that it names. */
export function stepsOf(root: string, edit: Edit): Result<{ steps: Step[] }> {
  if (createsPatchFile(edit)) {
    return { ok: true, steps: [{ change: { kind: "add", path: edit.target_filepath, text: edit.code_edit }, edit }] };
  }
  const named = fileChanges(edit.code_edit);
  if (!named) {
    return {
      ok: true,
      steps: [{ change: { kind: "update", path: edit.target_filepath, edit: edit.code_edit }, edit }],
    };
  }
  if (!named.ok) return named;
  if (named.changes.length > MAX_BATCH_EDITS) return TOO_MANY_EDITS;
  const target = locate(root, edit.target_filepath);
  if (!target.ok) return target;
  const paths = named.changes.flatMap(pathsOf);
  const resolve = pathResolver(root, target, paths);
  if (!resolve) {
    const reason = `The edit is for ${oneLine(paths.join(", "), 200)}, not for ${target.path}.`;
    return refuse("other-file", reason, "Give one of the files that it names as the target.");
  }
  const changes = named.changes.map((change) => relocated(change, resolve));
  if (edit.outputPath !== undefined && (paths.length > 1 || changes[0]?.kind !== "update")) {
    return refuse("usage", "--output takes the result of editing one file.", "Leave it out for this patch.");
  }
  // The hash is the target's, so the other files must not be held to it.
  const baseFor = (change: FileChange) =>
    pathsOf(change).some((path) => leadsTo(root, path, target)) ? edit.base : "";
  return { ok: true, steps: changes.map((change) => ({ change, edit: { ...edit, base: baseFor(change) } })) };
}

/** The text of a new `fix.patch` is a diff to be saved, unless it is one that adds that very file. */
function createsPatchFile({ create, target_filepath: target, code_edit: text }: Edit): boolean {
  if (!create || !/\.(?:patch|diff)$/i.test(target)) return false;
  const named = fileChanges(text);
  return !named?.ok || !named.changes.some(({ path }) => basename(path) === basename(target));
}

/**
 * A patch's paths start from the root, from the target's worktree, or from a folder above the target. One that
 * names a single file may also start above the root. Undefined when it names the target in none of these ways.
 */
function pathResolver(root: string, target: Place, paths: readonly string[]): ((path: string) => string) | undefined {
  if (paths.some((path) => leadsTo(root, path, target))) return (path) => path;
  const targetPath = `/${target.path}`;
  for (const path of paths.map((path) => posix.normalize(`/${path.replaceAll("\\", "/")}`))) {
    // A path that names another file as it stands is not a shorter name for the target.
    if (path !== targetPath && existsSync(join(target.root, path))) continue;
    if (targetPath.endsWith(path)) return (other) => join(target.root, targetPath.slice(0, -path.length), other);
    const inOtherFolder = existsSync(join(target.root, path.split("/")[1] ?? ""));
    if (paths.length === 1 && path.endsWith(targetPath) && !inOtherFolder) return () => target.absolutePath;
  }
  return undefined;
}

function leadsTo(root: string, path: string, target: Place): boolean {
  const place = locate(root, path);
  return place.ok && place.absolutePath === target.absolutePath;
}

function pathsOf(change: FileChange): string[] {
  return change.kind === "update" && change.moveTo !== undefined ? [change.path, change.moveTo] : [change.path];
}

function relocated(change: FileChange, resolve: (path: string) => string): FileChange {
  const moved = change.kind === "update" && change.moveTo !== undefined && { moveTo: resolve(change.moveTo) };
  return { ...change, path: resolve(change.path), ...moved };
}
