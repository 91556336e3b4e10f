import { type Result, refuse } from "../../text/refusal";
import { isBlank } from "../lines/shape";
import type { Target } from "../target";
import { parseBlocks } from "./blocks";
import { parseHunks } from "./diff-hunks";
import { outerFence } from "./fence";
import type { Hunk } from "./hunk";
import { areNumbered, withoutNumbers } from "./line-numbers";
import { mayIntroduce, structuredForm } from "./structured";

export type Form = { hunks: Hunk[] } | { snippet: string[] };

/** Tells which form an edit has, and reads it. */
export function readForm(edit: readonly string[], target: Target): Result<Form> {
  const structured = structuredForm(edit);
  if (structured?.form === "blocks") return parseBlocks(structured.lines, target.lines);
  if (structured && !quotesFile(edit, target)) {
    if (structured.form === "hunks") return parseHunks(structured.lines, target.lines);
    if (!structured.files.ok) return structured.files;
    const [section, ...others] = structured.files.sections;
    if (section?.to !== undefined && others.every(({ to }) => to === section.to)) {
      const bodies = [section, ...others].flatMap(({ body }) => ["@@", ...body]);
      return parseHunks(bodies, target.lines);
    }
    const reason = "The patch deletes a file, or changes more than one.";
    return refuse("several_files", reason, "Apply it to a project, or send one file's hunks.");
  }
  const lines = unwrapped(edit, target);
  if (isBareDiff(lines, target.lines)) return parseHunks(lines, target.lines);
  const snippet = areNumbered(lines, target.lines) ? withoutNumbers(lines) : lines;
  return { ok: true, snippet: namesFile(snippet[0] ?? "", target) ? snippet.slice(1) : snippet };
}

/** A snippet for a document that shows a diff opens with the document's own text. */
function quotesFile(edit: readonly string[], { lines, prose }: Target): boolean {
  const first = edit.find((line) => !isBlank(line)) ?? "";
  return prose && /^[\p{L}#]/u.test(first) && lines.includes(first);
}

function unwrapped(edit: readonly string[], target: Target): string[] {
  const fenced = outerFence(edit);
  if (!fenced) return [...edit];
  const { language, lines, outside } = fenced;
  if (target.prose) {
    const wraps =
      /^(?:md|mdx|markdown|rst)$/.test(language) || (language === "diff" && isBareDiff(lines, target.lines));
    return wraps && outside.length === 0 ? lines : [...edit];
  }
  const isSentence = (line: string) => mayIntroduce(line) && /^[\p{L}*]/u.test(line) && !target.lines.includes(line);
  const introduced = target.lines.length > 0 && outside.length < 10 && outside.every(isSentence);
  return outside.length === 0 || introduced ? lines : [...edit];
}

/** Signed lines with no header. The file decides: a list has its dashes there, and a diff does not. */
function isBareDiff(lines: readonly string[], file: readonly string[]): boolean {
  const signed = lines.filter((line) => /^[+-]/.test(line));
  if (signed.length === 0 || file.length === 0) return false;
  const texts = new Set(file.map((line) => line.trim()));
  const removed = signed.filter((line) => line[0] === "-");
  if (signed.some((line) => texts.has(line.trim()))) return false;
  if (removed.length > 0) {
    const known = removed.some((line) => !isBlank(line.slice(1)) && texts.has(line.slice(1).trim()));
    return known || (removed.length < signed.length && lines.every((line) => /^(?:[ +-]|$)/.test(line)));
  }
  return lines.every((line) => line[0] === "+" || isBlank(line) || texts.has(line.trim()));
}

/** A first line such as `// filepath: src/cart.js` labels the snippet and is no part of it. */
function namesFile(line: string, { path, lines }: Target): boolean {
  const named = /^(?:\/\/|#|--|\/\*|<!--) ?(?:file(?:path|name)?: ?)?(\S+)(?: \*\/| -->)?$/i.exec(line)?.[1];
  const baseName = (name: string) => name.split(/[\\/]/).at(-1);
  return named !== undefined && lines.length > 0 && baseName(named) === baseName(path) && !lines.includes(line);
}
