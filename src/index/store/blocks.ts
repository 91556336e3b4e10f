import type { Term } from "../../terms/term";
import { seal } from "./seal";

// A segment's postings are sorted by term and cut into blocks of about a page. A block is a row of lists:
//   term (4 bytes) | number of postings | their length in bytes | for each: gap to the last document, occurrence byte
// Numbers other than the term take seven bits a byte.

const BLOCK_BYTES = 4000;
const MAX_NUMBER_BYTES = 5;

/** Postings in three columns, ordered by unsigned term and then by document. */
export interface SortedPostings {
  terms: Uint32Array;
  documents: Uint32Array;
  occurrences: Uint8Array;
}

/** The sealed blocks, and the last term in each. */
export function encodeBlocks({ terms, documents, occurrences }: SortedPostings): {
  blocks: Uint8Array[];
  lastTerms: Uint32Array;
} {
  const blocks: Uint8Array[] = [];
  const lastTerms: number[] = [];
  let block = new Uint8Array(BLOCK_BYTES);
  let length = 0;
  const closeBlock = (lastTerm: number) => {
    blocks.push(seal(block.subarray(0, length)));
    lastTerms.push(lastTerm);
    length = 0;
  };
  for (let first = 0, end = 0; first < terms.length; first = end) {
    const term = terms[first] ?? 0;
    let listBytes = 0;
    for (let last = 0; terms[end] === term; last = documents[end++] ?? 0)
      listBytes += numberBytes((documents[end] ?? 0) - last) + 1;
    const needed = 4 + 2 * MAX_NUMBER_BYTES + listBytes;
    if (length > 0 && length + needed > BLOCK_BYTES) closeBlock(terms[first - 1] ?? 0);
    if (needed > block.length) block = new Uint8Array(needed);
    for (let shift = 0; shift < 32; shift += 8) block[length++] = term >>> shift;
    length = writeNumber(block, writeNumber(block, length, end - first), listBytes);
    for (let at = first, last = 0; at < end; last = documents[at++] ?? 0) {
      length = writeNumber(block, length, (documents[at] ?? 0) - last);
      block[length++] = occurrences[at] ?? 0;
    }
  }
  if (length > 0) closeBlock(terms.at(-1) ?? 0);
  return { blocks, lastTerms: Uint32Array.from(lastTerms) };
}

function numberBytes(value: number): number {
  return value < 0x80 ? 1 : value < 0x4000 ? 2 : Math.ceil((32 - Math.clz32(value)) / 7);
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
