import { MAX_STUDIED_CHARACTERS } from "../limits";

const TOKEN = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+|\p{Script=Han}|\p{L}+|[^\s_]/gu;
const PUNCTUATION_WEIGHT = 0.3;
/** A token on more lines than this is too common to find candidates by. It still counts in their score. */
const MAX_POSTINGS = 300;

/** The distinct words, parts of names, numbers and signs of a text, in lower case. */
function tokensOf(text: string): Set<string> {
  const tokens = new Set<string>();
  for (const token of text.slice(0, MAX_STUDIED_CHARACTERS).match(TOKEN) ?? []) tokens.add(token.toLowerCase());
  return tokens;
}

/** Compares texts by the tokens that they share. A token that is rare in the file weighs more. */
export class Likeness {
  private readonly postings = new Map<string, number[]>();
  private readonly weights = new Map<string, number>();

  constructor(private readonly lines: readonly string[]) {
    lines.forEach((line, at) => {
      for (const token of tokensOf(line)) {
        const list = this.postings.get(token);
        if (list) list.push(at);
        else this.postings.set(token, [at]);
      }
    });
  }

  /** From 0, with nothing shared, to 1. */
  between(a: string, b: string): number {
    const [ours, theirs] = [tokensOf(a), tokensOf(b)];
    let [shared, total] = [0, 0];
    for (const token of theirs) total += this.weight(token);
    for (const token of ours) {
      total += this.weight(token);
      if (theirs.has(token)) shared += 2 * this.weight(token);
    }
    return total === 0 ? 0 : shared / total;
  }

  /** The lines that are most like a text, best first. */
  nearest(text: string, limit: number): { line: number; likeness: number }[] {
    const shared = new Map<number, number>();
    for (const token of tokensOf(text)) {
      const list = this.postings.get(token) ?? [];
      if (list.length > MAX_POSTINGS) continue;
      const weight = this.weight(token);
      for (const line of list) shared.set(line, (shared.get(line) ?? 0) + weight);
    }
    let most = 0;
    for (const weight of shared.values()) most = Math.max(most, weight);
    return [...shared]
      .filter(([, weight]) => weight >= most / 2)
      .sort((a, b) => b[1] - a[1] || a[0] - b[0])
      .slice(0, 2 * limit)
      .map(([line]) => ({ line, likeness: this.between(text, this.lines[line] ?? "") }))
      .sort((a, b) => b.likeness - a.likeness || a.line - b.line)
      .slice(0, limit);
  }

  private weight(token: string): number {
    let weight = this.weights.get(token);
    if (weight === undefined) {
      // A token that the file lacks is what an edit brings, and is weak evidence against any one line.
      const lines = this.postings.get(token)?.length ?? 8;
      weight = (/[\p{L}\d]/u.test(token) ? 1 : PUNCTUATION_WEIGHT) * (1 + 2 / Math.sqrt(lines));
      this.weights.set(token, weight);
    }
    return weight;
  }
}
