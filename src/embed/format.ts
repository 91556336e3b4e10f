// A packed model is laid out so that a search reads only the rows that it needs:
//   header (JSON, padded) | vocabulary (a hash table of 32-bit pairs: a piece's hash, its row plus one) | rows
// A row is a float scale, padding, and the embedding as int8.

export const MODEL_ASSET = "model";

export const HEADER_BYTES = 1024;
export const ROW_PREFIX_BYTES = 16;

export interface Header {
  name: string;
  /** Padded with zeros to a multiple of 16. */
  dimensions: number;
  rowCount: number;
  slotCount: number;
  longestPiece: number;
}

/** Where the hash of a piece that starts a word begins, and that of one that continues it. */
export const OPENING = 0x811c9dc5 | 0;
export const CONTINUING = 0x2f0b4c47;

export function extendHash(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

/** The place in the vocabulary of the pair that has this hash, or of the empty pair where it belongs. */
export function slotOf(vocabulary: Int32Array, hash: number): number {
  const mask = vocabulary.length - 2;
  let slot = (hash ^ (hash >>> 15)) & mask;
  while (vocabulary[slot + 1] !== 0 && vocabulary[slot] !== hash) slot = (slot + 2) & mask;
  return slot;
}
