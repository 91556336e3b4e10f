import type { Snapshot } from "../index/snapshot";
import type { CodeSymbol } from "../syntax/symbol";
import { type Candidate, gatherCandidates } from "./candidates";
import { parseQuery } from "./query";
import { respell } from "./spelling";
import { SIGNALS, type Signal, type Signals, WEIGHTS } from "./weights";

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
  const weights = { ...WEIGHTS[query.form], ...(without && { [without]: 0 }) };
  const { candidates, knownShare } = await gatherCandidates(snapshot, query, weights, { limit, within });
  const hits = [...Map.groupBy(candidates, ({ path }) => path).values()]
    .flatMap((inFile) => rankWithinFile(inFile, weights))
    .sort(byScore);
  const floor = (hits[0]?.score ?? 0) - MAX_GAP;
  const isOffTopic = query.form !== "identifier" && knownShare <= 0.5;
  return hits
    .filter(({ score, signals }) => score - (signals.repeat ?? 0) >= floor)
    .slice(0, isOffTopic ? Math.min(limit, OFF_TOPIC_HITS) : limit);
}

/** Each further hit from one file has to be that much better than another file's first. */
function rankWithinFile(candidates: readonly Candidate[], weights: Signals): Hit[] {
  return candidates
    .map((candidate) => ({ candidate, ...weigh(candidate, 0, weights) }))
    .sort(byScore)
    .map(({ candidate }, earlier) => weigh(candidate, earlier, weights));
}

function weigh({ path, symbol, values }: Candidate, repeat: number, weights: Signals): Hit {
  const all = { ...values, repeat };
  const parts = SIGNALS.map((signal) => [signal, all[signal] * weights[signal]] as const).filter(
    ([, part]) => part !== 0,
  );
  return { path, symbol, score: parts.reduce((sum, [, part]) => sum + part, 0), signals: Object.fromEntries(parts) };
}

function byScore(a: Hit, b: Hit): number {
  return b.score - a.score || (a.path === b.path ? a.symbol.line - b.symbol.line : a.path < b.path ? -1 : 1);
}
