import type { Result } from "../../base/refusal";
import { splitLines } from "../../text/lines";
import { markerKind } from "../lines/marker";
import { isBlank } from "../lines/shape";
import { BLOCK_START } from "./blocks";
import { diffSections, type FileSection, PATCH_START, patchSections, startsDiffFile } from "./diff-files";
import { HUNK_START } from "./diff-hunks";
import { isFence } from "./fence";

/** The forms that announce themselves with a header line. */
export type Structured =
  | { form: "blocks"; lines: string[] }
  | { form: "hunks"; lines: string[] }
  | { form: "files"; files: Result<{ sections: FileSection[] }> };

/** An edit's lines. Its own line ends and byte order mark say nothing about the file's. */
export function editLines(edit: string): string[] {
  return splitLines(edit.replace(/^\ufeff/, ""));
}

/**
 * Finds the first header, which a fence or some sentences may precede.
 * Code or a marker above it means that it is only text within a snippet.
 */
export function structuredForm(lines: readonly string[]): Structured | undefined {
  for (const [at, line] of lines.entries()) {
    if (BLOCK_START.test(line)) return { form: "blocks", lines: lines.slice(at) };
    if (PATCH_START.test(line)) return { form: "files", files: patchSections(diffLines(lines, at)) };
    if (startsDiffFile(lines, at)) return { form: "files", files: diffSections(diffLines(lines, at)) };
    if (HUNK_START.test(line)) return { form: "hunks", lines: diffLines(lines, at) };
    if (!mayIntroduce(line)) return undefined;
  }
  return undefined;
}

export function mayIntroduce(line: string): boolean {
  if (isBlank(line) || isFence(line) || /^(?:apply_?patch\b|={60,}$)/.test(line)) return true;
  return !markerKind(line.trim()) && !/(?:[{([;=]|[=(] ?`|"""|'''|<<[-~]?['"]?\w+['"]?)\s*$/.test(line.slice(-80));
}

/** The lines from a header on, less the fences and what stands outside them. A diff's own lines start with a sign. */
function diffLines(lines: readonly string[], header: number): string[] {
  let inside = true;
  const fenced = lines.slice(0, header).some(isFence);
  return lines.slice(header).filter((line) => {
    if (!fenced || !isFence(line)) return inside;
    inside = !inside;
    return false;
  });
}
