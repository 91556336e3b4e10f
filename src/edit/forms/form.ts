import { type Result, refuse } from "../../base/refusal";
import { isBlank } from "../lines/shape";
import type { Target } from "../target";
import { parseBlocks } from "./blocks";
import { parseHunks } from "./diff-hunks";
import { isFence, outerFence } from "./fence";
import type { Hunk } from "./hunk";
import { areNumbered, withoutNumbers } from "./line-numbers";
import { mayIntroduce, structuredForm } from "./structured";

export type Form = { hunks: Hunk[] } | { snippet: string[] };

/** Tells which form an edit has, and reads it. */
export function readForm(edit: readonly string[], target: Target): Result<Form> {
  const createsPatch = target.lines.length === 0 && target.holdsDiffs;
  const structured = createsPatch ? undefined : structuredForm(edit);
  if (structured?.form === "blocks") return parseBlocks(structured.lines, target.lines);
  if (structured && !quotesFile(edit, target)) {
    if (structured.form === "hunks") return someHunks(structured.lines, target);
    if (!structured.files.ok) return structured.files;
    const [section, ...others] = structured.files.sections;
    if (section?.to !== undefined && others.every(({ to }) => to === section.to)) {
      const bodies = [section, ...others].flatMap(({ body }) => ["@@", ...body]);
      return section.from === section.to ? someHunks(bodies, target) : parseHunks(bodies, target.lines);
    }
    const reason = "The patch deletes a file, or changes more than one.";
    return refuse("several-files", reason, "Apply it to a project, or send one file's hunks.");
  }
  const lines = unwrapped(withoutTags(edit, target), target);
  if (isBareDiff(lines, target.lines)) return parseHunks(lines, target.lines);
  const snippet = areNumbered(lines, target.lines) ? withoutNumbers(lines) : lines;
  return { ok: true, snippet: namesFile(snippet[0] ?? "", target) ? snippet.slice(1) : snippet };
}

function someHunks(lines: readonly string[], target: Target): Result<Form> {
  const parsed = parseHunks(lines, target.lines);
  if (!parsed.ok || parsed.hunks.length > 0) return parsed;
  return refuse("empty-edit", "The diff has no changed lines.", "Send it whole.");
}

/** A snippet for a document that shows a diff opens with the document's own text. */
function quotesFile(edit: readonly string[], { lines, syntax }: Target): boolean {
  const first = edit.find((line) => !isBlank(line)) ?? "";
  return syntax.isProse && /^[\p{L}#]/u.test(first) && lines.includes(first);
}

/** Prompts for apply models put the edit between tags, and agents copy them. */
function withoutTags(edit: readonly string[], { lines }: Target): readonly string[] {
  const tag = /^<(update|edit|code_edit)>$/.exec(edit[0] ?? "")?.[1];
  const wraps =
    tag && edit.at(-1) === `</${tag}>` && lines.length > 0 && !lines.some((line) => line.includes(`<${tag}`));
  return wraps ? edit.slice(1, -1) : edit;
}

function unwrapped(edit: readonly string[], target: Target): string[] {
  const fenced = outerFence(edit);
  if (!fenced) return [...edit];
  const { language, lines, outside } = fenced;
  if (target.syntax.isProse) {
    const wraps =
      /^(?:md|mdx|markdown|rst)$/.test(language) || (language === "diff" && isBareDiff(lines, target.lines));
    return wraps && outside.length === 0 ? lines : [...edit];
  }
  const isSentence = (line: string) => mayIntroduce(line) && /^[\p{L}*]/u.test(line) && !target.lines.includes(line);
  if (target.lines.length === 0) return outside.length === 0 ? lines : [...edit];
  const introduced = outside.length < 10 && outside.every(isSentence);
  return outside.length === 0 || introduced ? joinFences(lines, isSentence) : [...edit];
}

/** Several fences with only sentences between them are the segments of one snippet. */
function joinFences(lines: string[], isSentence: (line: string) => boolean): string[] {
  const pieces: string[][] = [[]];
  for (const line of lines) {
    if (isFence(line)) pieces.push([]);
    else pieces.at(-1)?.push(line);
  }
  // What an inner pair of fences encloses in a string opens with a language's name, as the text between two does not.
  const closesFirst = /^(?:`+|~+)\s*$/.test(lines.find(isFence) ?? "");
  const between = pieces.filter((_, at) => at % 2 === 1).flat();
  if (!closesFirst || pieces.length % 2 === 0 || !between.every((line) => isBlank(line) || isSentence(line)))
    return lines;
  return pieces.flatMap((piece, at) => (at % 2 === 0 ? piece : "// ..."));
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
