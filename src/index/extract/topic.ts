import type { Bag, Model } from "../../embed/model";
import type { Scan } from "../../terms/scan";
import { STOP_WORDS } from "../../terms/stop-words";
import { type Term, wordsOf } from "../../terms/term";

const STOP_TERMS = new Set(wordsOf([...STOP_WORDS].join(" ")).map(({ term }) => term));
const DIGIT_NINE = 0x39;

/** The words of one text, gathered for its vector. */
export class Topic {
  private readonly words = new Map<Term, { pieces: number[]; count: number }>();

  /** It takes no more after `maxWords` distinct words. */
  constructor(
    private readonly model: Model,
    private readonly maxWords = Number.POSITIVE_INFINITY,
  ) {}

  /** Takes those of a scan's words that are `wanted`, or all of them. */
  add({ codes, count, starts, ends, terms, compounds }: Scan, wanted?: Uint8Array): void {
    for (let number = 0; number < count && this.words.size < this.maxWords; number++) {
      const start = starts[number] ?? 0;
      const end = ends[number] ?? 0;
      if (wanted?.[number] === 0 || compounds[number] || end - start < 2 || (codes[start] ?? 0) <= DIGIT_NINE) continue;
      const term = terms[number] ?? 0;
      const word = this.words.get(term);
      if (word) word.count++;
      else if (!STOP_TERMS.has(term))
        this.words.set(term, { pieces: this.model.piecesOf(codes, start, end), count: 1 });
    }
  }

  /** Repeats count for less and less, and so do the further pieces of a word that the model lacks. */
  bag(weight = 1): Bag {
    const bag: Bag = { rows: [], weights: [] };
    for (const { pieces, count } of this.words.values()) {
      for (const row of pieces) {
        bag.rows.push(row);
        bag.weights.push(weight * Math.sqrt(count / pieces.length));
      }
    }
    return bag;
  }
}
