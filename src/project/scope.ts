import { existsSync } from "node:fs";
import { type Result, refuse } from "../base/refusal";
import type { Progress } from "../index/changes";
import { locate } from "../workspace/place";
import type { Project } from "./project";

/** The root and the file or folder in it that a `path` argument narrows a tool to; the whole project without one. */
export function locateScope(project: Project, given: string | undefined): Result<{ root: string; path: string }> {
  if (!given) return { ok: true, root: project.root, path: "" };
  const place = locate(project.root, project.pathArgument(given));
  if (!place.ok || existsSync(place.absolutePath)) return place;
  return refuse("missing", `${given} does not exist.`, "Give a folder or a file as `path`, or leave it out.");
}

/** The line that labels an answer from an unfinished index. */
export function pendingNote(pending: Progress | undefined): string[] {
  if (!pending) return [];
  return [
    `Still indexing: this answer covers ${pending.done} of ${pending.total} files. Ask again shortly for all of them.`,
  ];
}

export function isWithin(fileOrFolder: string): (path: string) => boolean {
  return (path) => fileOrFolder === "" || path === fileOrFolder || path.startsWith(`${fileOrFolder}/`);
}
