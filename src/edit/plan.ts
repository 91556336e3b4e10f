import type { Refusal } from "../base/refusal";
import type { LineRange } from "../text/lines";
import type { Splice } from "../text/splice";
import { type LineChange, lineChanges, toSplices } from "./draft";
import { readForm } from "./forms/form";
import { editLines } from "./forms/structured";
import { leftover } from "./guard/leftovers";
import { nestingRefusal } from "./guard/nesting";
import { type AddedError, SyntaxGuard } from "./guard/syntax-guard";
import { applyHunks } from "./hunks/apply";
import { MAX_EDIT_CHARACTERS, MAX_FILE_LINES } from "./limits";
import { isBlank } from "./lines/shape";
import { type LineSpan, type Merge, pastLimit, type Rejection, reject } from "./outcome";
import { shortDiff } from "./short-diff";
import { mergeSnippet } from "./snippet/merge";
import { Target } from "./target";

export interface EditRequest {
  /** Decoded, with line ends as in the file. Empty for a file that is being created. */
  source: string;
  edit: string;
  path?: string;
  /** A user's name for the language. It overrides the path. */
  language?: string;
  instructions?: string;
  /** Replace every match of each SEARCH block. */
  all?: boolean;
  allowSyntaxErrors?: boolean;
  /** 0.7 by default. */
  minConfidence?: number;
}

export interface CandidateLines extends LineRange {
  text: string;
}

export interface AcceptedPlan {
  ok: true;
  /** Empty when the file already shows the edit. */
  splices: Splice[];
  confidence: number;
  strategy: "exact_replace" | "fuzzy_replace" | "insert_after" | "insert_before" | "append";
  /** The lines that a snippet removed by leaving them out. */
  omitted: { line: number; text: string }[];
  /** What changes, unless the edit said so exactly. */
  diff: string | undefined;
  warnings: string[];
}

export interface RefusedPlan extends Refusal {
  confidence: number;
  candidates: CandidateLines[];
  /** A diff for each thing that the edit may mean. */
  readings: string[];
}

export type EditPlan = AcceptedPlan | RefusedPlan;

const DEFAULT_MIN_CONFIDENCE = 0.7;
const MAX_CANDIDATES = 5;
const MAX_CANDIDATE_LINES = 30;
const MAX_CANDIDATE_CHARACTERS = 3000;
const CANDIDATE_CONTEXT_LINES = 2;

/** Works out what an edit changes in a text, or why it cannot be applied. */
export async function planEdit(request: EditRequest): Promise<EditPlan> {
  const target = new Target(request.source, request.path ?? "", request.language, request.edit);
  const guard = request.allowSyntaxErrors ? undefined : new SyntaxGuard(target);
  const plan =
    pastLimit("characters in the edit", request.edit.length, MAX_EDIT_CHARACTERS) ??
    pastLimit("lines in the file", target.lines.length, MAX_FILE_LINES, "Edit it with another tool.") ??
    (await guardedPlan(request, target, guard).finally(() => guard?.release()));
  if (plan.ok) return plan;
  const { places, readings = [], confidence, ...refusal } = plan;
  const symbols = readings.length > 0 ? await target.symbols() : [];
  return {
    ...refusal,
    confidence: rounded(confidence),
    candidates: places.slice(0, MAX_CANDIDATES).map((place) => candidate(place, target.lines)),
    readings: readings.map((draft) => shortDiff(lineChanges(draft, target.lines), target.lines, symbols)),
  };
}

async function guardedPlan(
  request: EditRequest,
  target: Target,
  guard: SyntaxGuard | undefined,
): Promise<AcceptedPlan | Rejection> {
  const { source, edit, minConfidence = DEFAULT_MIN_CONFIDENCE } = request;
  const { lines, syntax } = target;
  const tooDeep = (text: string) => (guard && syntax.isData ? nestingRefusal(text) : undefined);
  const merge = tooDeep(source) ?? tooDeep(edit) ?? (await mergeEdit(request, target, guard));
  if (!merge.ok) return merge;
  const confidence = rounded(merge.confidence);
  if (merge.confidence < minConfidence) {
    const reason = `The confidence is ${confidence}, below the ${minConfidence} that was asked for.`;
    return merge.doubt ?? reject("low-confidence", reason, "Use SEARCH/REPLACE with the exact lines.", [], confidence);
  }
  const changes = lineChanges(merge.draft, lines);
  const refusal = leftover(changes, target);
  if (refusal) return refusal;
  const error = await guard?.check(changes);
  if (error?.isSure) {
    const remedy = "Correct the edit, or allow syntax errors if the code is right.";
    return reject("syntax-error", `The edit would add ${describeError(error)}`, remedy, changes);
  }
  return {
    ok: true,
    splices: toSplices(source, changes, merge.finalNewline, edit.includes("\r\n") ? "\r\n" : "\n"),
    confidence,
    strategy: strategyOf(merge, changes, target),
    omitted: merge.omitted.map((line) => ({ line: line + 1, text: lines[line] ?? "" })),
    diff: merge.isVerbatim || changes.length === 0 ? undefined : shortDiff(changes, lines, await target.symbols()),
    warnings: [...(merge.warnings ?? []), ...(error ? [`The edit may have added ${describeError(error)}`] : [])],
  };
}

async function mergeEdit(request: EditRequest, target: Target, guard?: SyntaxGuard): Promise<Merge | Rejection> {
  const form = readForm(editLines(request.edit), target);
  if (!form.ok) return { ...form, confidence: 0, places: [] };
  if (request.all && !("hunks" in form && form.hunks.every(({ signed }) => !signed))) {
    return reject("usage", "`all` is for SEARCH/REPLACE blocks.", "Send the edit in that form, or leave `all` out.");
  }
  if ("hunks" in form) return applyHunks(form.hunks, target, request.all);
  if (target.lines.every(isBlank))
    return { ok: true, draft: form.snippet, confidence: 1, isVerbatim: true, omitted: [] };
  return mergeSnippet(form.snippet, target, request.instructions ?? "", guard);
}

function describeError({ line, problem }: AddedError): string {
  return `a syntax error${line === undefined ? "" : ` at line ${line} of the result`}: ${problem.replace(/\.$/, "")}.`;
}

function strategyOf({ confidence }: Merge, changes: LineChange[], { lines }: Target): AcceptedPlan["strategy"] {
  const [first] = changes;
  if (!first || changes.some(({ start, end }) => end > start))
    return confidence === 1 || !first ? "exact_replace" : "fuzzy_replace";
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
