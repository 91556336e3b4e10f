import type { Evidence } from "../search/evidence";
import { chancesOf, scoreWith } from "../search/network";
import { type CodeSymbol, isContainer, isRoutine, shortName } from "../syntax/symbol";
import { oneLine } from "../text/phrases";
import { type Clue, weightOfClues } from "./clues";
import TEST_NETWORK from "./fitted-tests.json";
import type { Context } from "./render";
import { type CandidateTest, candidateTests, type LikelySymbol } from "./test-features";

const MAX_TESTS = 3;
const MIN_CHANCE = 0.04;
const MAX_NAME_CHARACTERS = 60;

/** The test files that most likely cover a task, each with the case that fits it best. */
export function likelyTests(
  evidence: Evidence,
  symbols: readonly LikelySymbol[],
  clues: readonly Clue[],
): NonNullable<Context["tests"]> {
  const candidates = candidateTests(evidence, symbols);
  const byPath = Map.groupBy(clues, ({ path }) => path);
  const chances = chancesOf(
    candidates.map(({ path, features }) => scoreWith(TEST_NETWORK, features) + weightOfClues(byPath.get(path) ?? [])),
  );
  return candidates
    .map((test, at) => ({ test, chance: chances[at] ?? 0 }))
    .filter(({ chance }) => chance >= MIN_CHANCE)
    .sort((a, b) => b.chance - a.chance)
    .slice(0, MAX_TESTS)
    .map(({ test }) => ({ path: test.path, cases: bestCase(evidence, test, byPath.get(test.path) ?? []) }));
}

function bestCase({ snapshot, keywords }: Evidence, { text }: CandidateTest, clues: readonly Clue[]) {
  const symbols = snapshot.outline(text);
  const isHelper = ({ parent }: CodeSymbol) => symbols[parent] !== undefined && isRoutine(symbols[parent]);
  const [best] = symbols
    .map((symbol, number) => ({
      symbol,
      score: (keywords.words[text.first + number] ?? 0) * Math.exp(weightOfClues(clues, [symbol])),
    }))
    .filter(({ symbol, score }) => score > 0 && symbol.name !== "" && !isContainer(symbol) && !isHelper(symbol))
    .sort((a, b) => b.score - a.score);
  return best ? [{ name: oneLine(shortName(best.symbol), MAX_NAME_CHARACTERS), line: best.symbol.line }] : [];
}
