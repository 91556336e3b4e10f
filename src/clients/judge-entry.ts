import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { oneLine } from "../text/phrases";
import { findRoot } from "../workspace/root";
import type { Launch } from "./client";
import { valueAt } from "./config-format";
import { flagValue, isOwnExecutable, launchOf, PLAIN_COMMAND, startsOurServer } from "./launch";
import { initRemedy, type SetupTarget } from "./target";
import { tryServer } from "./try-server";
import { expandVariables } from "./variables";

export interface Verdict {
  /** A warning limits booster, or could not be checked; a fault stops something from working. */
  status: "ok" | "warning" | "fault";
  detail: string;
  remedy?: string;
}

const MAX_DETAIL_CHARACTERS = 400;
const BY_HAND = "Correct the arguments in that file.";

/** Whether a config's entry would start the server in `folder`. The detail continues a sentence after the file's name. */
export function judgeEntry(entry: unknown, target: SetupTarget, folder: string): Verdict {
  const written = launchOf(entry);
  if (!startsOurServer(written)) return fault("has an entry that does not run booster serve", initRemedy(target));
  if (valueAt(entry, ["enabled"]) === false || valueAt(entry, ["disabled"]) === true) {
    return warning("has the server switched off", "Switch it on in that file.");
  }
  const { lacksVariables, obsoleteFields } = target.client;
  const expand = (word: string) => (lacksVariables ? word : expandVariables(word, folder));
  const launch = { command: expand(written.command), args: written.args.map(expand) };
  const unset = [launch.command, ...launch.args].find((word) => /\$\{|\{env:/.test(word));
  if (unset !== undefined && !lacksVariables) {
    return warning(`uses ${unset}, which has no value here`, "Set that variable for booster doctor and the client.");
  }
  const obsolete = obsoleteFields?.find((name) => valueAt(entry, [name]));
  const verdict =
    judgeCommand(launch.command, initRemedy(target), folder) ??
    judgeRoot(launch, target, folder) ??
    judgeStart(launch, folder);
  if (verdict.status !== "ok" || !obsolete) return verdict;
  return warning(`sets ${obsolete}, which makes every request longer`, initRemedy(target));
}

/** Undefined when `command` is this executable. */
export function judgeCommand(command: string, otherwise: string, folder: string): Verdict | undefined {
  const found = /[\\/\0]/.test(command) ? resolve(folder, command) : Bun.which(command);
  const remedy = command === PLAIN_COMMAND ? "Put this booster's folder first on PATH." : otherwise;
  if (found === null) return fault(`runs ${command}, which is not on PATH`, remedy);
  if (!existsSync(found)) return fault(`runs ${command}, which does not exist`, remedy);
  if (isOwnExecutable(found)) return undefined;
  return warning(`runs ${found}, which is not this executable and was not started`, remedy);
}

function judgeRoot(launch: Launch, target: SetupTarget, folder: string): Verdict | undefined {
  const given = flagValue(launch.args, "--root");
  if (given === undefined) {
    return target.client.rootArgument && fault("passes no --root, which this client needs", initRemedy(target));
  }
  const found = findRoot(folder, given);
  if (!found.ok) return fault(`passes --root ${given}, which is not a folder`, BY_HAND);
  if (found.root === folder) return undefined;
  return warning(`serves another folder, ${found.root}`, "Run booster doctor there, or change --root in that file.");
}

function judgeStart(launch: Launch, folder: string): Verdict {
  const failure = tryServer(launch.args, folder);
  if (failure !== undefined) return fault(`cannot start the server: ${failure}`, BY_HAND);
  return { status: "ok", detail: "starts the server" };
}

function fault(detail: string, remedy: string): Verdict {
  return { status: "fault", detail: oneLine(detail, MAX_DETAIL_CHARACTERS), remedy };
}

function warning(detail: string, remedy: string): Verdict {
  return { ...fault(detail, remedy), status: "warning" };
}
