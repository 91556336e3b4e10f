import type { OutlinedFile } from "../reply/excerpt";
import { parseQuery, type Query } from "../search/query";
import { type CodeSymbol, isContainer, isRoutine, shortName } from "../syntax/symbol";
import type { SymbolPassages } from "./candidates";
import { withCompanions } from "./companions";
import { nameMatcher } from "./name-match";
import { type Passage, tokensOf } from "./passages";
import { holdsSentence, pointerMatcher } from "./pointers";
import { wordMatcher } from "./word-match";

/** A passage, with the chance that the task needs it. */
export interface RatedPassage extends Passage {
  chance: number;
}

export interface RatedSymbol {
  symbol: CodeSymbol;
  chance: number;
  passages: RatedPassage[];
}

/** What each signal adds to the logarithm of a symbol's odds. docs/reading.md describes them. */
export const READ_WEIGHTS = { words: 1.7, name: 2.2, owner: 3.5, spelled: 6, pointed: 1, size: 0.6, routine: 2 };
type Signals = Record<keyof typeof READ_WEIGHTS, number>;

/** A long report shares words with nearly every symbol, so the differences between them have to count for more. */
const REPORT_CONTRAST = 1.4;
/** The least chance of what a task names as code or points at, however well something else matches. */
const REQUESTED_CHANCE = 0.1;
/** The odds of a long doc comment, and of a passage that is pointed at, against other code of the same symbol. */
const DOC_ODDS = 0.05;
const POINTED_ODDS = 10;
/** A stray line or two between members, such as a heading comment, must match by more than its class's name. */
const SCRAP_TOKENS = 40;

/** The symbols that a task may need, the likeliest first. None when nothing matches. */
export function rate(file: OutlinedFile, candidates: readonly SymbolPassages[], task: string): RatedSymbol[] {
  const query = parseQuery(task);
  const symbols = candidates.map(({ symbol }) => symbol);
  const wordMatch = wordMatcher(file, candidates, query);
  const nameMatch = nameMatcher(symbols, task, query);
  const pointerMatch = pointerMatcher(file, query);

  const signals = candidates.map(({ symbol, passages }): Signals => {
    const naming = nameMatch(symbol);
    return {
      ...naming,
      spelled: holdsSentence(file, passages, task) ? 1 : naming.spelled,
      words: Math.log1p(wordMatch(passages)) * (query.form === "report" ? REPORT_CONTRAST : 1),
      pointed: passages.reduce((most, passage) => Math.max(most, pointerMatch(passage)), 0),
      size: Math.log(10 + tokensOf(passages.filter(({ isDoc }) => !isDoc))),
      routine: Number(isRoutine(symbol)),
    };
  });
  if (!signals.some(({ words, spelled, pointed }) => words + spelled + pointed > 0)) return [];
  const chances = withCompanions(file, candidates, shares(signals.map(oddsOf)));
  const requests = requestsOf(symbols, query);

  function passageOdds(passage: Passage, index: number): number {
    const { symbol, tokens, isDoc } = passage;
    const isScrap = index > 0 && tokens < SCRAP_TOKENS && isContainer(symbol);
    const match = wordMatch([passage], isScrap ? symbol.name : "") + POINTED_ODDS * pointerMatch(passage);
    return isScrap && match === 0 ? 0 : tokens * (1 + match) * (isDoc ? DOC_ODDS : 1);
  }

  return candidates
    .flatMap(({ symbol, passages }, index) => {
      const requested = Math.max(requests[index] ?? 0, signals[index]?.pointed ?? 0);
      const chance = Math.max(chances[index] ?? 0, REQUESTED_CHANCE * requested);
      if (chance === 0) return [];
      const parts = shares(passages.map(passageOdds));
      return { symbol, chance, passages: passages.map((it, at) => ({ ...it, chance: chance * (parts[at] ?? 0) })) };
    })
    .sort((a, b) => b.chance - a.chance);
}

/** Size and kind only choose between symbols that match. */
function oddsOf({ words, name, owner, spelled, pointed, size, routine }: Signals): number {
  const naming = READ_WEIGHTS.name * name + READ_WEIGHTS.owner * owner + READ_WEIGHTS.spelled * spelled;
  const match = naming + READ_WEIGHTS.words * words + READ_WEIGHTS.pointed * pointed;
  return match > 0 ? Math.exp(match + READ_WEIGHTS.size * size + READ_WEIGHTS.routine * routine) : 0;
}

/** For each symbol, its share of a name that the task's first line writes as code. */
function requestsOf(symbols: readonly CodeSymbol[], query: Query): number[] {
  const requested = new Set(query.names.filter(({ weight }) => weight === 1).map(({ name }) => name));
  const namesakes = Map.groupBy(symbols, shortName);
  return symbols.map((symbol) => {
    const name = shortName(symbol);
    return requested.has(name) && !isContainer(symbol) ? 1 / (namesakes.get(name)?.length ?? 1) : 0;
  });
}

function shares(odds: readonly number[]): number[] {
  const total = odds.reduce((sum, each) => sum + each, 0);
  return odds.map((each) => each / total);
}
