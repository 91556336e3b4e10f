import { COUNT_MASK, IN_HEAD, IN_NAME, IN_OWNER } from "../../index/posting";
import type { Postings, Snapshot } from "../../index/snapshot";
import { rarity } from "../../terms/rarity";
import type { Query, QueryTerm } from "../query";

/** A term with the part of the query that it stands for. The shares of a query's terms add up to about 1. */
export interface SharedTerm extends QueryTerm {
  share: number;
  frequency: number;
  /** Unless they were too many to read. */
  postings?: Postings;
}

/** BM25 scores from 0 to about 1, by document and by text. */
export interface Keywords {
  terms: SharedTerm[];
  words: Float32Array;
  file: Float32Array;
  /** The highest of `words` among a text's documents. */
  best: Float32Array;
}

/** A long query is cut to its most telling terms: the common ones cost the most time and say the least. */
const MAX_WEIGHED_TERMS = 120;
const MAX_TERMS = 60;
/** Past its first few terms, a query reads no more postings than this. */
const MAX_POSTINGS = 1_000_000;
const MIN_TERMS = 12;
const PAIR_WEIGHT = 0.5;

const SYMBOL = { saturation: 1.5, lengthEffect: 0.5, inName: 3, inOwner: 1, inHead: 0.5 };
const FILE = { saturation: 1.8, lengthEffect: 0.4, perName: 2 };

export function scoreKeywords(snapshot: Snapshot, query: Query): Keywords {
  const terms = shareOut(snapshot, query);
  const [documents, texts] = [snapshot.documents.length, snapshot.texts.length];
  const scores = {
    terms,
    words: new Float32Array(documents),
    file: new Float32Array(texts),
    best: new Float32Array(texts),
  };
  let read = 0;
  for (const [number, term] of terms.entries()) {
    if (term.frequency === 0 || (number >= MIN_TERMS && !term.compound && read + term.frequency > MAX_POSTINGS))
      continue;
    read += term.frequency;
    const postings = snapshot.postings(term.term);
    term.postings = postings;
    addToSymbols(snapshot, postings, term.share, scores);
    addToFiles(snapshot, postings, term.share, scores.file);
  }
  return scores;
}

function shareOut(snapshot: Snapshot, { terms, pairs }: Query): SharedTerm[] {
  const rate = (term: QueryTerm, weight: number) => {
    const frequency = snapshot.frequency(term.term);
    // A word that no text holds may still name a file, but must not crowd out those that can match.
    return {
      ...term,
      frequency,
      share: weight * rarity(frequency || snapshot.documentCount / 20, snapshot.documentCount),
    };
  };
  const chosen = terms
    .toSorted((a, b) => b.weight - a.weight || b.text.length - a.text.length)
    .slice(0, MAX_WEIGHED_TERMS)
    .map((term) => rate(term, term.weight))
    .sort((a, b) => b.share - a.share)
    .slice(0, MAX_TERMS);
  const total = chosen.reduce((sum, { share, frequency }) => sum + (frequency > 0 ? share : 0), 0) || 1;
  const joined = pairs.slice(0, MAX_TERMS).map((pair) => rate(pair, PAIR_WEIGHT));
  return [...chosen, ...joined.filter(({ frequency }) => frequency > 0)].map((term) => ({
    ...term,
    share: term.share / total,
  }));
}

function addToSymbols(snapshot: Snapshot, postings: Postings, share: number, { words, best }: Keywords): void {
  const { documents, occurrences } = postings;
  const perWord = (SYMBOL.lengthEffect * snapshot.documentCount) / snapshot.wordTotal;
  for (let at = 0; at < documents.length; at++) {
    const document = documents[at] ?? 0;
    const occurrence = occurrences[at] ?? 0;
    let count = (occurrence & COUNT_MASK) / (1 - SYMBOL.lengthEffect + perWord * (snapshot.documents[document] ?? 0));
    if (occurrence & IN_OWNER) count += SYMBOL.inOwner;
    if (occurrence & IN_HEAD) count += SYMBOL.inHead;
    if (occurrence & IN_NAME) count += SYMBOL.inName;
    const score = (words[document] ?? 0) + (share * count) / (count + SYMBOL.saturation);
    words[document] = score;
    const text = snapshot.textOf[document] ?? 0;
    if (score > (best[text] ?? 0)) best[text] = score;
  }
}

function addToFiles(snapshot: Snapshot, { documents, occurrences }: Postings, share: number, file: Float32Array): void {
  const perWord = (FILE.lengthEffect * snapshot.texts.length) / snapshot.wordTotal;
  for (let at = 0; at < documents.length; ) {
    const text = snapshot.textOf[documents[at] ?? 0] ?? 0;
    let count = 0;
    for (; at < documents.length && snapshot.textOf[documents[at] ?? 0] === text; at++) {
      const occurrence = occurrences[at] ?? 0;
      count += (occurrence & COUNT_MASK) + (occurrence & IN_NAME ? FILE.perName : 0);
    }
    count /= 1 - FILE.lengthEffect + perWord * (snapshot.texts[text]?.content.wordTotal ?? 0);
    file[text] = (file[text] ?? 0) + (share * count) / (count + FILE.saturation);
  }
}
