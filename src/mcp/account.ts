import { searchReplaceTokens } from "../ledger/baseline";
import { charge, type Entry, TOOL_LIST } from "../ledger/entry";
import { Ledger, patiently } from "../ledger/ledger";
import { RangedReads, usualRead } from "../ledger/ranged-reads";
import type { Credit, ReadCredit } from "../project/answer";
import type { LineRange } from "../text/lines";
import { estimateTokens } from "../text/tokens";

export interface MeteredCall {
  timeMs: number;
  tool: string;
  given: unknown;
  reply: string;
  credits: readonly Credit[];
}

/** Turns one server run's calls into entries of the ledger. */
export class Account {
  private readonly ledger = new Ledger();
  private readonly reads = new RangedReads();
  private unsaved: Entry[];

  constructor(
    private readonly root: string,
    toolList: string,
    startedMs: number,
  ) {
    this.unsaved = [charge(root, TOOL_LIST, estimateTokens(toolList), startedMs)];
  }

  /** While the ledger is busy, the entries wait for the next time. */
  record(calls: readonly MeteredCall[]): { isBusy: boolean } {
    for (const call of calls) this.unsaved.push(this.price(call));
    const appended = this.ledger.append(this.unsaved);
    const isBusy = !appended.ok && appended.code === "busy";
    if (!isBusy) this.unsaved = [];
    return { isBusy };
  }

  close(): void {
    if (this.unsaved.length > 0) patiently(() => this.ledger.append(this.unsaved));
    this.ledger.close();
  }

  private price({ timeMs, tool, given, reply, credits }: MeteredCall): Entry {
    const entry = charge(this.root, tool, estimateTokens(reply), timeMs);
    entry.argumentTokens = estimateTokens(JSON.stringify(given ?? {}));
    const costShare = Math.round((entry.argumentTokens + entry.replyTokens) / credits.length);
    for (const credit of credits) {
      const tokens =
        credit.kind === "read"
          ? this.reads.take(credit.path, credit.lines, rangesRead(credit, credit === credits[0]))
          : searchReplaceTokens(credit.before, credit.after);
      entry[credit.kind === "read" ? "readCredit" : "editCredit"] += tokens;
      entry.files.set(credit.path, (entry.files.get(credit.path) ?? 0) + tokens - costShare);
    }
    return entry;
  }
}

/** Of the code that booster chose, only the best is taken to spare a read; the rest counts as what it shows. */
function rangesRead({ shown, by }: ReadCredit, isBestFile: boolean): LineRange[] {
  const sparesRead = (rank: number) => by === "name" || (by === "task" && isBestFile && rank === 0);
  return shown.map((range, rank) => (sparesRead(rank) ? usualRead(range) : range));
}
