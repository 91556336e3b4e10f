import type { Account, MeteredCall } from "./account";

/** Calls are recorded once the client has been quiet for a moment, or, in a long burst, once a second. */
const QUIET_MS = 10;
const LONGEST_DELAY_MS = 1000;

/** Records a server run's calls in the ledger, after their replies. Nothing that goes wrong here reaches a tool. */
export class Meter {
  private readonly startedMs = Date.now();
  private readonly calls: MeteredCall[] = [];
  private account: Promise<Account> | undefined;
  private timer: Timer | undefined;

  constructor(
    /** Undefined until the client has said where the project is. */
    private readonly root: () => string | undefined,
    /** What the model is told of the server, whether or not it calls a tool. */
    private readonly toolList: () => string,
  ) {}

  /** Notes a call, or, with none, that the client took the tool list. */
  note(call?: MeteredCall): void {
    const oldest = this.calls[0];
    if (call) this.calls.push(call);
    if (oldest && Date.now() - oldest.timeMs > LONGEST_DELAY_MS) return;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      void this.withAccount((account) => account.record(this.calls.splice(0)).isBusy && this.note());
    }, QUIET_MS);
  }

  async close(): Promise<void> {
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    await this.withAccount((account) => {
      account.record(this.calls.splice(0));
      account.close();
    });
  }

  private async withAccount(work: (account: Account) => void): Promise<void> {
    const root = this.root();
    if (root === undefined) return;
    try {
      this.account ??= import("./account").then(({ Account }) => new Account(root, this.toolList(), this.startedMs));
      work(await this.account);
    } catch {
      // Accounting must never take the server down.
    }
  }
}
