import type { Refusal } from "../base/refusal";
import { classify, extensionOf } from "../languages/classify";
import { hasGrammar } from "../languages/language";
import { type LineRange, splitLines } from "../text/lines";
import type { Splice } from "../text/splice";
import { type LineChange, lineChanges, type MergedLines, toSplices } from "./draft";
import { readForm } from "./forms/form";
import { editLines } from "./forms/structured";
import { leftover } from "./guard/leftovers";
import { applyHunks } from "./hunks/apply";
import { MAX_EDIT_CHARACTERS, MAX_FILE_LINES } from "./limits";
import { isBlank } from "./lines/shape";
import { type LineSpan, type Merge, pastLimit, type Rejection, reject } from "./outcome";
import { mergeSnippet } from "./snippet/merge";
import { type SyntaxGuard, withSyntaxGuard } from "./syntax-guard";
import type { Target } from "./target";

export interface EditRequest {
  /** Decoded, with line ends as in the file. Empty for a file that is being created. */
  source: string;
  edit: string;
  path?: string;
  /** A user's name for the language. It overrides the path. */
  language?: string;
  instructions?: string;
  allowSyntaxErrors?: boolean;
  /** 0.7 by default. */
  minConfidence?: number;
}

export interface CandidateLines extends LineRange {
  text: string;
}

type Strategy = "exact_replace" | "fuzzy_replace" | "insert_after" | "insert_before" | "append";

export type EditPlan =
  | {
      ok: true;
      /** Empty when the file already shows the edit. */
      splices: Splice[];
      confidence: number;
      strategy: Strategy;
      /** The lines that a snippet removed by leaving them out. */
      omitted: { line: number; text: string }[];
    }
  | (Refusal & { confidence: number; candidates: CandidateLines[] });

const DEFAULT_MIN_CONFIDENCE = 0.7;
const MAX_CANDIDATES = 5;
const MAX_CANDIDATE_LINES = 30;
const MAX_CANDIDATE_CHARACTERS = 3000;
const CANDIDATE_CONTEXT_LINES = 2;

/** Works out what an edit changes in a text, or why it cannot be applied. */
export async function planEdit(request: EditRequest): Promise<EditPlan> {
  const { source, path = "", instructions = "" } = request;
  const { type } = classify(path, source || request.edit, request.language);
  const language = type && hasGrammar(type) ? type : undefined;
  const format = extensionOf(path) || (request.language?.toLowerCase() ?? "");
  const target: Target = {
    lines: splitLines(source),
    path,
    language,
    format,
    prose: type?.content === "prose",
    instructions,
  };
  const plan =
    pastLimit("characters in the edit", request.edit.length, MAX_EDIT_CHARACTERS) ??
    pastLimit("lines in the file", target.lines.length, MAX_FILE_LINES, "Edit it with another tool.") ??
    (request.allowSyntaxErrors
      ? guardedPlan(request, target, () => undefined)
      : await withSyntaxGuard(target.lines, type, (guard) => guardedPlan(request, target, guard)));
  if (plan.ok) return plan;
  const { places, confidence, ...refusal } = plan;
  const candidates = places.slice(0, MAX_CANDIDATES).map((place) => candidate(place, target.lines));
  return { ...refusal, confidence: rounded(confidence), candidates };
}

function guardedPlan(
  request: EditRequest,
  target: Target,
  guard: SyntaxGuard,
): Extract<EditPlan, { ok: true }> | Rejection {
  const { source, minConfidence = DEFAULT_MIN_CONFIDENCE } = request;
  const merge = mergeEdit(request, target, (draft) => guard(lineChanges(draft, target.lines)) === undefined);
  if (!merge.ok) return merge;
  if (merge.confidence < minConfidence) {
    const reason = `The confidence is ${rounded(merge.confidence)}, below the ${minConfidence} that was asked for.`;
    return (
      merge.doubt ?? reject("low-confidence", reason, "Use SEARCH/REPLACE with the exact lines.", [], merge.confidence)
    );
  }
  const changes = lineChanges(merge.draft, target.lines);
  const splices = toSplices(source, changes, merge.finalNewline, request.edit.includes("\r\n") ? "\r\n" : "\n");
  const refusal = leftover(changes, target) ?? (changes.length > 0 ? syntaxError(changes, guard) : undefined);
  if (refusal) return refusal;
  const omitted = merge.omitted.map((line) => ({ line: line + 1, text: target.lines[line] ?? "" }));
  return {
    ok: true,
    splices,
    confidence: rounded(merge.confidence),
    strategy: strategyOf(merge, changes, target),
    omitted,
  };
}

function mergeEdit({ edit }: EditRequest, target: Target, parses: (draft: MergedLines) => boolean): Merge | Rejection {
  const form = readForm(editLines(edit), target);
  if (!form.ok) return { ...form, confidence: 0, places: [] };
  if ("hunks" in form) return applyHunks(form.hunks, target.lines);
  if (target.lines.every(isBlank)) return { ok: true, draft: form.snippet, confidence: 1, exact: true, omitted: [] };
  return mergeSnippet(form.snippet, target, parses);
}

function syntaxError(changes: LineChange[], guard: SyntaxGuard): Rejection | undefined {
  const fault = guard(changes);
  if (!fault) return undefined;
  const where = fault.line === undefined ? "" : ` at line ${fault.line} of the result`;
  const remedy = "Correct the edit, or allow syntax errors if the code is right.";
  return reject("syntax-error", `The edit would add a syntax error${where}: ${fault.problem}.`, remedy, changes);
}

function strategyOf({ exact }: Merge, changes: LineChange[], { lines }: Target): Strategy {
  const [first] = changes;
  if (!first || changes.some(({ start, end }) => end > start))
    return exact || !first ? "exact_replace" : "fuzzy_replace";
  if (first.start === lines.length) return "append";
  return first.start === 0 ? "insert_before" : "insert_after";
}

function candidate(place: LineSpan, lines: readonly string[]): CandidateLines {
  const start = Math.max(0, place.start - CANDIDATE_CONTEXT_LINES);
  const end = Math.min(lines.length, place.end + CANDIDATE_CONTEXT_LINES, start + MAX_CANDIDATE_LINES);
  const text = lines.slice(start, end).join("\n").slice(0, MAX_CANDIDATE_CHARACTERS).toWellFormed();
  return { startLine: start + 1, endLine: start + text.split("\n").length, text };
}

function rounded(confidence: number): number {
  return Math.floor(confidence * 100 + 1e-9) / 100;
}
