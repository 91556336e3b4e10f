import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import type { Options } from "./options";
import { fromTemplate, output, runLogged, type Shell } from "./shell";

/** Enough for an agent that looks at the log. */
const HISTORY_COMMITS = 20;

/** Keeps the user's hooks and signing key out of a scratch repository. */
const GIT_SETTINGS = ["core.hooksPath=/dev/null", "commit.gpgSign=false", "user.name=compare", "user.email="];

/** A new repository that holds one commit and some of its ancestors: nothing later, and no way back to its source. */
export class Checkout {
  /** Holds the checkout, and whatever else a run needs. */
  readonly scratch = realpathSync(mkdtempSync(join(tmpdir(), "checkout-")));
  readonly shell: Shell;
  private readonly remove = () => rmSync(this.scratch, { recursive: true, force: true });

  constructor(
    private readonly options: Options,
    commit: string,
    log: string,
  ) {
    process.once("exit", this.remove);
    this.shell = { cwd: join(this.scratch, "work", basename(options.repo)), log, minutes: options.minutes };
    mkdirSync(this.shell.cwd, { recursive: true });
    this.git("init", "--quiet");
    this.fetch(commit);
    this.git("checkout", "--quiet", "-B", "main", commit);
  }

  git(...args: string[]): string {
    return output(this.shell.cwd, "git", "--literal-pathspecs", ...GIT_SETTINGS.flatMap((it) => ["-c", it]), ...args);
  }

  async setUp(): Promise<boolean> {
    const { setup } = this.options;
    return setup === undefined || (await runLogged(fromTemplate(setup), this.shell)) === "passed";
  }

  /** Makes these paths as `commit` has them, whatever the agent did to them. */
  take(commit: string, paths: readonly string[]): void {
    this.fetch(commit);
    const kept = this.git("ls-tree", "-rz", "--name-only", commit, "--", ...paths)
      .split("\0")
      .filter(Boolean);
    this.git("rm", "-rfq", "--ignore-unmatch", "--", ...paths);
    if (kept.length > 0) this.git("checkout", commit, "--", ...kept);
  }

  async passes(tests: readonly string[]): Promise<boolean> {
    return (await runLogged(fromTemplate(this.options.test, tests), this.shell)) === "passed";
  }

  private fetch(commit: string): void {
    const source = pathToFileURL(this.options.repo).href;
    const flags = ["--quiet", "--no-tags", "--no-write-fetch-head", "--update-shallow", `--depth=${HISTORY_COMMITS}`];
    this.git("-c", "protocol.version=2", "fetch", ...flags, source, commit);
  }

  [Symbol.dispose](): void {
    process.off("exit", this.remove);
    this.remove();
  }
}
