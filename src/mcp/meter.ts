import type { Tool as ListedTool } from "@modelcontextprotocol/sdk/types.js";
import type { Account, MeteredCall, TakenList } from "./account";
import type { Caller } from "./caller";

/** Calls are recorded once the client has been quiet for a moment, or, in a long burst, once a second. */
const QUIET_MS = 10;
const LONGEST_DELAY_MS = 1000;

/** Records a server run's calls in the ledger, after their replies. Nothing that goes wrong here reaches a tool. */
export class Meter {
  private readonly calls: MeteredCall[] = [];
  private listing: TakenList | undefined;
  private account: Promise<Account> | undefined;
  private timer: Timer | undefined;

  /** Without a root, the run counts for that of its first call. */
  constructor(private root: string | undefined) {}

  listed(tools: readonly ListedTool[], caller: Caller): void {
    this.listing = { tools, caller };
    this.recordSoon();
  }

  called(call: MeteredCall): void {
    this.root ??= call.root;
    const oldest = this.calls[0];
    this.calls.push(call);
    if (!oldest || Date.now() - oldest.timeMs <= LONGEST_DELAY_MS) this.recordSoon();
  }

  async close(): Promise<void> {
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    await this.withAccount((account) => {
      account.record(this.calls.splice(0));
      account.close();
    });
  }

  private recordSoon(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      void this.withAccount((account) => account.record(this.calls.splice(0)).isBusy && this.recordSoon());
    }, QUIET_MS);
  }

  private async withAccount(work: (account: Account) => void): Promise<void> {
    const { root } = this;
    if (root === undefined) return;
    try {
      this.account ??= import("./account").then(({ Account }) => new Account(root, this.listing));
      work(await this.account);
    } catch {
      // Accounting must never take the server down.
    }
  }
}
