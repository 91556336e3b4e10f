import type { Term } from "../../terms/term";
import { seal } from "./seal";

// A segment's postings are sorted by term and cut into blocks of about half a page. A block is a row of lists:
//   term (4 bytes) | number of postings | their length in bytes | for each: gap to the last document, occurrence byte
// Numbers other than the term take seven bits a byte.

const BLOCK_BYTES = 2000;
const MAX_NUMBER_BYTES = 5;
const LIST_HEAD_BYTES = 4 + 2 * MAX_NUMBER_BYTES;

/** Postings in three columns, ordered by unsigned term and then by document. */
export interface SortedPostings {
  terms: Int32Array;
  documents: Uint32Array;
  occurrences: Uint8Array;
}

/** The sealed blocks, and the last term in each. */
export function encodeBlocks(postings: SortedPostings): { blocks: Uint8Array[]; lastTerms: Uint32Array } {
  const { terms } = postings;
  const blocks: Uint8Array[] = [];
  const lastTerms: number[] = [];
  let bytes = new Uint8Array(BLOCK_BYTES);
  for (let first = 0; first < terms.length; ) {
    const largest = LIST_HEAD_BYTES + (listEnd(terms, first) - first) * (MAX_NUMBER_BYTES + 1);
    if (largest > bytes.length) bytes = new Uint8Array(largest);
    const { length, end } = fillBlock(bytes, postings, first);
    blocks.push(seal(bytes.subarray(0, length)));
    lastTerms.push(terms[end - 1] ?? 0);
    first = end;
  }
  return { blocks, lastTerms: Uint32Array.from(lastTerms) };
}

/** Writes the list at `start`, however long, and as many further ones as fit a block. */
function fillBlock(
  bytes: Uint8Array,
  { terms, documents, occurrences }: SortedPostings,
  start: number,
): { length: number; end: number } {
  let length = 0;
  let first = start;
  while (first < terms.length) {
    const end = listEnd(terms, first);
    let listBytes = 0;
    for (let at = first, last = 0; at < end; last = documents[at++] ?? 0)
      listBytes += numberBytes((documents[at] ?? 0) - last) + 1;
    if (length > 0 && length + LIST_HEAD_BYTES + listBytes > BLOCK_BYTES) break;
    for (let shift = 0; shift < 32; shift += 8) bytes[length++] = (terms[first] ?? 0) >>> shift;
    length = writeNumber(bytes, writeNumber(bytes, length, end - first), listBytes);
    for (let last = 0; first < end; last = documents[first++] ?? 0) {
      length = writeNumber(bytes, length, (documents[first] ?? 0) - last);
      bytes[length++] = occurrences[first] ?? 0;
    }
  }
  return { length, end: first };
}

function listEnd(terms: Int32Array, first: number): number {
  let end = first + 1;
  while (end < terms.length && terms[end] === terms[first]) end++;
  return end;
}

function numberBytes(value: number): number {
  return Math.ceil((32 - Math.clz32(value | 1)) / 7);
}

function writeNumber(bytes: Uint8Array, offset: number, value: number): number {
  let at = offset;
  let rest = value;
  for (; rest >= 0x80; rest >>>= 7) bytes[at++] = rest | 0x80;
  bytes[at++] = rest;
  return at;
}

/** Steps through the lists of one block, and through the postings of each. */
export class BlockReader {
  term: Term = 0;
  count = 0;
  document = 0;
  occurrence = 0;
  private at = 0;
  private listEnd = 0;

  constructor(private readonly bytes: Uint8Array) {}

  nextList(): boolean {
    this.at = this.listEnd;
    if (this.at >= this.bytes.length) return false;
    this.term = 0;
    for (let shift = 0; shift < 32; shift += 8) this.term |= (this.bytes[this.at++] ?? 0) << shift;
    this.count = this.number();
    const listBytes = this.number();
    this.listEnd = this.at + listBytes;
    this.document = 0;
    return true;
  }

  seek(term: Term): boolean {
    while (this.nextList()) if (this.term >>> 0 >= term >>> 0) return this.term === term;
    return false;
  }

  nextPosting(): boolean {
    if (this.at >= this.listEnd) return false;
    this.document += this.number();
    this.occurrence = this.bytes[this.at++] ?? 0;
    return true;
  }

  private number(): number {
    let value = 0;
    for (let shift = 0; ; shift += 7) {
      const byte = this.bytes[this.at++] ?? 0;
      value |= (byte & 0x7f) << shift;
      if (byte < 0x80) return value;
    }
  }
}
