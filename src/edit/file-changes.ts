import { splitLines } from "../text/lines";
import type { Result } from "../text/refusal";
import { diffSections, type FileSection, PATCH_START, patchSections, startsDiffFile } from "./forms/diff-files";

export type FileChange =
  /** `edit` is for `planEdit`. A file that is only moved has an edit that changes nothing. */
  | { kind: "update"; path: string; edit: string; moveTo?: string }
  | { kind: "add"; path: string; text: string }
  | { kind: "delete"; path: string };

/** What a diff or patch says about files. Undefined for a form that names no file. */
export function fileChanges(edit: string): Result<{ changes: FileChange[] }> | undefined {
  const lines = splitLines(edit);
  const split = PATCH_START.test(lines[0] ?? "")
    ? patchSections(lines)
    : startsDiffFile(lines, 0)
      ? diffSections(lines)
      : undefined;
  return split?.ok ? { ok: true, changes: split.sections.map(fileChange) } : split;
}

function fileChange({ from, to, body }: FileSection): FileChange {
  if (to === undefined) return { kind: "delete", path: from ?? "" };
  if (from === undefined) {
    const added = body.filter((line) => line.startsWith("+"));
    return { kind: "add", path: to, text: added.map((line) => `${line.slice(1)}\n`).join("") };
  }
  const edit = ["*** Begin Patch", `*** Update File: ${from}`, ...body, "*** End Patch"].join("\n");
  return { kind: "update", path: from, edit, ...(to === from ? {} : { moveTo: to }) };
}
