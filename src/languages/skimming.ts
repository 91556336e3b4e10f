/**
 * Parsing is most of the cost of an index, and most code lies in bodies that define nothing. These rules say what an
 * outline can do without. Every line keeps its number.
 */
export type Skimming = IndentedSkimming | BracedSkimming;

interface Literals {
  /** Matches a comment or a string. */
  literal: RegExp;
  /** Matches where literals nest past what `literal` can follow. Then a syntax error is checked against the whole text. */
  mayMisread?: RegExp;
}

export interface IndentedSkimming extends Literals {
  layout: "indented";
  /** Matches at the start of a statement that opens a definition. */
  definition: RegExp;
}

export interface BracedSkimming extends Literals {
  layout: "braced";
  /** Tested on the text between the last `;`, `{` or `}` and a `{`: does that brace open code or data? */
  opensBody: RegExp;
  /** A body in which this matches may define something, and is kept. */
  mayDefine?: RegExp;
  /** Made in turn on what is left, where macros or new syntax would mislead the grammar. */
  rewrites?: readonly (readonly [pattern: RegExp, replacement: string])[];
}

export const anyOf = (...patterns: RegExp[]) => new RegExp(patterns.map(({ source }) => source).join("|"));

export const COMMENT = /\/\/[^\n]*|\/\*[\s\S]*?(?:\*\/|$)/;
// An escaped quote opens nothing. Else each one in a string that is left open would start a scan of the whole line.
export const STRING = /"(?<!\\")(?:[^"\\\n]|\\\r?[\s\S])*"/;
export const QUOTED = /'(?<!\\')(?:[^'\\\n]|\\\r?[\s\S])*'/;
export const CHARACTER = /'(?:[^'\\\n]|\\.[\w{}]{0,9})'/;
export const TEXT_BLOCK = /"""(?:[^\\]|\\[\s\S])*?"""/;
