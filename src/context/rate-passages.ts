import { headOf, MAX_DECLARATION_CHARACTERS } from "../read/passages";
import { textOf } from "../reply/excerpt";
import type { Offer } from "../reply/packer";
import type { Evidence } from "../search/evidence";
import { chancesOf, scoreWith } from "../search/network";
import type { CandidatePassage } from "./candidate-passages";
import { weightOfClues } from "./clues";
import PASSAGE_NETWORK from "./fitted-passages.json";
import { passageFeatures } from "./passage-features";
import type { LikelySymbol } from "./test-features";

export const RANKED_FILES = 14;

/** A part of a symbol comes with this much of its declaration. A long list of parameters is not worth its room. */
const MAX_DECLARATION_LINES = 3;

/** Commits often add to a long doc comment, but whoever makes the change needs the code. */
const LONG_DOC_WEIGHT = -1;

/** Each passage with the chance that it has to change, the likeliest first. */
export async function ratePassages(
  evidence: Evidence,
  task: string,
  candidates: readonly CandidatePassage[],
): Promise<Offer[]> {
  const features = await passageFeatures(evidence, task, candidates);
  const docWeight = evidence.askedRoles.asksDocs ? 0 : LONG_DOC_WEIGHT;
  const chances = chancesOf(
    candidates.map(
      ({ passage, home }, at) =>
        scoreWith(PASSAGE_NETWORK, features[at] ?? {}) +
        weightOfClues(home.clues, [passage]) +
        docWeight * +passage.isDoc,
    ),
  );
  return candidates
    .map(({ passage, home: { file } }, at) => {
      const { symbol } = passage;
      const { startLine, endLine } = headOf(file, symbol);
      const declaration = {
        startLine,
        endLine: endLine - startLine < MAX_DECLARATION_LINES ? endLine : startLine,
        symbol,
      };
      const isShort = textOf(file, declaration).length <= MAX_DECLARATION_CHARACTERS;
      return {
        ...passage,
        file,
        chance: chances[at] ?? 0,
        context: symbol.kind !== "block" && isShort ? [declaration] : [],
      };
    })
    .sort((a, b) => b.chance - a.chance);
}

export function likelySymbols(offers: readonly Offer[]): LikelySymbol[] {
  return [...Map.groupBy(offers, ({ symbol }) => symbol)]
    .flatMap(([symbol, own]) =>
      symbol && own[0]
        ? { path: own[0].file.path, symbol, chance: own.reduce((sum, { chance }) => sum + chance, 0) }
        : [],
    )
    .sort((a, b) => b.chance - a.chance);
}
