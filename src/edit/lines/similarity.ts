import { lowerBound } from "../../base/sorted";
import { topBy } from "./selection";
import { eachToken } from "./tokens";

const PUNCTUATION_WEIGHT = 0.3;
/** A token that the file lacks is what an edit brings. It weighs as one that is on this many lines. */
const UNSEEN_LINES = 8;
/** A token on more lines than this is too common to find candidates by. It still counts in their score. */
const MAX_POSTINGS = 300;

/** How like one text others are, from 0 with nothing shared to 1. */
export interface Comparison {
  line(index: number): number;
  text(other: string): number;
  /** The indices of the most similar lines, best first. */
  nearest(limit: number): number[];
}

interface Term {
  token: number;
  weight: number;
  /** The lines that have it, in order. */
  lines: number[];
}

function tokensOf(text: string): Set<number> {
  const tokens = new Set<number>();
  eachToken(text, (token) => tokens.add(token));
  return tokens;
}

/** Compares texts by the tokens that they share. A token that is rare in the file weighs more. */
export class Likeness {
  private readonly postings = new Map<number, number[]>();
  /** The weight of each line's tokens. */
  private readonly totals: Float64Array;

  /** Scratch space for `nearest`, all zeros between calls. */
  private readonly shared: Float64Array;

  constructor(lines: readonly string[]) {
    let at = 0;
    const post = (token: number) => {
      const list = this.postings.get(token);
      if (!list) this.postings.set(token, [at]);
      else if (list[list.length - 1] !== at) list.push(at);
    };
    for (; at < lines.length; at++) eachToken(lines[at] ?? "", post);
    this.totals = new Float64Array(lines.length);
    this.shared = new Float64Array(lines.length);
    for (const [token, list] of this.postings) {
      const weight = this.weight(token);
      for (const line of list) this.totals[line] = (this.totals[line] ?? 0) + weight;
    }
  }

  to(text: string): Comparison {
    const terms = [...tokensOf(text)].map((token) => ({
      token,
      weight: this.weight(token),
      lines: this.postings.get(token) ?? [],
    }));
    const total = terms.reduce((sum, { weight }) => sum + weight, 0);
    const dice = (has: (term: Term) => boolean, otherTotal: number) =>
      (2 * terms.reduce((sum, term) => sum + (has(term) ? term.weight : 0), 0)) / (total + otherTotal || 1);
    return {
      line: (index) => dice(({ lines }) => lines[lowerBound(lines, index)] === index, this.totals[index] ?? 0),
      text: (other) => {
        const tokens = tokensOf(other);
        return dice(
          ({ token }) => tokens.has(token),
          tokens.values().reduce((sum, token) => sum + this.weight(token), 0),
        );
      },
      nearest: (limit) => this.nearest(terms, total, limit),
    };
  }

  private nearest(terms: readonly Term[], total: number, limit: number): number[] {
    const { shared, totals } = this;
    const found: number[] = [];
    for (const { weight, lines } of terms) {
      if (lines.length > MAX_POSTINGS) continue;
      for (const line of lines) {
        if (shared[line] === 0) found.push(line);
        shared[line] = (shared[line] ?? 0) + weight;
      }
    }
    const best = topBy(found, limit, (line) => (shared[line] ?? 0) / (total + (totals[line] ?? 0)));
    for (const line of found) shared[line] = 0;
    return best;
  }

  private weight(token: number): number {
    const lines = this.postings.get(token)?.length ?? UNSEEN_LINES;
    return (token >= 0 ? 1 : PUNCTUATION_WEIGHT) * (1 + 2 / Math.sqrt(lines));
  }
}
