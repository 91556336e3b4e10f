import { shortName } from "../../syntax/symbol";
import { forEachTerm, type Term, wordsOf } from "../../terms/term";
import { type OutlinedFile, textOf } from "../excerpt";
import type { Candidate } from "./candidates";
import type { Passage } from "./passages";

/** A passage, with the chance that it is what the task needs. */
export interface Rated {
  passage: Passage;
  chance: number;
}

/** The passages of each candidate that matches, the best candidate first. */
export function rate(file: OutlinedFile, candidates: readonly Candidate[], task: string): Rated[][] {
  const wanted = new Set(wordsOf(task).map(({ term }) => term));
  const found = candidates.map(({ passages }) => {
    const terms = new Set<Term>();
    const text = passages.map((passage) => textOf(file, passage)).join("\n");
    forEachTerm(text, 0, text.length, (term) => wanted.has(term) && terms.add(term));
    return terms;
  });
  const rarity = new Map(
    [...wanted].map((term) => [term, Math.log(1 + found.length / found.filter((it) => it.has(term)).length)]),
  );
  const scored = candidates.map(({ symbol, passages }, index) => {
    const name = wordsOf(shortName(symbol)).filter(({ compound }) => !compound);
    const named = name.filter(({ term }) => wanted.has(term)).length / (name.length || 1);
    const text = [...(found[index] ?? [])].reduce((sum, term) => sum + (rarity.get(term) ?? 0), 0);
    return { passages, score: text / Math.sqrt(wanted.size) + 4 * named ** 2 };
  });
  const matching = scored.filter(({ score }) => score > 0).sort((a, b) => b.score - a.score);
  const odds = (score: number) => Math.exp(score - (matching[0]?.score ?? 0));
  const total = matching.reduce((sum, { score }) => sum + odds(score), 0);
  return matching.map(({ passages, score }) =>
    passages.map((passage) => ({ passage, chance: odds(score) / total / passages.length })),
  );
}
