import type { WordSink } from "../../terms/scan";
import { type Term, termAt } from "../../terms/term";
import { COUNT_MASK } from "../posting";
import type { Topic } from "./topic";

const INITIAL_POSTINGS = 1 << 14;

/** Gathers the distinct terms of one document after another. It is reused from file to file. */
export class TermCounter implements WordSink {
  /** The fields that the words now arriving stand in, and whether they also count as the document's text. */
  fields = 0;
  counts = true;
  /** Words met so far, compounds aside, and the latest term. */
  words = 0;
  lastTerm: Term = 0;
  length = 0;

  private terms = new Int32Array(INITIAL_POSTINGS);
  private occurrences = new Uint8Array(INITIAL_POSTINGS);
  /** An open hash table of places in `terms`, plus one. Places before the current document are free slots. */
  private slots = new Int32Array(INITIAL_POSTINGS * 2);
  private documentStart = 0;
  private topic?: Topic;

  /** The topic is told of each word once for each document that holds it. */
  startFile(topic: Topic | undefined): void {
    this.topic = topic;
    if (this.terms.length > INITIAL_POSTINGS) this.resize(INITIAL_POSTINGS);
    else this.slots.fill(0);
    this.length = this.documentStart = 0;
  }

  startDocument(): void {
    this.documentStart = this.length;
  }

  word(codes: Uint16Array, start: number, end: number): void {
    this.words++;
    const term = termAt(codes, start, end);
    const before = this.length;
    this.add(term);
    if (this.length > before) this.topic?.add(term, codes, start, end);
  }

  compound(codes: Uint16Array, end: number): void {
    this.add(termAt(codes, 0, end));
  }

  add(term: Term): void {
    this.lastTerm = term;
    if (this.length === this.terms.length) this.grow();
    const slot = this.slotOf(term);
    let place = (this.slots[slot] ?? 0) - 1;
    if (place < this.documentStart) {
      place = this.length++;
      this.slots[slot] = place + 1;
      this.terms[place] = term;
      this.occurrences[place] = 0;
    }
    const before = this.occurrences[place] ?? 0;
    this.occurrences[place] = (before | this.fields) + (this.counts && (before & COUNT_MASK) < COUNT_MASK ? 1 : 0);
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
    this.slots = new Int32Array(postings * 2);
  }
}
