import { definitionTerm } from "../index/posting";
import type { Snapshot } from "../index/snapshot";
import { textOf } from "../reply/excerpt";
import { familyOf, isDefinition, type Site } from "../semantics/site";
import { isRoutine } from "../syntax/symbol";
import { identifierTerm } from "../terms/term";
import { count } from "../text/phrases";
import { estimateTokens } from "../text/tokens";
import { isTestPath } from "../workspace/path-roles";
import { COMPOUND_NAME, callersOf } from "./callers";
import { numberedLine } from "./numbered-line";
import type { ReplyBuilder } from "./reply-builder";
import type { LikelySymbol } from "./test-features";

/** Below this chance, the best symbol is too much of a guess for its surroundings to be worth their room. */
const MIN_CHANCE = 0.15;
const MAX_CALLERS = 3;
const MAX_DEFINITIONS = 3;
/** A definition of a few lines comes whole: its first line alone would send the agent back for it. */
const MAX_DEFINITION_TOKENS = 90;
const MAX_NAMES = 60;
const NOTE_TOKENS = 25;

/**
 * Adds a line for each caller of the likeliest symbol, and the definitions that it leans on. An agent whose own reads or
 * patterns found code knows its way, and gets only the constants and types of the same file.
 */
export async function addSurroundings(
  reply: ReplyBuilder,
  snapshot: Snapshot,
  [best]: readonly LikelySymbol[],
  besideClues: boolean,
): Promise<void> {
  const file = best && best.chance >= MIN_CHANCE && isDefinition(best.symbol) && (await reply.files.open(best.path));
  if (!best || !file) return;
  const addLine = async (path: string, line: number) => {
    const other = await reply.files.open(path);
    return (
      other !== undefined && reply.packer.addLines(other, [numberedLine(other, line)], reply.budget - NOTE_TOKENS) > 0
    );
  };
  const found = isRoutine(best.symbol) ? await callersOf(snapshot, best) : undefined;
  const callers = found?.callers ?? [];
  let shown = 0;
  for (const { path, line } of callers.slice(0, MAX_CALLERS)) shown += +(await addLine(path, line));
  for (const { path, symbol } of leanedOn(snapshot, best.path, textOf(file, best.symbol))) {
    if (besideClues && (path !== best.path || isRoutine(symbol))) continue;
    const home = await reply.files.open(path);
    const code = { startLine: symbol.line, endLine: symbol.endLine, symbol, isExact: true };
    const isShort = home && estimateTokens(textOf(home, code)) <= MAX_DEFINITION_TOKENS;
    if (!isShort || !reply.packer.add(home, [code], reply.budget - NOTE_TOKENS)) await addLine(path, symbol.line);
  }
  if (shown === 0) return;
  const rest = shown < callers.length || !found?.isComplete ? "; find_references has all" : "";
  reply.noteIfRoom(`[${count(shown, "caller")} of ${best.symbol.name} shown${rest}.]`);
}

/** Of the names in some code that the project defines just once, the rarest: those a reader is least likely to know. */
function leanedOn(snapshot: Snapshot, path: string, code: string): Site[] {
  return [...new Set(code.match(COMPOUND_NAME))]
    .slice(0, MAX_NAMES)
    .map((name) => ({ name, term: identifierTerm(name) ?? 0 }))
    .filter(({ term }) => snapshot.frequency(definitionTerm(term)) === 1)
    .sort((a, b) => snapshot.frequency(a.term) - snapshot.frequency(b.term))
    .values()
    .flatMap(({ name }) => snapshot.definitions(name))
    .filter((site) => isDefinition(site.symbol) && familyOf(site.path) === familyOf(path) && !isTestPath(site.path))
    .take(MAX_DEFINITIONS + 1)
    .toArray();
}
