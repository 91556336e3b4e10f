import type { Term } from "../../terms/term";
import type { Extraction } from "../extract/extract";
import { encodeBlocks, type SortedPostings } from "./blocks";
import type { Content } from "./records";

export type NewContent = Omit<Content, "segment"> & { outline?: Uint8Array; trigrams?: Uint8Array };

export interface NewSegment {
  contents: NewContent[];
  documents: Uint32Array;
  vectors: Uint8Array;
  postingCount: number;
  blocks: Uint8Array[];
  lastTerms: Uint32Array;
}

/** A segment is full at this many postings. Building one takes about 20 bytes for each. */
export const SEGMENT_POSTINGS = 3_000_000;

/** Memory that is never written costs nothing, while copying does. */
const GROWTH = 16;

/** Gathers documents and their postings in memory, until there are enough for a segment. */
export class SegmentBuilder {
  postingCount = 0;
  private readonly contents: NewContent[] = [];
  private readonly documents: number[] = [];
  private readonly vectors: Int8Array[] = [];
  private postings = allocate(1 << 12);

  get isEmpty(): boolean {
    return this.contents.length === 0;
  }

  addExtraction(key: string, { documents, postingEnds, terms, occurrences, ...rest }: Extraction): void {
    const { origin, failure = null, symbolCount, outline, trigrams, vector } = rest;
    const wordTotal = documents.reduce((sum, words) => sum + words, 0);
    const first = this.addContent(
      { key, origin, failure, symbolCount, wordTotal, outline, trigrams },
      documents,
      vector,
    );
    this.reserve(terms.length);
    this.postings.terms.set(terms, this.postingCount);
    this.postings.occurrences.set(occurrences, this.postingCount);
    for (let number = 0, start = 0; number < postingEnds.length; start = postingEnds[number++] ?? 0) {
      this.postings.documents.fill(
        first + number,
        this.postingCount + start,
        this.postingCount + (postingEnds[number] ?? 0),
      );
    }
    this.postingCount += terms.length;
  }

  /** Returns the number of its first document. */
  addContent(
    content: Omit<NewContent, "place" | "firstDocument" | "documentCount">,
    documents: Uint32Array,
    vector: Int8Array,
  ): number {
    const firstDocument = this.documents.length;
    this.contents.push({
      ...content,
      place: this.vectors.push(vector) - 1,
      firstDocument,
      documentCount: documents.length,
    });
    for (const words of documents) this.documents.push(words);
    return firstDocument;
  }

  /** Each term's postings must come in the order of their documents. */
  addPosting(term: Term, document: number, occurrence: number): void {
    this.reserve(1);
    this.postings.terms[this.postingCount] = term;
    this.postings.documents[this.postingCount] = document;
    this.postings.occurrences[this.postingCount++] = occurrence;
  }

  build(): NewSegment {
    const { contents, postingCount } = this;
    const sorted = sortByTerm(this.postings, postingCount);
    const vectors = Bun.concatArrayBuffers(this.vectors, Number.POSITIVE_INFINITY, true);
    return { contents, postingCount, vectors, documents: Uint32Array.from(this.documents), ...encodeBlocks(sorted) };
  }

  private reserve(more: number): void {
    const needed = this.postingCount + more;
    if (needed <= this.postings.terms.length) return;
    const larger = allocate(Math.min(GROWTH * needed, needed + SEGMENT_POSTINGS));
    larger.terms.set(this.postings.terms);
    larger.documents.set(this.postings.documents);
    larger.occurrences.set(this.postings.occurrences);
    this.postings = larger;
  }
}

function allocate(length: number): SortedPostings {
  return { terms: new Int32Array(length), documents: new Uint32Array(length), occurrences: new Uint8Array(length) };
}

const RADIX_BITS = 11;

/** A radix sort: stable, so documents stay in order, and several times as fast as comparing. It overwrites its input. */
function sortByTerm(postings: SortedPostings, length: number): SortedPostings {
  let [from, to] = [postings, allocate(length)];
  for (let shift = 0; shift < 32; shift += RADIX_BITS) {
    distribute(from, to, length, shift);
    [from, to] = [to, from];
  }
  return from;
}

function distribute(
  { terms, documents, occurrences }: SortedPostings,
  to: SortedPostings,
  length: number,
  shift: number,
): void {
  const mask = (1 << RADIX_BITS) - 1;
  const places = new Uint32Array(mask + 2);
  for (let at = 0; at < length; at++) {
    const next = (((terms[at] ?? 0) >>> shift) & mask) + 1;
    places[next] = (places[next] ?? 0) + 1;
  }
  for (let digit = 1; digit <= mask; digit++) places[digit] = (places[digit] ?? 0) + (places[digit - 1] ?? 0);
  for (let at = 0; at < length; at++) {
    const term = terms[at] ?? 0;
    const digit = (term >>> shift) & mask;
    const place = places[digit] ?? 0;
    places[digit] = place + 1;
    to.terms[place] = term;
    to.documents[place] = documents[at] ?? 0;
    to.occurrences[place] = occurrences[at] ?? 0;
  }
}
