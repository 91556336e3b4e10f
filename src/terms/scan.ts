import { classes, classify, DIGIT, folded, JOINER, LOWER, MARK, SEPARATOR, UNSPACED, UPPER } from "./characters";

/** Receives a word as a range of `codes`, in lower case and without accents. The array is reused. */
export interface WordSink {
  /** `verify` and `token` for `verifyToken`, `verify_token` or `verify token`. */
  word(codes: Uint16Array, start: number, end: number): void;
  /** Follows the words of an identifier that has several: `verifytoken`. */
  compound(codes: Uint16Array, end: number): void;
}

/** Longer runs are hashes and encoded data; their start stands for them. */
const MAX_IDENTIFIER_UNITS = 96;
const codes = new Uint16Array(MAX_IDENTIFIER_UNITS);

/** Splits text into words. It allocates nothing: every byte of a repository passes through here. */
export function scanWords(text: string, from: number, to: number, sink: WordSink): void {
  let length = 0;
  let wordStart = 0;
  let words = 0;
  let previous = SEPARATOR;
  let isNumber = false;
  for (let at = from; at <= to; at++) {
    const code = at < to ? text.charCodeAt(at) : 32;
    const kind = classes[code] || classify(code);
    if (kind === previous && kind === SEPARATOR) continue;
    if (kind === SEPARATOR || kind === UNSPACED) {
      if (length > wordStart && (!isNumber || isCode(length))) sink.word(codes, wordStart, length);
      if (words > (length > wordStart ? 0 : 1)) sink.compound(codes, length);
      length = wordStart = words = 0;
      isNumber = false;
      previous = SEPARATOR;
      if (kind === UNSPACED) at = scanPairs(text, at, to, sink) - 1;
      continue;
    }
    if (kind === MARK || length === MAX_IDENTIFIER_UNITS) continue;
    if (previous === SEPARATOR) isNumber = kind === DIGIT;
    if (kind !== previous && length > wordStart && !isNumber) {
      const end = wordEnd(previous, kind, wordStart, length, code === 115 && !isLower(text, at + 1, to));
      if (end > wordStart) {
        sink.word(codes, wordStart, end);
        wordStart = end;
        words++;
      }
    }
    if (kind !== JOINER) codes[length++] = folded[code] ?? 0;
    previous = kind;
  }
}

/** Where the word that began at `start` ends, now that the class changes; `start` when it goes on. */
function wordEnd(previous: number, kind: number, start: number, length: number, isPlural: boolean): number {
  if (previous !== UPPER || kind !== LOWER) return length;
  // The last capital of `HTTPServer` starts the next word, but that of `URLs` does not.
  return isPlural ? start : length - 1;
}

function isLower(text: string, at: number, to: number): boolean {
  const code = at < to ? text.charCodeAt(at) : 32;
  return (classes[code] || classify(code)) === LOWER;
}

const MAX_NUMBER_UNITS = 6;

/** Whether the number in `codes` could be a status or an error code. Tables of long and hex numbers are only noise. */
function isCode(length: number): boolean {
  return length <= MAX_NUMBER_UNITS && (length < 2 || codes[1] !== 120);
}

/** Text without spaces is found by each pair of neighbours. Returns the end of the run. */
function scanPairs(text: string, from: number, to: number, sink: WordSink): number {
  let end = from + 1;
  codes[0] = text.charCodeAt(from);
  for (; end < to; end++) {
    const code = text.charCodeAt(end);
    if ((classes[code] || classify(code)) !== UNSPACED) break;
    codes[0] = text.charCodeAt(end - 1);
    codes[1] = code;
    sink.word(codes, 0, 2);
  }
  if (end === from + 1) sink.word(codes, 0, 1);
  return end;
}
