import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { oneLine } from "../text/phrases";
import { findRoot } from "../workspace/root";
import type { Launch } from "./catalog";
import { valueAt } from "./config-format";
import { isOwnExecutable, launchOf, PLAIN_COMMAND, rootOf, serveArguments, startsOurServer } from "./launch";
import type { SetupTarget } from "./target";
import { tryServer } from "./try-server";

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
  const launch = launchOf(entry);
  if (!startsOurServer(launch)) return fault("has an entry that does not run booster serve", runInit(target));
  if (valueAt(entry, ["enabled"]) === false || valueAt(entry, ["disabled"]) === true) {
    return warning("has the server switched off", "Switch it on in that file.");
  }
  return judgeCommand(launch, target, folder) ?? judgeRoot(launch, target, folder) ?? judgeStart(launch, folder);
}

function judgeCommand({ command }: Launch, target: SetupTarget, folder: string): Verdict | undefined {
  const found = /[\\/\0]/.test(command) ? resolve(folder, command) : Bun.which(command);
  const remedy = command === PLAIN_COMMAND ? "Put this booster's folder first on PATH." : runInit(target);
  if (found === null) return fault(`runs ${command}, which is not on PATH`, remedy);
  if (!existsSync(found)) return fault(`runs ${command}, which does not exist`, remedy);
  if (isOwnExecutable(found)) return undefined;
  return warning(`runs ${found}, which is not this executable and was not started`, remedy);
}

function judgeRoot(launch: Launch, target: SetupTarget, folder: string): Verdict | undefined {
  const given = rootOf(launch);
  if (given === undefined) {
    return target.client.rootArgument && fault("passes no --root, which this client needs", runInit(target));
  }
  const isVariable = given.includes("${");
  const found = findRoot(folder, isVariable ? folder : given);
  if (!found.ok) return fault(`passes --root ${given}, which is not a folder`, BY_HAND);
  if (found.root === folder) return undefined;
  return warning(`serves another folder, ${found.root}`, "Run booster doctor there, or change --root in that file.");
}

function judgeStart(launch: Launch, folder: string): Verdict {
  const failure = tryServer(rootOf(launch) === undefined ? launch.args : serveArguments(folder, launch), folder);
  if (failure !== undefined) return fault(`cannot start the server: ${failure}`, BY_HAND);
  return { status: "ok", detail: "starts the server" };
}

function runInit({ id, scope, client }: SetupTarget): string {
  return `Run booster init ${id} --write${scope === "user" && client.project ? " --global" : ""}.`;
}

function fault(detail: string, remedy: string): Verdict {
  return { status: "fault", detail: oneLine(detail, MAX_DETAIL_CHARACTERS), remedy };
}

function warning(detail: string, remedy: string): Verdict {
  return { ...fault(detail, remedy), status: "warning" };
}
