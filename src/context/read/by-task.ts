import type { CodeSymbol } from "../../syntax/symbol";
import type { LineRange } from "../../text/lines";
import { type Excerpt, excerptOf, type OutlinedFile, renderExcerpts } from "../excerpt";
import { candidatesIn } from "./candidates";
import type { Passage } from "./passages";
import { clip, readPieces } from "./ranges";
import type { Reading } from "./reading";
import { type Rated, rate } from "./relevance";
import { fits } from "./room";
import { excerptsFor } from "./selection";

const MAX_PASSAGE_TOKENS = 400;
const HEADER_TOKENS = 20;
/** A passage that would fill the whole budget must have this chance of being needed, and a smaller one its share. */
const MIN_CHANCE_PER_BUDGET = 0.15;
const MAX_TRIES = 200;
const MAX_NEXT = 5;

/** The parts of `scope` that a task needs most, or undefined when nothing there matches. */
export function readForTask(
  file: OutlinedFile,
  scope: LineRange,
  task: string,
  budgetTokens: number,
): Reading | undefined {
  const candidates = candidatesIn(file, scope, Math.min(MAX_PASSAGE_TOKENS, budgetTokens / 2));
  const ranked = rate(file, candidates, task);
  if (ranked.length === 0) return undefined;
  const excerpts = pack(file, ranked, task, budgetTokens);
  const isShown = ({ line }: CodeSymbol) => excerpts.some((it) => it.start_line <= line && line <= it.end_line);
  const unshown = ranked.flatMap(([first]) => first?.passage.symbol ?? []).filter((it) => it.name && !isShown(it));
  return { matched: true, excerpts, next: [...new Set(unshown.map(({ name }) => name))].slice(0, MAX_NEXT) };
}

/** One symbol: whole if it fits, else the parts that match the task, else its start. */
export function excerptSymbol(file: OutlinedFile, symbol: CodeSymbol, task: string, budgetTokens: number): Excerpt[] {
  const whole = readPieces(file, [{ ...symbol, symbol }], budgetTokens);
  return ((whole.left_out !== undefined && readForTask(file, symbol, task, budgetTokens)) || whole).excerpts;
}

function pack(file: OutlinedFile, ranked: readonly Rated[][], task: string, budgetTokens: number): Excerpt[] {
  const density = ({ passage, chance }: Rated) => chance / (passage.tokens + HEADER_TOKENS);
  const byDensity = (a: Rated, b: Rated) => density(b) - density(a);
  const best = (ranked[0] ?? []).toSorted((a, b) => b.chance - a.chance);
  const others = ranked
    .slice(1)
    .flat()
    .filter((it) => density(it) * budgetTokens >= MIN_CHANCE_PER_BUDGET);
  const chosen: Passage[] = [];
  let excerpts: Excerpt[] = [];
  for (const { passage } of [...best, ...others.sort(byDensity)].slice(0, MAX_TRIES)) {
    const widened = excerptsFor(file, [...chosen, passage]);
    if (!fits(renderExcerpts(widened), budgetTokens)) continue;
    chosen.push(passage);
    excerpts = widened;
  }
  const first = best[0]?.passage;
  if (excerpts.length > 0 || !first) return excerpts;
  if (first.startLine < first.endLine) return readPieces(file, [first], budgetTokens).excerpts;
  return [clip(excerptOf(file, first, first.symbol), task, budgetTokens)];
}
