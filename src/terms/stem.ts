const MIN_STEM_LETTERS = 3;

/**
 * Endings, each with the fewest letters that must stay. A word loses at most one ending from each step, in order.
 * Stems are only ever cut, never respelled, so that `queries` and `query` meet at `quer`.
 */
const STEPS: readonly (readonly [ending: string, keep: number])[][] = [
  [
    ["ss", 99],
    ["us", 99],
    ["sis", 99],
    ["s", 3],
  ],
  [
    ["eed", 99],
    ["ing", 3],
    ["ed", 3],
    ["ly", 5],
  ],
  [
    ["ment", 5],
    ["ability", 4],
    ["abilitie", 4],
    ["able", 4],
    ["ion", 4],
    ["er", 4],
    ["or", 5],
    ["ence", 5],
    ["ency", 5],
    ["encie", 5],
  ],
  [
    ["ie", 3],
    ["e", 3],
    ["y", 3],
    ["i", 4],
  ],
  [
    ["icat", 5],
    ["at", 5],
    ["ent", 6],
  ],
];

/** For each step, the endings by their last letter. */
const ENDINGS = STEPS.map((step) => {
  const byLastLetter = Array.from({ length: 128 }, (): { codes: Uint8Array; keep: number }[] => []);
  for (const [ending, keep] of step)
    byLastLetter[ending.charCodeAt(ending.length - 1)]?.push({ codes: Buffer.from(ending), keep });
  return byLastLetter;
});

const VOWELS = new Set(Buffer.from("aeiouy"));

/** Where the stem of the lower-case word at `start` ends. It works in place: the indexer calls it on every word. */
export function stemEnd(codes: Uint16Array, start: number, wordEnd: number): number {
  let end = wordEnd;
  for (let step = 0; step < ENDINGS.length && end - start > MIN_STEM_LETTERS; step++) {
    const endings = ENDINGS[step]?.[codes[end - 1] ?? 0];
    if (endings === undefined) return end;
    for (const ending of endings) {
      const cut = end - ending.codes.length;
      if (cut <= start || !holds(codes, cut, ending.codes)) continue;
      if (cut - start >= ending.keep && hasVowel(codes, start, cut)) end = cut;
      break;
    }
  }
  const last = codes[end - 1] ?? 0;
  const isDoubled = end - start > MIN_STEM_LETTERS && last === codes[end - 2] && last >= 97 && last <= 122;
  return isDoubled ? end - 1 : end;
}

function holds(codes: Uint16Array, at: number, ending: Uint8Array): boolean {
  for (let i = 0; i < ending.length; i++) if (codes[at + i] !== ending[i]) return false;
  return true;
}

function hasVowel(codes: Uint16Array, start: number, end: number): boolean {
  for (let i = start; i < end; i++) if (VOWELS.has(codes[i] ?? 0)) return true;
  return false;
}
