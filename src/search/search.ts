import { definitionTerm } from "../index/posting";
import type { Snapshot } from "../index/snapshot";
import type { CodeSymbol } from "../syntax/symbol";
import { type Candidate, gatherCandidates } from "./candidates";
import { gatherEvidence } from "./evidence";
import { parseQuery, type Query } from "./query";
import { respell } from "./spelling";
import { SIGNALS, type Signal, type Signals, WEIGHTS, weightedSum } from "./weights";

export interface Hit {
  path: string;
  symbol: CodeSymbol;
  score: number;
  /** What each signal added to the score. */
  signals: Partial<Signals>;
}

export interface SearchOptions {
  limit: number;
  /** A file or a folder, relative to the root. */
  within?: string;
  /** A signal to do without, for measuring what it is worth. */
  without?: Signal;
}

type Scored = Candidate & { score: number };

/** Hits this far below the best are noise. */
const MAX_GAP = 12;
/** When the project lacks half of a query's words, whatever matches the rest is a long shot. */
const OFF_TOPIC_HITS = 3;

/** The symbols that best fit a task, best first. */
export async function search(
  snapshot: Snapshot,
  task: string,
  { limit, within, without }: SearchOptions,
): Promise<Hit[]> {
  const asked = parseQuery(task);
  const respelt = respell(snapshot, task, asked);
  const query = respelt === task ? asked : parseQuery(respelt);
  const weights = { ...WEIGHTS[isPlainWord(snapshot, query) ? "words" : query.form], ...(without && { [without]: 0 }) };
  const evidence = await gatherEvidence(snapshot, query, weights, within);
  const scored = (await gatherCandidates(evidence, limit))
    .map((candidate) => ({ ...candidate, score: weightedSum(candidate.values, weights) }))
    .sort(byScore);
  const floor = (scored[0]?.score ?? 0) - MAX_GAP;
  const words = evidence.keywords.terms.filter(({ compound }) => !compound);
  const isOffTopic =
    query.form !== "identifier" && words.filter(({ frequency }) => frequency > 0).length <= words.length / 2;
  return withRepeats(
    scored.filter(({ score }) => score >= floor),
    weights,
  )
    .slice(0, isOffTopic ? Math.min(limit, OFF_TOPIC_HITS) : limit)
    .map(({ path, symbol, score, values }) => {
      const parts = SIGNALS.map((signal) => [signal, values[signal] * weights[signal]]);
      return { path, symbol, score, signals: Object.fromEntries(parts.filter(([, part]) => part !== 0)) };
    });
}

/** One word that nothing is named, such as "authentication", is a subject rather than an identifier. */
function isPlainWord(snapshot: Snapshot, { form, terms: [word, ...more] }: Query): boolean {
  return (
    form === "identifier" &&
    word !== undefined &&
    more.length === 0 &&
    snapshot.frequency(definitionTerm(word.term)) === 0
  );
}

/** Each further hit from one file has to be that much better than another file's first. */
function withRepeats(ranked: readonly Scored[], weights: Signals): Scored[] {
  return [...Map.groupBy(ranked, ({ path }) => path).values()]
    .flatMap((inFile) =>
      inFile.map((hit, repeat) => ({
        ...hit,
        values: { ...hit.values, repeat },
        score: hit.score + weights.repeat * repeat,
      })),
    )
    .sort(byScore);
}

function byScore(a: Scored, b: Scored): number {
  return b.score - a.score || (a.path === b.path ? a.symbol.line - b.symbol.line : a.path < b.path ? -1 : 1);
}
