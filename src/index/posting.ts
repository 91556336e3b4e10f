import type { Term } from "../terms/term";

// Each symbol and block of an outline is one document. Its text is the lines that none of its members covers.

/** One byte tells how a term occurs in a document: how often in its text, and in which other fields. */
export const COUNT_MASK = 31;
export const IN_NAME = 32;
/** In the name of the class or other symbol that it is a member of. */
export const IN_OWNER = 64;
/** In its doc comment or signature. */
export const IN_HEAD = 128;

/** The term that only a document named exactly by `term` has. */
export function definitionTerm(term: Term): Term {
  return Math.imul(term, 0x2c1b3c6d) ^ 0x5bd1e995;
}
