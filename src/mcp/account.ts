import { searchReplaceTokens, wholeReadTokens } from "../ledger/baseline";
import { charge, type Entry, TOOL_LIST } from "../ledger/entry";
import { Ledger, patiently } from "../ledger/ledger";
import type { Credit } from "../project/answer";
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
  private readonly versionsRead = new Set<string>();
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
        credit.kind === "read" ? this.readCredit(credit) : searchReplaceTokens(credit.before, credit.after);
      entry[credit.kind === "read" ? "readCredit" : "editCredit"] += tokens;
      entry.files.set(credit.path, (entry.files.get(credit.path) ?? 0) + tokens - costShare);
    }
    return entry;
  }

  /** A client reads each version of a file once, and has it from then on. */
  private readCredit({ path, hash, text }: Credit & { kind: "read" }): number {
    const version = `${hash} ${path}`;
    if (this.versionsRead.has(version)) return 0;
    this.versionsRead.add(version);
    return wholeReadTokens(text);
  }
}
