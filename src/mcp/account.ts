import type { Tool as ListedTool } from "@modelcontextprotocol/sdk/types.js";
import { RULES } from "../clients/rules";
import { charge, type Entry, TOOL_LIST } from "../ledger/entry";
import { Ledger, patiently } from "../ledger/ledger";
import type { Credit } from "../project/answer";
import { estimateTokens } from "../text/tokens";
import type { Caller } from "./caller";
import { INSTRUCTIONS } from "./instructions";
import { PlainAgent } from "./plain-agent";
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
  private readonly plainAgent = new PlainAgent();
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
    for (const { path, read, written } of this.plainAgent.costs(root, credits)) {
      const [readCredit, editCredit] = [inClientTokens(read, caller), inClientTokens(written, caller)];
      entry.readCredit += readCredit;
      entry.editCredit += editCredit;
      entry.files.set(path, (entry.files.get(path) ?? 0) + readCredit + editCredit - costShare);
    }
    return entry;
  }
}

function inClientTokens(estimate: number, caller: Caller | undefined): number {
  return Math.round(estimate * (caller?.tokenScale ?? 1));
}
