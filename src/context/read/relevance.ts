import { parseQuery, type Query } from "../../search/query";
import { type CodeSymbol, shortName } from "../../syntax/symbol";
import type { OutlinedFile } from "../excerpt";
import { type Candidate, isContainer, isRoutine } from "./candidates";
import { withCompanions } from "./companions";
import { nameMatcher } from "./name-match";
import { type Passage, tokensOf } from "./passages";
import { pointerMatcher } from "./pointers";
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
const WEIGHTS = { words: 1.7, name: 1.7, owner: 3.5, spelled: 6, pointed: 1, size: 0.6, routine: 2 };
/** The odds of a long doc comment, against code of its size that matches as well. */
const DOC_ODDS = 0.1;
/** The least chance of what a task names as code, however well something else matches. */
const REQUESTED_CHANCE = 0.1;

/** The symbols that a task may need, the likeliest first. None when nothing matches. */
export function rate(file: OutlinedFile, candidates: readonly Candidate[], task: string): RatedSymbol[] {
  const query = parseQuery(task);
  const symbols = candidates.map(({ symbol }) => symbol);
  const wordMatch = wordMatcher(file, candidates, query);
  const nameMatch = nameMatcher(symbols, task, query);
  const pointerMatch = pointerMatcher(file, query);

  const matches = candidates.map(({ symbol, passages }) => {
    const words = Math.log1p(wordMatch(passages));
    const pointed = passages.reduce((most, passage) => Math.max(most, pointerMatch(passage)), 0);
    const { name, owner, spelled } = nameMatch(symbol);
    const naming = WEIGHTS.name * name + WEIGHTS.owner * owner + WEIGHTS.spelled * spelled;
    return {
      isDirect: words + pointed + spelled > 0,
      score: WEIGHTS.words * words + WEIGHTS.pointed * pointed + naming,
    };
  });
  if (!matches.some(({ isDirect }) => isDirect)) return [];

  const odds = candidates.map((candidate, index) => {
    const score = matches[index]?.score ?? 0;
    return score > 0 ? Math.exp(score + prior(candidate)) : 0;
  });
  const requests = requestsOf(symbols, query);
  const chances = withCompanions(file, candidates, shares(odds));

  const passageOdds = (passage: Passage) =>
    passage.tokens *
    (1 + wordMatch([passage])) *
    Math.exp(WEIGHTS.pointed * pointerMatch(passage)) *
    (passage.isDoc ? DOC_ODDS : 1);

  return candidates
    .flatMap(({ symbol, passages }, index) => {
      const chance = Math.max(chances[index] ?? 0, REQUESTED_CHANCE * (requests[index] ?? 0));
      if (chance === 0) return [];
      const parts = shares(passages.map(passageOdds));
      return { symbol, chance, passages: passages.map((it, at) => ({ ...it, chance: chance * (parts[at] ?? 0) })) };
    })
    .sort((a, b) => b.chance - a.chance);
}

/** Before any task is known, long symbols and routines are the likelier. */
function prior({ symbol, passages }: Candidate): number {
  const codeTokens = tokensOf(passages.filter(({ isDoc }) => !isDoc));
  return WEIGHTS.size * Math.log(10 + codeTokens) + (isRoutine(symbol) ? WEIGHTS.routine : 0);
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
