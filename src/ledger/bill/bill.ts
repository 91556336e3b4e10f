// What agents really spent, read from their clients' transcripts. claude.ts and codex.ts read one client's each.
import { pathInside } from "../../workspace/place";
import { errorCode } from "../../workspace/system-error";
import { DOLLARS_PER_MILLION, listedPrice, type PricedModel } from "../prices";
import { COST_KINDS, type CostKind, Tally, turnCosts } from "./costs";
import { jsonLines } from "./json-lines";
import { type TranscriptStore, transcriptFiles } from "./stores";
import type { Transcript } from "./transcript";

export interface BillRequest {
  /** The project's root and its worktrees; null for every project. */
  roots: readonly string[] | null;
  since: Date | null;
  /** Whose prices stand in for a model's that are not known. */
  model: PricedModel;
}

/** One client's runs that called booster, or those that did not. */
export interface RunGroup {
  client: string;
  booster: boolean;
  runs: number;
  turns: number;
  tokens: number;
  dollars: number;
  /** A turn with calls of several kinds is shared among them. */
  kinds: { kind: CostKind; turns: number; dollars: number }[];
}

/** What `booster gain --bill --json` prints. */
export interface Bill {
  project: string | null;
  since: string | null;
  model: PricedModel;
  unpriced_models: string[];
  /** Transcripts that could be read only in part. */
  damaged: string[];
  groups: RunGroup[];
}

interface Run {
  booster: boolean;
  tokens: number;
  turns: Tally;
  dollars: Tally;
}

export async function readBill(
  stores: readonly TranscriptStore[],
  { roots, since, model }: BillRequest,
): Promise<Bill> {
  const sinceMs = since?.getTime() ?? 0;
  const isWanted = (folder: string) => roots?.some((root) => pathInside(root, folder) !== undefined) ?? true;
  const [damaged, unpriced, counted] = [new Set<string>(), new Set<string>(), new Set<string>()];

  function count(transcript: Transcript, runs: Map<string, Run>): void {
    for (const { turn, activities, dollars } of turnCosts(
      transcript.turns,
      (name) => listedPrice(name) ?? DOLLARS_PER_MILLION[model],
    )) {
      if (turn.timeMs < sinceMs || counted.has(turn.id)) continue;
      counted.add(turn.id);
      if (!listedPrice(turn.model)) unpriced.add(turn.model);
      const run = runs.getOrInsertComputed(transcript.run, () => ({
        booster: false,
        tokens: 0,
        turns: new Tally(),
        dollars: new Tally(),
      }));
      run.booster ||= turn.calls.some(({ isBooster }) => isBooster);
      run.tokens += Object.values(turn.usage).reduce((sum, tokens) => sum + tokens);
      run.turns.spread(1, activities);
      run.dollars.spread(dollars.total, dollars);
    }
  }

  const groups: RunGroup[] = [];
  for (const store of stores) {
    const runs = new Map<string, Run>();
    for (const path of transcriptFiles(store, sinceMs)) {
      for (const transcript of await store.read(soundRecords(path, damaged), isWanted)) count(transcript, runs);
    }
    for (const booster of [false, true]) {
      const alike = [...runs.values()].filter((run) => run.booster === booster);
      if (alike.length > 0) groups.push({ client: store.client, booster, ...totalsOf(alike) });
    }
  }
  const scope = { project: roots?.[0] ?? null, since: since?.toISOString() ?? null, model };
  return { ...scope, unpriced_models: [...unpriced].sort(), damaged: [...damaged].sort(), groups };
}

async function* soundRecords(path: string, damaged: Set<string>): AsyncGenerator<unknown> {
  try {
    for await (const record of jsonLines(path)) {
      if (record === undefined) damaged.add(path);
      else yield record;
    }
  } catch (error) {
    if (errorCode(error) === undefined) throw error;
    damaged.add(path);
  }
}

function totalsOf(runs: readonly Run[]): Omit<RunGroup, "client" | "booster"> {
  const sum = (amountOf: (run: Run) => number | undefined) =>
    Number(runs.reduce((total, run) => total + (amountOf(run) ?? 0), 0).toFixed(6));
  return {
    runs: runs.length,
    turns: sum((run) => run.turns.total),
    tokens: sum((run) => run.tokens),
    dollars: sum((run) => run.dollars.total),
    kinds: COST_KINDS.map((kind) => ({
      kind,
      turns: sum((run) => run.turns.get(kind)),
      dollars: sum((run) => run.dollars.get(kind)),
    })),
  };
}
