import type { OutlinedFile } from "../reply/excerpt";
import { textOf } from "../reply/excerpt";
import { scanWords } from "../terms/scan";
import type { Term } from "../terms/term";
import type { LineRange } from "../text/lines";

/** What one pass over a passage finds. A query's terms go by their place in its list. */
export interface PassageScan {
  /** How often each of the query's terms stands in it, and how often outside comments. */
  counts: Map<number, number>;
  inCode: Set<number>;
  /** The query's terms on each line that has any. */
  lines: Set<number>[];
  /** How many neighbouring words are neighbours in the task too. */
  pairs: number;
  /** The terms of its code that are also the names of candidates. */
  names: Set<Term>;
  words: number;
  commentShare: number;
  branchShare: number;
  importShare: number;
}

export interface ScanTargets {
  places: ReadonlyMap<Term, number>;
  pairs: ReadonlySet<number>;
  names: ReadonlySet<Term>;
}

export const COMMENT_LINE = /^\s*(?:#(?![[!a-z])|\/\/|\/\*|\*|--|"""|''')/;
const BRANCH = /\b(?:if|else|elif|elsif|unless|case|when|for|while|catch|except|rescue)\b/;
export const IMPORT_LINE = /^\s*(?:import|from|use|using|require|#include)\b/;

export function pairKey(first: Term, second: Term): number {
  return (Math.imul(first, 31) + second) | 0;
}

export function scanPassage(file: OutlinedFile, range: LineRange, targets: ScanTargets): PassageScan {
  const lines = file.lines.slice(range.startLine - 1, range.endLine);
  const comments = lines.map((line) => COMMENT_LINE.test(line));
  const shareOf = (pattern: RegExp) =>
    lines.filter((line, at) => !comments[at] && pattern.test(line)).length / lines.length;
  const scan: PassageScan = {
    counts: new Map(),
    inCode: new Set(),
    lines: [],
    pairs: 0,
    names: new Set(),
    words: 0,
    commentShare: comments.filter(Boolean).length / lines.length,
    branchShare: shareOf(BRANCH),
    importShare: shareOf(IMPORT_LINE),
  };
  const { count, terms, starts, compounds } = scanWords(textOf(file, range));
  const pairs = new Set<number>();
  let [line, lineEnd, previous] = [0, lines[0]?.length ?? 0, 0];
  for (let word = 0; word < count; word++) {
    while ((starts[word] ?? 0) > lineEnd) lineEnd += (lines[++line]?.length ?? 0) + 1;
    const term = terms[word] ?? 0;
    if (!comments[line] && targets.names.has(term)) scan.names.add(term);
    if (!compounds[word]) {
      if (targets.pairs.has(pairKey(previous, term))) pairs.add(pairKey(previous, term));
      previous = term;
      scan.words++;
    }
    const place = targets.places.get(term);
    if (place === undefined) continue;
    scan.counts.set(place, (scan.counts.get(place) ?? 0) + 1);
    if (!comments[line]) scan.inCode.add(place);
    scan.lines[line] = (scan.lines[line] ?? new Set()).add(place);
  }
  return { ...scan, pairs: pairs.size };
}
