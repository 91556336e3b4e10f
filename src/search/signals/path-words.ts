import type { Snapshot } from "../../index/snapshot";
import type { Word } from "../../terms/term";
import { PathTable } from "../path-table";
import { FOLDER_FILE, partsOfPath, wordsOfName } from "../path-terms";
import type { SharedTerm } from "./keywords";

const NEAR_FOLDERS = 2;
const MIN_PARTIAL_LETTERS = 3;
const PARTIAL = 0.6;
/** Terms come in the order of their shares, so the rest would hardly move an estimate. */
const MAX_ESTIMATED_TERMS = 16;

/** A quick stand-in for `scorePath`, for all texts at once: the share of the query that stands in their paths. */
export function estimatePaths(snapshot: Snapshot, terms: readonly SharedTerm[]): Float32Array {
  const estimates = new Float32Array(snapshot.texts.length);
  for (const { stem, share } of terms.slice(0, MAX_ESTIMATED_TERMS)) {
    const paths = stem.length >= MIN_PARTIAL_LETTERS ? PathTable.of(snapshot).holding(stem) : [];
    for (const text of new Set(paths.map((path) => snapshot.files.get(path)?.number ?? 0))) {
      estimates[text] = (estimates[text] ?? 0) + share;
    }
  }
  return estimates;
}

export interface PathScores {
  /** How much of the file's name the query holds, and how much of the query the name holds. */
  filename: number;
  /** How much of the rest of the query its nearest folders hold. */
  folder: number;
}

export function scorePath(path: string, terms: readonly SharedTerm[]): PathScores {
  const { folders, stem } = partsOfPath(path);
  const name = wordsOfName((FOLDER_FILE.test(stem) && folders.pop()) || stem);
  const around = folders.slice(-NEAR_FOLDERS).flatMap(wordsOfName);
  const parts = name.filter(({ compound }) => !compound);
  const heaviest = Math.max(...terms.map(({ share }) => share));
  const covered = parts.map(() => 0);
  let [asked, folder] = [0, 0];
  for (const term of terms) {
    const inName = bestLikeness(term, name);
    asked += inName * term.share;
    if (inName === 0) folder += bestLikeness(term, around) * term.share;
    const isWhole = name.some((word) => word.compound && word.term === term.term);
    for (const [at, part] of inName > 0 ? parts.entries() : []) {
      covered[at] = Math.max(covered[at] ?? 0, (isWhole ? 1 : likeness(term, part)) * Math.sqrt(term.share / heaviest));
    }
  }
  const coverage = covered.reduce((sum, part) => sum + part, 0) / (parts.length || 1);
  return { filename: (coverage + Math.min(1, asked)) / 2, folder };
}

function bestLikeness(term: Word, words: readonly Word[]): number {
  return words.reduce((best, word) => Math.max(best, likeness(term, word)), 0);
}

/** File names abbreviate (`auth`) and run words together (`urldispatcher`). */
function likeness(asked: Word, named: Word): number {
  if (asked.term === named.term) return 1;
  if (asked.compound || named.compound || Math.min(asked.stem.length, named.stem.length) < MIN_PARTIAL_LETTERS)
    return 0;
  const isInside = asked.stem.length > MIN_PARTIAL_LETTERS && named.text.includes(asked.stem);
  return isInside || asked.stem.startsWith(named.stem) || named.stem.startsWith(asked.stem) ? PARTIAL : 0;
}
