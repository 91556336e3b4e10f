import { lowerBound } from "../base/sorted";
import { COUNT_MASK, IN_NAME } from "../index/posting";
import type { Text } from "../index/snapshot";
import type { SharedTerm } from "./signals/keywords";

/** How one term of a query occurs in one text. */
export interface TermInText {
  count: number;
  documents: number;
  inName: boolean;
}

/** How a query's terms occur in one text, and the shares of the query that each of its documents holds. */
export interface TermProfile {
  terms: TermInText[];
  held: Float32Array;
  heldOfTitle: Float32Array;
  heldInName: Float32Array;
}

export function termProfile(terms: readonly SharedTerm[], { first, content }: Text): TermProfile {
  const shares = () => new Float32Array(content.documentCount);
  const [held, heldOfTitle, heldInName] = [shares(), shares(), shares()];
  const found = terms.map(({ postings, share, inTitle }) => {
    let [count, fields, documents] = [0, 0, 0];
    for (let at = postings ? lowerBound(postings.documents, first) : 0; postings; at++) {
      const document = (postings.documents[at] ?? Infinity) - first;
      if (document >= content.documentCount) break;
      const occurrence = postings.occurrences[at] ?? 0;
      count += occurrence & COUNT_MASK;
      fields |= occurrence;
      documents++;
      held[document] = (held[document] ?? 0) + share;
      if (inTitle) heldOfTitle[document] = (heldOfTitle[document] ?? 0) + share;
      if (occurrence & IN_NAME) heldInName[document] = (heldInName[document] ?? 0) + share;
    }
    return { count, documents, inName: (fields & IN_NAME) !== 0 };
  });
  return { terms: found, held, heldOfTitle, heldInName };
}
