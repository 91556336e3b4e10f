import type { Bag, Model } from "../../embed/model";
import { STOP_WORDS } from "../../terms/stop-words";
import { identifierTerm, type Term } from "../../terms/term";

const STOP_TERMS = new Set([...STOP_WORDS].map(identifierTerm));

/** The words of one text, gathered for its vector. */
export class Topic {
  private readonly words = new Map<Term, { pieces: number[]; count: number }>();

  /** Words after the first `maxWords` distinct ones are passed over. */
  constructor(
    private readonly model: Model,
    private readonly maxWords = Number.POSITIVE_INFINITY,
  ) {}

  add(term: Term, codes: Uint16Array, start: number, end: number): void {
    const first = codes[start] ?? 0;
    if (end - start < 2 || first <= 0x39 || this.words.size >= this.maxWords) return;
    const word = this.words.get(term);
    if (word) word.count++;
    else if (!STOP_TERMS.has(term)) this.words.set(term, { pieces: this.model.piecesOf(codes, start, end), count: 1 });
  }

  /** Repeats count for less and less, and so do the further pieces of a word that the model lacks. */
  bag(): Bag {
    const bag: Bag = new Map();
    for (const { pieces, count } of this.words.values()) {
      const weight = Math.sqrt(count / pieces.length);
      for (const row of pieces) bag.set(row, (bag.get(row) ?? 0) + weight);
    }
    return bag;
  }
}
