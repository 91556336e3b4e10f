import { scanWords } from "./scan";
import { stemEnd } from "./stem";

/** The 32-bit hash of a word's stem. All forms of a word share it, and the index stores nothing else of them. */
export type Term = number;

export interface Word {
  /** In lower case and without accents. */
  text: string;
  stem: string;
  term: Term;
  /** The words of one identifier joined, such as `verifytoken`. It follows its parts. */
  compound: boolean;
}

export function termAt(codes: Uint16Array, start: number, end: number): Term {
  return hashUnits(codes, start, stemEnd(codes, start, end));
}

/** FNV-1a, mixed once more so that its high bits are spread evenly too. */
export function hashUnits(codes: Uint16Array, start: number, end: number): number {
  let hash = 0x811c9dc5 | 0;
  for (let at = start; at < end; at++) hash = Math.imul(hash ^ (codes[at] ?? 0), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 15), 0x85ebca6b);
  return hash ^ (hash >>> 13);
}

/** The words and compounds of a text, in order. */
export function wordsOf(text: string): Word[] {
  const words: Word[] = [];
  const add = (codes: Uint16Array, start: number, end: number, compound: boolean) => {
    const word = String.fromCharCode(...codes.subarray(start, end));
    const stop = stemEnd(codes, start, end);
    words.push({ text: word, stem: word.slice(0, stop - start), term: hashUnits(codes, start, stop), compound });
  };
  scanWords(text, 0, text.length, {
    word: (codes, start, end) => add(codes, start, end, false),
    compound: (codes, end) => add(codes, 0, end, true),
  });
  return words;
}

/** Calls `visit` with the term of each word and compound in a range of text. */
export function forEachTerm(
  text: string,
  from: number,
  to: number,
  visit: (term: Term, compound: boolean) => void,
): void {
  scanWords(text, from, to, {
    word: (codes, start, end) => visit(termAt(codes, start, end), false),
    compound: (codes, end) => visit(termAt(codes, 0, end), true),
  });
}

/** The term that every occurrence of an identifier yields, or undefined for one without letters or digits. */
export function identifierTerm(identifier: string): Term | undefined {
  let last: Term | undefined;
  forEachTerm(identifier, 0, identifier.length, (term) => {
    last = term;
  });
  return last;
}
