const MIN_STEM_LETTERS = 3;
const NEVER = 255;

/**
 * Endings, each with the fewest letters that must stay. A word loses at most its longest ending from each step, in
 * order. Stems are only ever cut, never respelled, so that `queries` and `query` meet at `quer`.
 */
const STEPS: readonly Record<string, number>[] = [
  { s: 3, ss: NEVER, us: NEVER, sis: NEVER },
  { ing: 3, ed: 3, eed: NEVER, ly: 5 },
  { ment: 5, ability: 4, abilitie: 4, able: 4, ion: 4, er: 4, or: 5, ence: 5, ency: 5, encie: 5 },
  { e: 3, ie: 3, y: 3, i: 4 },
  { at: 5, icat: 5, ent: 6 },
];

const LETTER_A = 0x61;
const LETTERS = 26;
const VOWEL_BITS = [..."aeiouy"].reduce((bits, vowel) => bits | (1 << (vowel.charCodeAt(0) - LETTER_A)), 0);

/** The endings spelt backwards, as a trie in flat tables. Node `n` is the root of step `n`. */
const MAX_NODES = 128;
const NEXT = new Uint8Array(MAX_NODES * LETTERS);
const KEEP = new Uint8Array(MAX_NODES);
let nodeCount = STEPS.length;
for (const [step, endings] of STEPS.entries()) {
  for (const [ending, keep] of Object.entries(endings)) {
    let node = step;
    for (let at = ending.length - 1; at >= 0; at--) {
      const edge = node * LETTERS + ending.charCodeAt(at) - LETTER_A;
      node = NEXT[edge] || nodeCount++;
      NEXT[edge] = node;
    }
    KEEP[node] = keep;
  }
}

/** Where the stem of the lower-case word at `start` ends. */
export function stemEnd(codes: Uint16Array, start: number, wordEnd: number): number {
  let end = wordEnd;
  for (let step = 0; step < STEPS.length && end - start > MIN_STEM_LETTERS; step++) {
    let cut = end;
    let keep = NEVER;
    for (let node = step, at = end - 1; at > start; at--) {
      const letter = (codes[at] ?? 0) - LETTER_A;
      node = letter >= 0 && letter < LETTERS ? (NEXT[node * LETTERS + letter] ?? 0) : 0;
      if (node === 0) break;
      if (KEEP[node] === 0) continue;
      cut = at;
      keep = KEEP[node] ?? NEVER;
    }
    if (cut - start >= keep && hasVowel(codes, start, cut)) end = cut;
  }
  const last = (codes[end - 1] ?? 0) - LETTER_A;
  const isDoubled = end - start > MIN_STEM_LETTERS && last >= 0 && last < LETTERS && codes[end - 1] === codes[end - 2];
  return isDoubled ? end - 1 : end;
}

function hasVowel(codes: Uint16Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    const letter = (codes[at] ?? 0) - LETTER_A;
    if (letter >= 0 && letter < LETTERS && (VOWEL_BITS >> letter) & 1) return true;
  }
  return false;
}
