import { COUNT_MASK, IN_NAME, wordCount } from "../index/posting";
import type { Snapshot } from "../index/snapshot";
import type { Query } from "./query";

export function scoreKeywords(snapshot: Snapshot, query: Query): Map<number, number> {
  const scores = new Map<number, number>();
  const average = snapshot.wordTotal / snapshot.documentCount;
  for (const { term, weight } of query.terms) {
    const { documents, occurrences } = snapshot.postings(term);
    const rarity = Math.log(1 + (snapshot.documentCount - documents.length + 0.5) / (documents.length + 0.5));
    documents.forEach((document, at) => {
      const occurrence = occurrences[at] ?? 0;
      const length = 0.4 + (0.6 * wordCount(snapshot.documents[document] ?? 0)) / average;
      const count = (occurrence & COUNT_MASK) / length + (occurrence & IN_NAME ? 4 : 0);
      scores.set(document, (scores.get(document) ?? 0) + (weight * rarity * count) / (count + 1.5));
    });
  }
  return scores;
}
