import { realpathSync } from "node:fs";
import type { Launch } from "./client";
import { valueAt } from "./config-format";

/** What a project's config runs: it is shared with other machines, so it leaves the finding to PATH. */
export const PLAIN_COMMAND = "booster";

export const READ_ONLY = "--read-only";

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
  return launch !== undefined && withoutFlag(launch.args, "--root")[0] === "serve";
}

/** The arguments to write. Flags of an earlier entry stay, also if it ran booster through a wrapper such as `env`. */
export function serveArguments(earlier: Launch | undefined): string[] {
  if (earlier === undefined) return ["serve"];
  const words = [earlier.command, ...earlier.args];
  const wrapped = words.findIndex((word, at) => word.includes("booster") && words[at + 1] === "serve");
  if (wrapped !== -1 || startsOurServer(earlier)) return words.slice(Math.max(wrapped, 0) + 1);
  return words.some((word) => word.includes(READ_ONLY)) ? ["serve", READ_ONLY] : ["serve"];
}

export function flagValue(args: readonly string[], flag: string): string | undefined {
  const at = args.findIndex((word) => word.split("=")[0] === flag);
  return args[at] === flag ? args[at + 1] : args[at]?.slice(flag.length + 1);
}

/** Without a value, the arguments stay as they are. */
export function withFlag(args: string[], flag: string, value: string | undefined): string[] {
  return value === undefined || value === flagValue(args, flag) ? args : [...withoutFlag(args, flag), flag, value];
}

function withoutFlag(args: readonly string[], flag: string): string[] {
  return args.filter((word, at) => word.split("=")[0] !== flag && args[at - 1] !== flag);
}
