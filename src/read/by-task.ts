import { type Excerpt, excerptOf, type OutlinedFile } from "../reply/excerpt";
import type { Offer, Packer } from "../reply/packer";
import { type CodeSymbol, shortName } from "../syntax/symbol";
import type { LineRange } from "../text/lines";
import { candidatesIn } from "./candidates";
import { declarationsOf, type Passage } from "./passages";
import { clip, excerptPacker, readSpans } from "./ranges";
import type { Reading } from "./reading";
import { type RatedSymbol, rate } from "./relevance";

/** How much a read may hold. Only likely passages take it past its aim. */
export interface ReadSize {
  aimTokens: number;
  maxTokens: number;
}

/** A symbol up to this size is never divided, unless the budget is tight. */
const MAX_PASSAGE_TOKENS = 500;
const MAX_NEXT = 5;
const MAX_LANDMARKS = 20;

/** About what a further turn of an agent costs. A caller who gives a large budget thinks the code worth more. */
const WORTH_TOKENS = 14_000;
const WORTH_PER_BUDGET_TOKEN = 2.5;
const MIN_CHANCE = 0.01;

/** From this chance on, a symbol comes with its own declaration and its class's. */
const LEADING_CHANCE = 0.15;

/** The parts of `scope` that a task needs most, or undefined when nothing there matches. */
export function readForTask(file: OutlinedFile, scope: LineRange, task: string, size: ReadSize): Reading | undefined {
  const rated = rateScope(file, scope, task, size.maxTokens);
  const packer = excerptPacker();
  const best = packRated(packer, file, rated, size);
  if (!best) return undefined;
  const excerpts = packer.parts[0]?.excerpts ?? squeeze(file, best, task, size.maxTokens);
  const isShown = (it: Passage) => excerpts.some((at) => at.start_line <= it.endLine && it.startLine <= at.end_line);
  const unshown = rated.filter(({ symbol, passages }) => symbol.name !== "" && !passages.some(isShown));
  return { matched: true, excerpts, next: [...new Set(unshown.map(({ symbol }) => symbol.name))].slice(0, MAX_NEXT) };
}

/** Adds the parts of a symbol that match a task, else its start, in at most `roomTokens` more. */
export function addPartOf(
  packer: Packer,
  file: OutlinedFile,
  symbol: CodeSymbol,
  task: string,
  roomTokens: number,
): void {
  const [before, maxTokens] = [packer.tokens, packer.tokens + roomTokens];
  packRated(packer, file, rateScope(file, symbol, task, roomTokens), { aimTokens: maxTokens, maxTokens });
  if (packer.tokens === before) packer.addInOrder(file, [{ ...symbol, symbol }], maxTokens);
}

function rateScope(file: OutlinedFile, scope: LineRange, task: string, roomTokens: number): RatedSymbol[] {
  return rate(file, candidatesIn(file, scope, Math.min(MAX_PASSAGE_TOKENS, roomTokens * 0.6)), task);
}

/** Returns the best passage, whether or not it fits. */
function packRated(
  packer: Packer,
  file: OutlinedFile,
  rated: readonly RatedSymbol[],
  size: ReadSize,
): Offer | undefined {
  const offers = rated.map(({ symbol, chance, passages }, rank) => {
    const context = rank === 0 || chance >= LEADING_CHANCE ? declarationsOf(file, symbol) : [];
    return passages.map((passage) => ({ ...passage, file, context }));
  });
  const best = offers[0]?.reduce((best, offer) => (offer.chance > best.chance ? offer : best));
  if (!best) return undefined;
  const least = Math.min(MIN_CHANCE, best.chance / 2);
  const others = offers.flat().filter((offer) => offer !== best && offer.chance >= least);
  const worthTokens = Math.max(WORTH_TOKENS, WORTH_PER_BUDGET_TOKEN * size.aimTokens);
  packer.addLikely(best, others, { ...size, worthTokens });
  return best;
}

/** What fits of a passage alone. One overlong line, as in minified code, is shown from the task's longest word on. */
function squeeze(file: OutlinedFile, passage: Offer, task: string, budgetTokens: number): Excerpt[] {
  const bare = readSpans(file, [passage], budgetTokens).excerpts;
  if (!bare[0]?.columns) return bare;
  const line = file.lines[passage.startLine - 1] ?? "";
  const words = task.split(/[^\p{L}\p{N}_$]+/u).sort((a, b) => b.length - a.length);
  const landmark = words.slice(0, MAX_LANDMARKS).find((word) => line.includes(word)) ?? "";
  const named = file.symbols.find((it) => it.line === passage.startLine && shortName(it) === landmark);
  return clip(excerptOf(file, { ...passage, endLine: passage.startLine }, named), landmark, budgetTokens);
}
