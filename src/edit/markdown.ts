import { type Refusal, type Result, refuse } from "../base/refusal";
import { splitLines } from "../text/lines";
import { type FenceAttributes, fenceAttributes, namesFile } from "./markdown-attributes";

export interface FencedEdit extends FenceAttributes {
  text: string;
}

interface Fence {
  /** The width of what stands before it: spaces, and perhaps a list's bullet or number. */
  indent: number;
  marks: string;
  info: string;
}

const FENCE = /^([ \t]*(?:(?:[-*+]|\d{1,9}[.)])[ \t]+)?)(`{3,}|~{3,})/;

/** As in CommonMark, a fence indented this much further than the one that is open belongs to the content. */
const CONTENT_INDENT = 4;

/** The edits in the fences that name a file. Other fences and all prose are passed over. */
export function fencedEdits(markdown: string): Result<{ edits: FencedEdit[] }> {
  const lines = splitLines(markdown.replace(/^\ufeff/, ""));
  const edits: FencedEdit[] = [];
  for (let at = 0; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const fence = fenceAt(line);
    if (!fence) {
      if (isQuotedEdit(line)) return malformed(at, "is inside a quotation", "Take it out of the quotation.");
      continue;
    }
    const end = closingLine(lines, at, fence);
    if (!end.ok) return end;
    if (namesFile(fence.info)) {
      const attributes = fenceAttributes(fence.info);
      if (attributes.path === "") return malformed(at, "has an empty filepath", "Name the file.");
      const body = lines.slice(at + 1, end.at).map((line) => `${outdented(line, fence.indent)}\n`);
      edits.push({ ...attributes, text: body.join("") });
    }
    at = end.at;
  }
  if (edits.length > 0) return { ok: true, edits };
  return refuse("no-edits", "No code fence names a file.", "Open each with ```lang filepath=PATH instruction=TEXT.");
}

/**
 * Models nest fences of one length, which CommonMark does not allow, and an edit must not end at the inner one's
 * close. So inside an edit, a fence that names a language is matched with its own end.
 */
function closingLine(lines: readonly string[], start: number, opening: Fence): Result<{ at: number }> {
  const isEdit = namesFile(opening.info);
  let depth = 1;
  for (let at = start + 1; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const fence = fenceAt(line);
    const isPeer = fence?.marks.startsWith(opening.marks) && fence.indent < opening.indent + CONTENT_INDENT;
    // In a diff, `- ```' and `+ ```' are changed lines, not list items.
    if (!fence || !isPeer || !line.trimStart().startsWith(fence.marks)) continue;
    if (namesFile(fence.info)) return malformed(start, "is not closed before the next edit", "Close it.");
    if (fence.info === "") depth--;
    else if (isEdit) depth++;
    if (depth === 0) return { ok: true, at };
  }
  if (!isEdit) return { ok: true, at: lines.length };
  return malformed(start, "is never closed", "Send it whole; around an edit that holds fences, use a longer one.");
}

function fenceAt(line: string): Fence | undefined {
  const [opening, before = "", marks = ""] = FENCE.exec(line) ?? [];
  if (opening === undefined) return undefined;
  const info = line.slice(opening.length).trim();
  const isInlineCode = info.includes(marks) && marks.startsWith("`");
  return isInlineCode ? undefined : { indent: before.length, marks, info };
}

function isQuotedEdit(line: string): boolean {
  return line.trimStart().startsWith(">") && namesFile(fenceAt(line.replace(/^[\s>]+/, ""))?.info ?? "");
}

function outdented(line: string, width: number): string {
  return line.slice(Math.min(width, line.length - line.trimStart().length));
}

function malformed(at: number, fault: string, remedy: string): Refusal {
  return refuse("malformed-markdown", `The fence on line ${at + 1} ${fault}, so nothing was applied.`, remedy);
}
