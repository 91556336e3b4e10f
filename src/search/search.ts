// Ranks a project's symbols for a task. `search` gives hits; `rank-files.ts` gives the files, for those who look closer.
import type { Snapshot } from "../index/snapshot";
import type { CodeSymbol } from "../syntax/symbol";
import { type Candidate, gatherCandidates } from "./candidates";
import { isOffTopic } from "./evidence";
import { evidenceFor, type RankOptions, rankFiles } from "./rank-files";
import type { LiteralLine } from "./signals/literal";
import { SIGNALS, type Signals, weightedSum } from "./weights";

export interface Hit {
  path: string;
  symbol: CodeSymbol;
  score: number;
  /** What each signal added to the score. */
  signals: Partial<Signals>;
  match?: LiteralLine;
}

export interface SearchOptions extends RankOptions {
  limit: number;
}

type Scored = Candidate & { score: number };

/** Hits this far below the best are noise. */
const MAX_GAP = 12;
const OFF_TOPIC_HITS = 3;

/** The symbols that best fit a task, best first. */
export async function search(snapshot: Snapshot, task: string, { limit, ...options }: SearchOptions): Promise<Hit[]> {
  const evidence = await evidenceFor(snapshot, task, options);
  const { weights } = evidence;
  const scored = (await gatherCandidates(evidence, rankFiles(evidence, limit), limit))
    .map((candidate) => ({ ...candidate, score: weightedSum(candidate.values, weights) }))
    .sort(byScore);
  const floor = (scored[0]?.score ?? 0) - MAX_GAP - weights.literal * (scored[0]?.values.literal ?? 0);
  const isLongShot = !scored[0]?.values.literal && isOffTopic(evidence);
  return withRepeats(
    scored.filter(({ score }) => score >= floor),
    weights,
  )
    .slice(0, isLongShot ? Math.min(limit, OFF_TOPIC_HITS) : limit)
    .map(({ path, symbol, score, values, match }) => {
      const parts = SIGNALS.map((signal) => [signal, values[signal] * weights[signal]]);
      return { path, symbol, score, match, signals: Object.fromEntries(parts.filter(([, part]) => part !== 0)) };
    });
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
