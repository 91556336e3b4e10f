import { searchReplaceTokens } from "../ledger/baseline";
import { RangedReads, usualRead } from "../ledger/ranged-reads";
import type { Credit, ReadCredit } from "../project/answer";
import { estimateTokens } from "../text/tokens";

/** Estimated tokens that the model would have read and written for one file. */
export interface PlainCost {
  path: string;
  read: number;
  written: number;
}

/** What a careful agent would have spent with its client's own tools, over one server run. */
export class PlainAgent {
  private readonly reads = new RangedReads();

  costs(root: string, credits: readonly Credit[]): PlainCost[] {
    const costs = credits.map((credit, rank) =>
      credit.kind === "read"
        ? this.readCost(root, credit, rank === 0)
        : { path: credit.path, read: 0, written: searchReplaceTokens(credit.before, credit.after) },
    );
    // It would have made a call too: at least one, however many files there are.
    const first = costs.find(({ read, written }) => read + written > 0);
    if (first) first.written += estimateTokens(JSON.stringify({ file_path: first.path }));
    return costs;
  }

  /** A symbol takes a grep and then a ranged read. Of the code that booster chose, only the best is taken to need both. */
  private readCost(root: string, { path, lines, shown, by }: ReadCredit, isBestFile: boolean): PlainCost {
    const cost = { path, read: 0, written: 0 };
    const key = `${root}/${path}`;
    for (const [rank, range] of shown.entries()) {
      if (this.reads.has(key, range)) continue;
      const isLookedUp = by === "name" || (by === "task" && isBestFile && rank === 0);
      const fresh = this.reads.take(key, lines, isLookedUp ? usualRead(range) : range);
      // grep shows the first line once more, and both it and a client's read tool number what they show.
      const texts = isLookedUp
        ? [...fresh.slice(0, 1), ...fresh].map(({ line, text }) => `${line}\t${text}`)
        : fresh.map(({ text }) => text);
      cost.read += estimateTokens(texts.join("\n"));
      if (isLookedUp) cost.written += estimateTokens(JSON.stringify({ pattern: "name", path }));
    }
    return cost;
  }
}
