import type { Result } from "../base/refusal";
import type { FileSection } from "./forms/diff-files";
import { editLines, structuredForm } from "./forms/structured";

export type FileChange =
  /** `edit` is for `planEdit`. A file that is only moved has an edit that changes nothing. */
  | { kind: "update"; path: string; edit: string; moveTo?: string }
  | { kind: "add"; path: string; text: string; executable?: boolean }
  /** `lines` are those that a diff expects the file to hold. A patch quotes none. */
  | { kind: "delete"; path: string; lines?: string[] };

/** What a diff or patch says about files. Undefined for a form that names no file. */
export function fileChanges(edit: string): Result<{ changes: FileChange[] }> | undefined {
  const structured = structuredForm(editLines(edit));
  if (structured?.form !== "files") return undefined;
  return structured.files.ok ? { ok: true, changes: structured.files.sections.map(fileChange) } : structured.files;
}

function fileChange({ from, to, body, executable }: FileSection): FileChange {
  if (to === undefined) {
    const lines = body.filter((line) => line.startsWith("-")).map((line) => line.slice(1));
    return { kind: "delete", path: from ?? "", ...(lines.length > 0 && { lines }) };
  }
  if (from === undefined) return { kind: "add", path: to, text: addedText(body), ...(executable && { executable }) };
  const move = to === from ? [] : [`*** Move to: ${to}`];
  const edit = ["*** Begin Patch", `*** Update File: ${from}`, ...move, ...body, "*** End Patch"].join("\n");
  return { kind: "update", path: from, edit, ...(to === from ? {} : { moveTo: to }) };
}

/** Models leave the sign off a blank line, and sometimes off others. */
function addedText(body: readonly string[]): string {
  const lines = body.slice(0, body.findLastIndex((line) => line !== "") + 1);
  const content = lines.filter((line) => !/^(?:@@|\\ No newline|\*\*\* End of File)/.test(line));
  const text = content.map((line) => `${line.replace(/^\+/, "")}\n`).join("");
  return lines.at(-1)?.startsWith("\\ No newline") ? text.slice(0, -1) : text;
}
