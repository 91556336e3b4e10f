import { MAX_STUDIED_CHARACTERS } from "../limits";

const [SPACE, UPPER, LOWER, DIGIT, LETTER, SIGN] = [0, 1, 2, 3, 4, 5];

const ASCII_KINDS = Uint8Array.from({ length: 128 }, (_, code) => {
  const character = String.fromCharCode(code);
  if (/[A-Z]/.test(character)) return UPPER;
  if (/[a-z]/.test(character)) return LOWER;
  return /\d/.test(character) ? DIGIT : /[\s_]/.test(character) ? SPACE : SIGN;
});

/** Scripts that come after the alphabets, as Chinese does, give a token for each character. */
function kindAt(text: string, at: number): number {
  const code = text.charCodeAt(at);
  if (code < 128) return ASCII_KINDS[code] ?? SIGN;
  return code >= 0xc0 && code < 0x2000 ? LETTER : /\S/.test(text.charAt(at)) ? SIGN : SPACE;
}

/**
 * Visits the words, parts of names, numbers and signs of a line. Each is given as a hash that ignores case, since
 * making a string of every token in a file takes as long as parsing it. A sign's hash is negative.
 */
export function eachToken(line: string, visit: (token: number) => void): void {
  const length = Math.min(line.length, MAX_STUDIED_CHARACTERS);
  for (let start = 0, end = 1; start < length; start = end++) {
    let kind = kindAt(line, start);
    if (kind === SPACE) continue;
    if (kind === SIGN) {
      const code = line.charCodeAt(start);
      visit(code > 127 && /\p{L}/u.test(line.charAt(start)) ? code : -code);
      continue;
    }
    if (kind === UPPER && end < length && kindAt(line, end) === LOWER) kind = LOWER;
    while (end < length && kindAt(line, end) === kind) end++;
    // The last capital of `HTTPServer` starts the next word.
    if (kind === UPPER && end < length && kindAt(line, end) === LOWER) end--;
    let hash = 0;
    for (let at = start; at < end; at++) hash = Math.imul(hash ^ (line.charCodeAt(at) | 0x20), 0x01000193);
    visit(hash >>> 2);
  }
}
