import { realpathSync } from "node:fs";
import type { Launch } from "./catalog";
import { valueAt } from "./config-format";

/** What a project's config runs: it is shared with other machines, so it leaves the finding to PATH. */
export const PLAIN_COMMAND = "booster";

/** This executable's path. The link on PATH is preferred, since a package manager's own folder changes on upgrade. */
export function ownPath(): string {
  const onPath = Bun.which(PLAIN_COMMAND);
  return onPath !== null && isOwnExecutable(onPath) ? onPath : process.execPath;
}

export function isOwnExecutable(path: string): boolean {
  try {
    return realpathSync.native(path) === realpathSync.native(process.execPath);
  } catch {
    return false;
  }
}

/** The command line of a server's entry, in any client's shape. */
export function launchOf(entry: unknown): Launch | undefined {
  const words = [valueAt(entry, ["command"]), valueAt(entry, ["args"]) ?? []].flat();
  if (!words.every((word) => typeof word === "string")) return undefined;
  const [command, ...args] = words;
  return command === undefined ? undefined : { command, args };
}

/** npm's agent-booster goes by the same name in configs, but has no `serve`. */
export function startsOurServer(launch: Launch | undefined): launch is Launch {
  return launch !== undefined && withoutRoot(launch.args)[0] === "serve";
}

export function rootOf({ args }: Launch): string | undefined {
  const at = args.findIndex((word) => /^--root(=|$)/.test(word));
  return args[at] === "--root" ? args[at + 1] : args[at]?.slice("--root=".length);
}

/** The arguments to write. Flags that the user added to an earlier entry, such as `--read-only`, stay. */
export function serveArguments(root: string | undefined, earlier: Launch | undefined): string[] {
  if (!startsOurServer(earlier)) return root === undefined ? ["serve"] : ["serve", "--root", root];
  if (root === undefined || root === rootOf(earlier)) return earlier.args;
  return [...withoutRoot(earlier.args), "--root", root];
}

function withoutRoot(args: readonly string[]): string[] {
  return args.filter((word, at) => !/^--root(=|$)/.test(word) && args[at - 1] !== "--root");
}
