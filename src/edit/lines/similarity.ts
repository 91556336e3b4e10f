import { MAX_STUDIED_CHARACTERS } from "../limits";

const TOKEN = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|\p{Script=Han}|\p{L}+|[^\s_]/gu;
const WORD = /[\p{L}\d]/u;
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

/** The distinct words, parts of names, numbers and signs of a text, in lower case. */
function tokensOf(text: string): Set<string> {
  const tokens = new Set<string>();
  for (const token of text.slice(0, MAX_STUDIED_CHARACTERS).match(TOKEN) ?? []) tokens.add(token.toLowerCase());
  return tokens;
}

/** Compares texts by the tokens that they share. A token that is rare in the file weighs more. */
export class Likeness {
  private readonly postings = new Map<string, number[]>();
  /** The weight of each line's tokens. */
  private readonly totals: Float64Array;

  constructor(private readonly lines: readonly string[]) {
    lines.forEach((line, at) => {
      for (const token of line.slice(0, MAX_STUDIED_CHARACTERS).match(TOKEN) ?? []) {
        const list = this.postings.get(token.toLowerCase());
        if (!list) this.postings.set(token.toLowerCase(), [at]);
        else if (list[list.length - 1] !== at) list.push(at);
      }
    });
    this.totals = new Float64Array(lines.length);
    for (const [token, list] of this.postings) {
      const weight = this.weight(token);
      for (const line of list) this.totals[line] = (this.totals[line] ?? 0) + weight;
    }
  }

  to(text: string): Comparison {
    const weights = new Map([...tokensOf(text)].map((token) => [token, this.weight(token)]));
    const total = weights.values().reduce((sum, weight) => sum + weight, 0);
    const compare = (other: string, otherTotal?: number) => {
      let [shared, theirs] = [0, 0];
      for (const token of tokensOf(other)) {
        shared += weights.get(token) ?? 0;
        theirs += otherTotal === undefined ? this.weight(token) : 0;
      }
      return shared === 0 ? 0 : (2 * shared) / (total + (otherTotal ?? theirs));
    };
    return {
      line: (index) => compare(this.lines[index] ?? "", this.totals[index]),
      text: (other) => compare(other),
      nearest: (limit) => this.nearest(weights, total, limit),
    };
  }

  private nearest(weights: ReadonlyMap<string, number>, total: number, limit: number): number[] {
    const lists = [...weights].map(([token, weight]) => ({ weight, lines: this.postings.get(token) ?? [] }));
    const shared = new Map<number, number>();
    for (const { weight, lines } of lists) {
      if (lines.length <= MAX_POSTINGS) for (const line of lines) shared.set(line, (shared.get(line) ?? 0) + weight);
    }
    return topBy(shared.keys(), limit, (line) => (shared.get(line) ?? 0) / (total + (this.totals[line] ?? 0)));
  }

  private weight(token: string): number {
    const lines = this.postings.get(token)?.length ?? UNSEEN_LINES;
    return (WORD.test(token) ? 1 : PUNCTUATION_WEIGHT) * (1 + 2 / Math.sqrt(lines));
  }
}

/** The few items that score highest, best first. Of equal ones, the earlier wins. */
export function topBy(items: Iterable<number>, limit: number, score: (item: number) => number): number[] {
  const top: { item: number; score: number }[] = [];
  for (const item of items) {
    const own = score(item);
    if (top.length === limit && own <= (top[limit - 1]?.score ?? 0)) continue;
    const place = top.findIndex((other) => other.score < own);
    top.splice(place === -1 ? top.length : place, 0, { item, score: own });
    top.length = Math.min(top.length, limit);
  }
  return top.map(({ item }) => item);
}
