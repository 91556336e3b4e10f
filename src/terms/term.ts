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

/** The words and compounds of a text, in order. */
export function wordsOf(text: string): Word[] {
  const { bytes, codes, count, starts, ends, terms, compounds } = scanWords(text);
  return Array.from({ length: count }, (_, number) => {
    const [start = 0, end = 0] = [starts[number], ends[number]];
    const word = bytes.toString("utf16le", 2 * start, 2 * end);
    return {
      text: word,
      stem: word.slice(0, stemEnd(codes, start, end) - start),
      term: terms[number] ?? 0,
      compound: compounds[number] === 1,
    };
  });
}

/** Calls `visit`, which must not scan, with the term of each word and compound in a range of text. */
export function forEachTerm(
  text: string,
  from: number,
  to: number,
  visit: (term: Term, compound: boolean) => void,
): void {
  const { count, terms, compounds } = scanWords(text, from, to);
  for (let number = 0; number < count; number++) visit(terms[number] ?? 0, compounds[number] === 1);
}

/** The term that every occurrence of an identifier yields, or undefined for one without letters or digits. */
export function identifierTerm(identifier: string): Term | undefined {
  const { count, terms } = scanWords(identifier);
  return terms[count - 1];
}
