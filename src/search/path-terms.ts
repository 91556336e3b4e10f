import { type Term, type Word, wordsOf } from "../terms/term";

/** A file with such a name stands for its folder. */
export const FOLDER_FILE = /^(?:__init__|index|mod)$/;

const TEST_TERMS = new Set(wordsOf("test spec unit integration functional").map(({ term }) => term));
const MAX_CACHED_NAMES = 20_000;
const cachedWords = new Map<string, Word[]>();

/** The words and compounds of a file's or a folder's name. Names recur, from path to path and from search to search. */
export function wordsOfName(name: string): Word[] {
  if (cachedWords.size === MAX_CACHED_NAMES) cachedWords.clear();
  return cachedWords.getOrInsertComputed(name, wordsOf);
}

/** A path's folders, and its file's name without the extension. */
export function partsOfPath(path: string): { folders: string[]; stem: string } {
  const folders = path.split("/");
  return { folders, stem: folders.pop()?.replace(/(?<=.)\.[^.]*$/, "") ?? "" };
}

/** The single words of a path's name and of each folder, and the terms of them all. */
export function pathWords(path: string): { name: Word[]; folders: Word[][]; all: Set<Term> } {
  const { folders, stem } = partsOfPath(path);
  const parts = [...folders, stem].map(wordsOfName);
  const singles = parts.map((words) => words.filter(({ compound }) => !compound));
  return { name: singles.pop() ?? [], folders: singles, all: new Set(parts.flat().map(({ term }) => term)) };
}

/** What a file is about by its name, less the words that only say that it is a test. `index.ts` has its folder's. */
export function subjectOfPath(path: string): Set<Term> {
  const { folders, stem } = partsOfPath(path);
  const bare = stem.replace(/[._](?:test|spec)$/, "");
  const isGeneric = FOLDER_FILE.test(bare) || /^(?:main|lib|tests?)$/.test(bare);
  const words = wordsOfName((isGeneric && folders.findLast((folder) => folder !== "src")) || stem);
  return new Set(words.flatMap(({ term, compound }) => (compound || TEST_TERMS.has(term) ? [] : term)));
}

/** From 0 to 1, which is for the same words. */
export function likenessOfSubjects(a: ReadonlySet<Term>, b: ReadonlySet<Term>): number {
  let shared = 0;
  for (const term of a) if (b.has(term)) shared++;
  return shared === 0 ? 0 : (shared * shared) / (a.size * b.size);
}
