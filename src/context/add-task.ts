import type { Snapshot } from "../index/snapshot";
import type { Offer } from "../reply/packer";
import { isOffTopic } from "../search/evidence";
import { evidenceFor, rankFiles } from "../search/rank-files";
import type { Hit } from "../search/search";
import { isRoutine } from "../syntax/symbol";
import { printablePath } from "../text/phrases";
import { isTestPath } from "../workspace/path-roles";
import { addChangelog, addImports, addTestCase } from "./add-anchors";
import { addBlocks } from "./add-blocks";
import type { ShownMatch } from "./add-matches";
import { addSurroundings } from "./add-surroundings";
import { candidatePassages } from "./candidate-passages";
import type { Clue } from "./clues";
import { earlyHits } from "./early-hits";
import { likelyTests } from "./likely-tests";
import { numberedLine } from "./numbered-line";
import { likelySymbols, RANKED_FILES, ratePassages } from "./rate-passages";
import type { Context } from "./render";
import type { ReplyBuilder } from "./reply-builder";
import type { LikelySymbol } from "./test-features";

/** About what it costs to send an agent back for code that it needs: a further turn, and a read. */
const WORTH_TOKENS = 30_000;

/** An agent whose own reads or patterns found code knows where to look, and wants little more than is likely. */
const WORTH_BESIDE_CLUES_TOKENS = 4000;

/** Kept for the callers, the declarations and the list of what is next best. */
const SURROUNDINGS_SHARE = 0.1;
const MAX_REST_TOKENS = 250;
const MAX_NEXT = 4;
const MIN_NEXT_CHANCE = 0.01;

/** Adds the code that most likely has to change, what stands around it, and the tests that cover it. */
export async function addTask(
  reply: ReplyBuilder,
  snapshot: Snapshot,
  task: string,
  includes: (path: string) => boolean,
  allClues: readonly Clue[] = [],
  matchesByPattern: readonly (readonly ShownMatch[])[] = [],
): Promise<Pick<Context, "tests">> {
  const { clues = [], inTests = [] } = Object.groupBy(allClues, ({ path }) => (isTestPath(path) ? "inTests" : "clues"));
  if (snapshot.pending.length > 0) await addEarlyHits(reply, await earlyHits(snapshot, task, includes));
  const evidence = await evidenceFor(snapshot, task, { includes, isThorough: true });
  const files = rankFiles(evidence, RANKED_FILES, clues.map(({ path }) => path).filter(includes));
  const candidates = await candidatePassages(evidence, files, reply.files, reply.budget, clues);
  const offers = await ratePassages(evidence, task, candidates);
  const [best, ...others] = offers;
  if (!best) {
    const isEmpty = !snapshot.files.keys().some(includes);
    reply.note(
      isEmpty ? "[No indexed file is under that path.]" : "[Nothing matches the task. Try other words, or grep.]",
    );
    return {};
  }
  if (clues.length === 0 && isOffTopic(evidence) && files.every(({ literalLines }) => literalLines.length === 0)) {
    reply.note("[The project lacks most of the task's words, so this is a long shot. Try others, or grep.]");
    reply.packer.addInOrder(best.file, [best], reply.budget);
    return {};
  }
  const symbols = likelySymbols(offers);
  const tests = likelyTests(evidence, symbols, inTests);
  const named = tests.map(
    ({ path, cases }) => printablePath(path) + cases.map(({ name, line }) => ` (${line}: ${name})`).join(""),
  );
  if (tests.length > 0) reply.note(`[Tests: ${named.join(", ")}]`);
  const { packer } = reply;
  const maxTokens = reply.budget - reply.room * SURROUNDINGS_SHARE;
  const worthTokens = clues.length > 0 ? WORTH_BESIDE_CLUES_TOKENS : WORTH_TOKENS;
  if (!packer.addLikely(best, others, { aimTokens: maxTokens, maxTokens, worthTokens }))
    packer.addInOrder(best.file, [best], maxTokens);
  addBlocks(reply, matchesByPattern, offers);
  if (clues.length > 0) completeFunctions(reply, offers);
  const shown = new Set(offers.flatMap((offer) => (packer.shows(offer.file, offer) ? [offer.symbol] : [])));
  const next = symbols
    .filter(({ symbol, chance }) => !shown.has(symbol) && chance >= MIN_NEXT_CHANCE)
    .slice(0, MAX_NEXT);
  if (next.length > 0) reply.noteIfRoom(`[Next best, to read: ${describeNext(next)}]`);
  await addSurroundings(
    reply,
    snapshot,
    symbols.filter(({ symbol }) => shown.has(symbol)),
    clues.length > 0,
  );
  if (tests[0] && includes(tests[0].path)) await addTestCase(reply, tests[0]);
  const read = clues.find(({ origin }) => origin === "read");
  addImports(reply, (read && (await reply.files.open(read.path))) ?? best.file);
  await addChangelog(reply, snapshot, best.file.path);
  return { tests };
}

/** An agent that sees most of a function comes back for the rest. */
function completeFunctions({ packer, budget }: ReplyBuilder, offers: readonly Offer[]): void {
  for (const [symbol, own] of Map.groupBy(offers, ({ symbol }) => symbol)) {
    const { shown: [first] = [], rest = [] } = Object.groupBy(own, (it) =>
      packer.shows(it.file, it) ? "shown" : "rest",
    );
    if (first && symbol && isRoutine(symbol) && rest.reduce((sum, { tokens }) => sum + tokens, 0) <= MAX_REST_TOKENS)
      packer.add(first.file, rest, budget);
  }
}

async function addEarlyHits(reply: ReplyBuilder, hits: readonly Hit[]): Promise<void> {
  for (const { path, symbol, match } of hits) {
    const file = await reply.files.open(path);
    if (!file || (!match && reply.packer.add(file, [{ ...symbol, symbol }], reply.budget / 2))) continue;
    reply.packer.addLines(file, [numberedLine(file, match?.line ?? symbol.line)], reply.budget / 2);
  }
}

function describeNext(next: readonly LikelySymbol[]): string {
  const nameOf = ({ symbol }: LikelySymbol) => symbol.name || `${symbol.startLine}-${symbol.endLine}`;
  return [...Map.groupBy(next, ({ path }) => path)]
    .map(([path, own]) => `${printablePath(path)}:${own.map(nameOf).join(", ")}`)
    .join("; ");
}
