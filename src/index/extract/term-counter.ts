import type { Scan } from "../../terms/scan";
import type { Term } from "../../terms/term";
import { COUNT_MASK } from "../posting";

const INITIAL_POSTINGS = 1 << 14;

/** Gathers the distinct terms of one document after another. It is reused from file to file. */
export class TermCounter {
  length = 0;
  /** For each word of the latest scan, 1 if it was new to the document. */
  fresh = new Uint8Array(INITIAL_POSTINGS);

  private terms = new Int32Array(INITIAL_POSTINGS);
  private occurrences = new Uint8Array(INITIAL_POSTINGS);
  /** An open hash table of places in `terms`, plus one. Places before the current document are free slots. */
  private slots = new Int32Array(INITIAL_POSTINGS * 2);
  private documentStart = 0;

  startFile(): void {
    if (this.terms.length > INITIAL_POSTINGS) this.resize(INITIAL_POSTINGS);
    else this.slots.fill(0);
    this.length = this.documentStart = 0;
  }

  startDocument(): void {
    this.documentStart = this.length;
  }

  /** Notes that words stand in some `fields`, and counts each by `step`. Returns how many are not compounds. */
  add({ count, terms, compounds }: Scan, fields: number, step: 0 | 1): number {
    while (this.length + count > this.terms.length) this.grow();
    let words = count;
    for (let number = 0; number < count; number++) {
      const term = terms[number] ?? 0;
      const slot = this.slotOf(term);
      let place = (this.slots[slot] ?? 0) - 1;
      this.fresh[number] = place < this.documentStart ? 1 : 0;
      if (place < this.documentStart) {
        place = this.length++;
        this.slots[slot] = place + 1;
        this.terms[place] = term;
        this.occurrences[place] = 0;
      }
      const before = this.occurrences[place] ?? 0;
      this.occurrences[place] = (before | fields) + ((before & COUNT_MASK) < COUNT_MASK ? step : 0);
      words -= compounds[number] ?? 0;
    }
    return words;
  }

  take(): { terms: Int32Array; occurrences: Uint8Array } {
    return { terms: this.terms.slice(0, this.length), occurrences: this.occurrences.slice(0, this.length) };
  }

  private slotOf(term: Term): number {
    const mask = this.slots.length - 1;
    for (let slot = term & mask; ; slot = (slot + 1) & mask) {
      const place = (this.slots[slot] ?? 0) - 1;
      if (place < this.documentStart || this.terms[place] === term) return slot;
    }
  }

  private grow(): void {
    const { terms, occurrences } = this;
    this.resize(terms.length * 2);
    this.terms.set(terms);
    this.occurrences.set(occurrences);
    for (let place = this.documentStart; place < this.length; place++)
      this.slots[this.slotOf(terms[place] ?? 0)] = place + 1;
  }

  private resize(postings: number): void {
    this.terms = new Int32Array(postings);
    this.occurrences = new Uint8Array(postings);
    this.fresh = new Uint8Array(postings);
    this.slots = new Int32Array(postings * 2);
  }
}
