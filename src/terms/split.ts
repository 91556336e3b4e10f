import { classes, DIGIT, folded, JOINER, LOWER, MARK, SEPARATOR, UNSPACED, UPPER } from "./characters";

/** Words as ranges of `codes`, in lower case and without accents. */
export interface Spans {
  codes: Uint16Array;
  count: number;
  starts: Int32Array;
  ends: Int32Array;
  /** 1 for the words of one identifier joined, such as `verifytoken`. It follows its parts. */
  compounds: Uint8Array;
}

/** Longer runs are hashes and encoded data; their start stands for them. */
const MAX_IDENTIFIER_UNITS = 96;
/** Long enough for a status or an error code. Tables of long and hex numbers are only noise. */
const MAX_NUMBER_UNITS = 6;
const LETTER_S = 0x73;
const LETTER_X = 0x78;

/** Finds the words in the first `length` codes, which it folds in place. They are classified, and a space follows them. */
export function split(spans: Spans, length: number): void {
  const { codes } = spans;
  spans.count = 0;
  for (let at = 0; at < length; ) {
    const kind = classes[codes[at] ?? 0];
    if (kind === SEPARATOR) at++;
    else if (kind === DIGIT) at = splitNumber(spans, at);
    else if (kind === UNSPACED) at = splitPairs(spans, at);
    else at = splitIdentifier(spans, at);
  }
}

// Each of these returns where its run ends.

function splitIdentifier(spans: Spans, start: number): number {
  const { codes, count: countBefore } = spans;
  let end = start;
  let wordStart = start;
  let previous = JOINER;
  let at = start;
  for (; ; at++) {
    const code = codes[at] ?? 0;
    const kind = classes[code] ?? 0;
    if (kind === SEPARATOR || kind === UNSPACED) break;
    if (kind === MARK || end - start === MAX_IDENTIFIER_UNITS) continue;
    if (kind !== previous && end > wordStart) {
      let wordEnd = end;
      // The last capital of `HTTPServer` starts the next word, but that of `URLs` does not.
      if (previous === UPPER && kind === LOWER) {
        wordEnd = code === LETTER_S && classes[codes[at + 1] ?? 0] !== LOWER ? wordStart : end - 1;
      }
      if (wordEnd > wordStart) add(spans, wordStart, wordEnd, 0);
      wordStart = wordEnd;
    }
    if (kind !== JOINER) codes[end++] = folded[code] ?? 0;
    previous = kind;
  }
  if (end > wordStart) add(spans, wordStart, end, 0);
  if (spans.count - countBefore > 1) add(spans, start, end, 1);
  return at;
}

function splitNumber(spans: Spans, start: number): number {
  const { codes } = spans;
  let end = start;
  for (let kind = DIGIT; kind === DIGIT || kind === LOWER || kind === UPPER; kind = classes[codes[++end] ?? 0] ?? 0) {
    codes[end] = folded[codes[end] ?? 0] ?? 0;
  }
  if (end - start <= MAX_NUMBER_UNITS && codes[start + 1] !== LETTER_X) add(spans, start, end, 0);
  return end;
}

/** Text without spaces is found by each pair of neighbours. */
function splitPairs(spans: Spans, start: number): number {
  let end = start + 1;
  for (; classes[spans.codes[end] ?? 0] === UNSPACED; end++) add(spans, end - 1, end + 1, 0);
  if (end === start + 1) add(spans, start, end, 0);
  return end;
}

function add(spans: Spans, start: number, end: number, compound: number): void {
  spans.starts[spans.count] = start;
  spans.ends[spans.count] = end;
  spans.compounds[spans.count++] = compound;
}
