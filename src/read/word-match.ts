import { type OutlinedFile, textOf } from "../reply/excerpt";
import type { Query } from "../search/query";
import { rarity } from "../terms/rarity";
import { forEachTerm, type Term } from "../terms/term";
import type { SymbolPassages } from "./candidates";
import type { Passage } from "./passages";

const K1 = 1.2;
const B = 0.75;

interface Counts {
  /** Of the query's terms only. */
  terms: Map<Term, number>;
  length: number;
}

/**
 * Gives the BM25 of any passages taken together, apart from the words in `ignored`.
 * A term is rare if few of this file's candidates have it.
 */
export function wordMatcher(
  file: OutlinedFile,
  candidates: readonly SymbolPassages[],
  query: Query,
): (passages: readonly Passage[], ignored?: string) => number {
  const weights = new Map([...query.terms, ...query.pairs].map(({ term, weight }) => [term, weight]));
  const counted = new Map(
    candidates.flatMap(({ passages }) => passages.map((it) => [it, countTerms(textOf(file, it), weights)] as const)),
  );
  const countsOf = (passages: readonly Passage[]) => together(passages.flatMap((it) => counted.get(it) ?? []));

  const holders = new Map<Term, number>();
  let meanLength = 0;
  for (const { passages } of candidates) {
    const { terms, length } = countsOf(passages);
    for (const term of terms.keys()) holders.set(term, (holders.get(term) ?? 0) + 1);
    meanLength += length / candidates.length;
  }

  return (passages, ignored = "") => {
    const { terms, length } = countsOf(passages);
    forEachTerm(ignored, 0, ignored.length, (term) => terms.delete(term));
    let score = 0;
    for (const [term, count] of terms) {
      const weight = (weights.get(term) ?? 0) * rarity(holders.get(term) ?? 0, candidates.length);
      score += (weight * count * (K1 + 1)) / (count + K1 * (1 - B + (B * length) / meanLength));
    }
    return score;
  };
}

function countTerms(text: string, wanted: ReadonlyMap<Term, number>): Counts {
  const counts: Counts = { terms: new Map(), length: 0 };
  forEachTerm(text, 0, text.length, (term) => {
    counts.length++;
    if (wanted.has(term)) counts.terms.set(term, (counts.terms.get(term) ?? 0) + 1);
  });
  return counts;
}

function together(parts: readonly Counts[]): Counts {
  const all: Counts = { terms: new Map(), length: 0 };
  for (const { terms, length } of parts) {
    for (const [term, count] of terms) all.terms.set(term, (all.terms.get(term) ?? 0) + count);
    all.length += length;
  }
  return all;
}
