import { type Excerpt, excerptOf, type OutlinedFile } from "../reply/excerpt";
import { type CodeSymbol, shortName } from "../syntax/symbol";
import type { LineRange } from "../text/lines";
import { candidatesIn } from "./candidates";
import { type Allowance, bestPassage, pack } from "./packing";
import type { Passage } from "./passages";
import { clip, readPieces } from "./ranges";
import type { Reading } from "./reading";
import { rate } from "./relevance";

/** A symbol up to this size is never divided, unless the budget is tight. */
const MAX_PASSAGE_TOKENS = 500;
const MAX_NEXT = 5;
const MAX_LANDMARKS = 20;

/** The parts of `scope` that a task needs most, or undefined when nothing there matches. */
export function readForTask(
  file: OutlinedFile,
  scope: LineRange,
  task: string,
  allowance: Allowance,
): Reading | undefined {
  const candidates = candidatesIn(file, scope, Math.min(MAX_PASSAGE_TOKENS, allowance.maxTokens * 0.6));
  const rated = rate(file, candidates, task);
  const best = bestPassage(rated);
  if (!best) return undefined;
  const packed = pack(file, rated, allowance);
  const excerpts = packed.length > 0 ? packed : squeeze(file, best, task, allowance.maxTokens);
  const isShown = (it: Passage) => excerpts.some((at) => at.start_line <= it.endLine && it.startLine <= at.end_line);
  const unshown = rated.filter(({ symbol, passages }) => symbol.name !== "" && !passages.some(isShown));
  return { matched: true, excerpts, next: [...new Set(unshown.map(({ symbol }) => symbol.name))].slice(0, MAX_NEXT) };
}

/** One symbol: whole if it fits, else the parts that match the task, else its start. Empty if nothing fits. */
export function excerptSymbol(file: OutlinedFile, symbol: CodeSymbol, task: string, budgetTokens: number): Excerpt[] {
  const whole = readPieces(file, [{ ...symbol, symbol }], budgetTokens);
  if (whole.left_out === undefined) return whole.excerpts;
  return (readForTask(file, symbol, task, { aimTokens: budgetTokens, maxTokens: budgetTokens }) ?? whole).excerpts;
}

/** What fits of a passage alone. One overlong line, as in minified code, is shown from the task's longest word on. */
function squeeze(file: OutlinedFile, passage: Passage, task: string, budgetTokens: number): Excerpt[] {
  const bare = readPieces(file, [passage], budgetTokens).excerpts;
  if (!bare[0]?.columns) return bare;
  const line = file.lines[passage.startLine - 1] ?? "";
  const words = task.split(/[^\p{L}\p{N}_$]+/u).sort((a, b) => b.length - a.length);
  const landmark = words.slice(0, MAX_LANDMARKS).find((word) => line.includes(word)) ?? "";
  const named = file.symbols.find((it) => it.line === passage.startLine && shortName(it) === landmark);
  return clip(excerptOf(file, { ...passage, endLine: passage.startLine }, named), landmark, budgetTokens);
}
