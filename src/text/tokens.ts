// Tokenizers first cut text into words, groups of three digits, runs of punctuation and runs of blanks, and most
// such pieces are one token. This counts the pieces and adds a little for the long ones. The fractions were fitted
// to o200k_base; scripts/bench/tokens.ts measures the error.

const LOWER = 0;
const UPPER = 1;
const DIGIT = 2;
const BLANK = 3;
const NEWLINE = 4;
const PUNCTUATION = 5;
const NON_ASCII = 6;

const TAB = 0x09;
const FIRST_THREE_BYTE_CHARACTER = 0x800;

const SHORT_WORD_LETTERS = 6;
const COST_OF_FURTHER_LETTER = 0.1;
/** A lone mark often shares a token with the word after it, as in `.length` and `_id`. */
const COST_OF_JOINED_WORD = 0.28;
const COST_OF_FURTHER_MARK = 0.28;
const COST_OF_REPEAT = 0.02;
const COST_OF_FIRST_TAB = 0.7;
const COST_OF_TWO_BYTE_CHARACTER = 0.5;
const COST_OF_WIDER_CHARACTER = 0.85;

/** About how many tokens a model's tokenizer makes of the text. */
export function estimateTokens(text: string): number {
  let tokens = 0;
  let previous = NEWLINE;
  let beforePrevious = NEWLINE;
  let previousCode = 0;
  let run = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const kind = kindOf(code);
    run = kind === previous ? run + 1 : 1;
    if (kind <= UPPER) {
      if (run > 1) tokens += run > SHORT_WORD_LETTERS ? COST_OF_FURTHER_LETTER : 0;
      else if (previous === PUNCTUATION && beforePrevious <= DIGIT) tokens += COST_OF_JOINED_WORD;
      else if (kind === UPPER || (previous !== UPPER && previous !== NON_ASCII)) tokens += 1;
    } else if (kind === BLANK) {
      if (run > 2) tokens += COST_OF_REPEAT;
      else if (code === TAB) tokens += run === 1 ? COST_OF_FIRST_TAB : 1;
      else if (run === 2) tokens += 1;
    } else if (kind === PUNCTUATION) {
      if (run === 1) tokens += 1;
      else if (code === previousCode) tokens += COST_OF_REPEAT;
      else if (run > 2) tokens += COST_OF_FURTHER_MARK;
    } else if (kind === NEWLINE) {
      tokens += previous === PUNCTUATION || previous === NEWLINE ? COST_OF_REPEAT : 1;
    } else if (kind === DIGIT) {
      // Unlike a word, a number does not take in the blank before it.
      if (run % 3 === 1) tokens += previous === BLANK ? 2 : 1;
    } else {
      tokens += code < FIRST_THREE_BYTE_CHARACTER ? COST_OF_TWO_BYTE_CHARACTER : COST_OF_WIDER_CHARACTER;
    }
    beforePrevious = previous;
    previous = kind;
    previousCode = code;
  }
  return text === "" ? 0 : Math.max(1, Math.round(tokens));
}

function kindOf(code: number): number {
  if (code >= 0x61 && code <= 0x7a) return LOWER;
  if (code === 0x20 || code === TAB) return BLANK;
  if (code >= 0x41 && code <= 0x5a) return UPPER;
  if (code >= 0x30 && code <= 0x39) return DIGIT;
  if (code === 0x0a || code === 0x0d) return NEWLINE;
  return code < 0x80 ? PUNCTUATION : NON_ASCII;
}
