import type { Tool as ListedTool } from "@modelcontextprotocol/sdk/types.js";
import { RULES } from "../clients/rules";
import { searchReplaceTokens } from "../ledger/baseline";
import { charge, type Entry, TOOL_LIST } from "../ledger/entry";
import { Ledger, patiently } from "../ledger/ledger";
import { RangedReads, usualRead } from "../ledger/ranged-reads";
import type { Credit, ReadCredit } from "../project/answer";
import type { LineRange } from "../text/lines";
import { estimateTokens } from "../text/tokens";
import type { Caller } from "./caller";
import { INSTRUCTIONS } from "./instructions";
import { isDeferred } from "./tool-list";

export interface MeteredCall {
  timeMs: number;
  root: string;
  caller: Caller;
  tool: string;
  given: unknown;
  reply: string;
  credits: readonly Credit[];
}

/** The tool list that a client took. */
export interface TakenList {
  tools: readonly ListedTool[];
  caller: Caller;
}

/** Turns one server run's calls into entries of the ledger. */
export class Account {
  private readonly ledger = new Ledger();
  private readonly reads = new RangedReads();
  /** The definitions that the model is not given until it needs them. */
  private readonly deferred = new Map<string, string>();
  private unsaved: Entry[];

  constructor(root: string, listing: TakenList | undefined) {
    const told = listing ? [INSTRUCTIONS, RULES] : [];
    for (const tool of listing?.tools ?? []) {
      const definition = JSON.stringify([tool.name, tool.description, tool.inputSchema]);
      if (isDeferred(tool)) this.deferred.set(tool.name, definition);
      told.push(isDeferred(tool) ? tool.name : definition);
    }
    const tokens = inClientTokens(estimateTokens(told.join("\n")), listing?.caller);
    this.unsaved = [charge(root, TOOL_LIST, tokens, Math.floor(performance.timeOrigin))];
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

  private price({ timeMs, root, caller, tool, given, reply, credits }: MeteredCall): Entry {
    const tokensOf = (text: string) => inClientTokens(estimateTokens(text), caller);
    const entry = charge(root, tool, tokensOf((this.deferred.get(tool) ?? "") + reply), timeMs);
    this.deferred.delete(tool);
    entry.argumentTokens = tokensOf(JSON.stringify(given ?? {}));
    const costShare = Math.round((entry.argumentTokens + entry.replyTokens) / credits.length);
    for (const credit of credits) {
      const estimate =
        credit.kind === "read"
          ? this.reads.take(`${root}/${credit.path}`, credit.lines, rangesRead(credit, credit === credits[0]))
          : searchReplaceTokens(credit.before, credit.after);
      const tokens = inClientTokens(estimate, caller);
      entry[credit.kind === "read" ? "readCredit" : "editCredit"] += tokens;
      entry.files.set(credit.path, (entry.files.get(credit.path) ?? 0) + tokens - costShare);
    }
    // Without booster there would have been a call too, and it would have named a file.
    if (entry.readCredit + entry.editCredit > 0)
      entry.editCredit += tokensOf(JSON.stringify({ file_path: credits[0]?.path }));
    return entry;
  }
}

function inClientTokens(estimate: number, caller: Caller | undefined): number {
  return Math.round(estimate * (caller?.tokenScale ?? 1));
}

/** Of the code that booster chose, only the best is taken to spare a read; the rest counts as what it shows. */
function rangesRead({ shown, by }: ReadCredit, isBestFile: boolean): LineRange[] {
  const sparesRead = (rank: number) => by === "name" || (by === "task" && isBestFile && rank === 0);
  return shown.map((range, rank) => (sparesRead(rank) ? usualRead(range) : range));
}
