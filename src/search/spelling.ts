import type { Snapshot } from "../index/snapshot";
import { identifierTerm } from "../terms/term";
import { PathTable } from "./path-table";
import type { Query } from "./query";

/** Shorter words have too many neighbours for a guess to mean anything. */
const MIN_LETTERS = 5;
const MAX_CORRECTIONS = 2;
const ALPHABET = "abcdefghijklmnopqrstuvwxyz";
const VOWELS = "aeiouy";

/** The task with each word that the project lacks replaced by its commonest word one slip away, if there is one. */
export function respell(snapshot: Snapshot, task: string, query: Query): string {
  if (query.form === "report") return task;
  const unknown = query.terms.filter(
    ({ text, term, compound }) =>
      !compound &&
      text.length >= MIN_LETTERS &&
      /^[a-z]+$/.test(text) &&
      snapshot.frequency(term) === 0 &&
      PathTable.of(snapshot).holding(text).length === 0,
  );
  let respelt = task;
  for (const { text } of unknown.slice(0, MAX_CORRECTIONS)) {
    // Among plain words an unknown one is more often right than mistyped, so only the likeliest slips are tried.
    const meant = commonest(snapshot, slipsOf(text, query.form === "identifier" ? ALPHABET : ""));
    if (meant) respelt = respelt.replace(new RegExp(text, "gi"), (written) => written.charAt(0) + meant.slice(1));
  }
  return respelt;
}

/** Words with a letter dropped, doubled, swapped with the next, added or changed. The first letter is taken as right. */
function slipsOf(word: string, anyOf: string): string[] {
  return Array.from({ length: word.length }, (_, place) => {
    const [head, letter, tail] = [word.slice(0, place + 1), word.charAt(place + 1), word.slice(place + 2)];
    const added = [...(anyOf || VOWELS + word.charAt(place))].map((extra) => head + extra + letter + tail);
    const changed = [...(anyOf || (VOWELS.includes(letter) ? VOWELS : ""))].map((other) => head + other + tail);
    return [head + tail, head + tail.charAt(0) + letter + tail.slice(1), ...added, ...changed];
  }).flat();
}

function commonest(snapshot: Snapshot, words: readonly string[]): string | undefined {
  let best: { word?: string; frequency: number } = { frequency: 0 };
  for (const word of new Set(words)) {
    const frequency = snapshot.frequency(identifierTerm(word) ?? 0);
    if (frequency > best.frequency) best = { word, frequency };
  }
  return best.word;
}
