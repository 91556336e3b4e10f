import type { Snapshot, Text } from "../../index/snapshot";
import { rarity } from "../../terms/rarity";
import { forEachTerm, type Term } from "../../terms/term";
import { lineStarts } from "../../text/lines";
import type { Query } from "../query";

/** The `role` signal of a text, or undefined when no file in the search's scope holds it. */
type RoleInScope = (text: Text) => number | undefined;

const MAX_MESSAGES = 4;
const MAX_MESSAGE_TERMS = 10;
/** A message is recognised by its runs of this many words, so the values that were filled into it do no harm. */
const RUN_WORDS = 3;
const MIN_RUNS = 2;
/** Words that more documents than this hold cost too much time for what they add. */
const MAX_FREQUENCY = 20_000;
/** A document is read only if it has this much of what the index knows of a message. */
const MIN_SHARE = 0.6;
const MAX_CHECKED = 6;

/**
 * For the documents that hold one of the query's messages word for word, how much of it: from 0 to 1. The index knows
 * no word order, so the likeliest few documents are read from their files.
 */
export function scoreMessages(snapshot: Snapshot, query: Query, roleOf: RoleInScope): Map<number, number> {
  const scores = new Map<number, number>();
  for (const message of query.messages.slice(-MAX_MESSAGES)) {
    const words = wordTerms(message, 0, message.length);
    const runs = runsOf(words);
    if (runs.size < MIN_RUNS) continue;
    for (const { text, document } of likelyHolders(snapshot, words, roleOf)) {
      const found = runs.intersection(runsIn(snapshot, text, document)).size;
      if (found >= MIN_RUNS) scores.set(document, Math.max(scores.get(document) ?? 0, (found / runs.size) ** 2));
    }
  }
  return scores;
}

function likelyHolders(snapshot: Snapshot, words: readonly Term[], roleOf: RoleInScope) {
  const terms = [...new Set(words)]
    .map((term) => ({ term, frequency: snapshot.frequency(term) }))
    .filter(({ frequency }) => frequency > 0 && frequency <= MAX_FREQUENCY)
    .sort((a, b) => a.frequency - b.frequency)
    .slice(0, MAX_MESSAGE_TERMS)
    .map(({ term, frequency }) => ({ term, weight: Math.sqrt(rarity(frequency, snapshot.documentCount)) }));
  const total = terms.reduce((sum, { weight }) => sum + weight, 0);
  const shares = new Float32Array(snapshot.documents.length);
  const held = new Uint16Array(snapshot.documents.length);
  const likely = new Set<number>();
  for (const [bit, { term, weight }] of terms.entries()) {
    for (const document of snapshot.postings(term).documents) {
      held[document] = (held[document] ?? 0) | (1 << bit);
      shares[document] = (shares[document] ?? 0) + weight / total;
      if ((shares[document] ?? 0) > MIN_SHARE) likely.add(document);
    }
  }
  const bits = new Map(terms.map(({ term }, bit) => [term, 1 << bit]));
  const runs = words
    .slice(RUN_WORDS - 1)
    .map((_, start) => words.slice(start, start + RUN_WORDS).reduce((all, word) => all | (bits.get(word) ?? 0), 0));
  const verdicts = new Map<number, boolean>();
  const hasRuns = (own: number) =>
    verdicts.getOrInsertComputed(own, () => runs.filter((run) => (own & run) === run).length >= MIN_RUNS);
  return [...likely]
    .filter((document) => hasRuns(held[document] ?? 0))
    .flatMap((document) => {
      const text = snapshot.texts[snapshot.textOf[document] ?? -1];
      const role = text && roleOf(text);
      return text && role !== undefined
        ? { text, document, path: text.paths[0] ?? "", score: (shares[document] ?? 0) - role / 3 }
        : [];
    })
    .sort((a, b) => b.score - a.score || (a.path === b.path ? a.document - b.document : a.path < b.path ? -1 : 1))
    .slice(0, MAX_CHECKED);
}

/** The runs in a document's own lines, which are those outside its members. */
function runsIn(snapshot: Snapshot, text: Text, document: number): Set<number> {
  const [path = ""] = text.paths;
  const file = snapshot.readFile(path);
  if (!file) return new Set();
  const starts = lineStarts(file.text);
  const symbols = snapshot.outline(text);
  const number = document - text.first;
  const { startLine = 1, endLine = 0 } = symbols[number] ?? {};
  const words: Term[][] = [];
  let from = starts[startLine - 1] ?? 0;
  for (const member of symbols.filter(({ parent }) => parent === number)) {
    words.push(wordTerms(file.text, from, starts[member.startLine - 1] ?? from));
    from = starts[member.endLine] ?? from;
  }
  return runsOf([...words.flat(), ...wordTerms(file.text, from, starts[endLine] ?? from)]);
}

function wordTerms(text: string, from: number, to: number): Term[] {
  const terms: Term[] = [];
  forEachTerm(text, from, to, (term, compound) => {
    if (!compound) terms.push(term);
  });
  return terms;
}

function runsOf(words: readonly Term[]): Set<number> {
  const runs = new Set<number>();
  for (let start = 0; start + RUN_WORDS <= words.length; start++) {
    let run = 0;
    for (let at = start; at < start + RUN_WORDS; at++) run = Math.imul(run, 31) + (words[at] ?? 0);
    runs.add(run | 0);
  }
  return runs;
}
