// How a new piece of text relates to an old one.

const MAX_COMPARED_CHARACTERS = 20_000;
const WORD = /\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}|\d+/gu;
/** These stand in so many lines and sentences that sharing them shows nothing. */
const FILLERS = new Set(
  "a an and as await const def for if in is it let new of on or return self the this to var with".split(" "),
);
const ATOM = /"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[\p{L}\d_$]+(?:[./:-]+[\p{L}\d_$]+)*/gu;

/** The words and the parts of names, in lower case and without a plural's ending. */
export function wordSet(text: string): Set<string> {
  const words = (text.slice(0, MAX_COMPARED_CHARACTERS).match(WORD) ?? []).map((word) => word.toLowerCase());
  return new Set(words.filter((word) => !FILLERS.has(word)).map((word) => word.replace(/(?<=...)s$/, "")));
}

/** The share of some old words that are among the new ones. */
export function coverage(old: ReadonlySet<string>, fresh: ReadonlySet<string>): number {
  return old.size === 0 ? 0 : old.intersection(fresh).size / old.size;
}

/** Whether the new text is the old one with more in it: `f(a, b)` or `g(f(a))` for `f(a)`. */
export function isExtension(fresh: string, old: string): boolean {
  const [own, theirs] = [atomsOf(fresh), atomsOf(old)];
  if (
    theirs.length === 0 ||
    (own[0] !== theirs[0] && !(theirs.length > 1 && fresh.includes(old.replace(/[,;]$/, ""))))
  ) {
    return false;
  }
  let matched = 0;
  for (const atom of own) if (atom === theirs[matched]) matched++;
  return matched === theirs.length;
}

/** Whether two texts differ only in their numbers, as two versions of a dependency do. */
export function differInNumbers(fresh: string, old: string): boolean {
  const masked = (text: string) => text.replace(/(?<![\p{L}_])v?\d[\d._]*/gu, "0").replace(/,$/, "");
  return masked(fresh) === masked(old) && /\p{L}/u.test(old);
}

/** The names, numbers and strings. */
function atomsOf(text: string): string[] {
  return text.slice(0, MAX_COMPARED_CHARACTERS).match(ATOM) ?? [];
}
