import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { oneLine } from "../text/phrases";
import { findRoot } from "../workspace/root";
import type { Launch } from "./catalog";
import { valueAt } from "./config-format";
import { CLIENT_IDS } from "./ids";
import { isOwnExecutable, launchOf, rootOf, serveArguments, startsOurServer } from "./launch";
import { objectionTo } from "./objection";
import { PendingFiles } from "./pending-files";
import { configPath, type Target, targetOf } from "./target";
import { tryServer } from "./try-server";

/** One thing that `booster doctor` looked at. */
export interface Finding {
  subject: string;
  /** A warning limits booster, or could not be checked; a fault stops something from working. */
  status: "ok" | "warning" | "fault";
  detail: string;
  remedy?: string;
}

type Verdict = Omit<Finding, "subject">;

const MAX_SHOWN_CHARACTERS = 200;

/** A finding for each config that names booster. Without a root, only the user's own are looked at. */
export function diagnoseClients(root: string | undefined): Finding[] {
  const files = new PendingFiles(root ?? process.cwd());
  const targets = CLIENT_IDS.flatMap((id) => {
    const nearest = targetOf(id, "project");
    return [...(root !== undefined && nearest.scope === "project" ? [nearest] : []), targetOf(id, "user")];
  });
  const findings = targets.flatMap((target) => {
    const path = configPath(target, files);
    if (!files.peek(path).includes("agent-booster")) return [];
    const entry = files.read(path, (content) => target.client.format.get(content, target.keys));
    if (!entry.ok) return { subject: target.id, status: "fault" as const, detail: entry.reason, remedy: entry.remedy };
    if (entry.value === undefined) return [];
    const objection = objectionTo(target.client, files.peek(path), files.encodingOf(path));
    const { detail, ...verdict } = objection
      ? fault(objection.fault, objection.remedy)
      : judgeEntry(entry.value, target, files.root);
    return { subject: target.id, ...verdict, detail: `${path} ${detail}` };
  });
  if (findings.length > 0) return findings;
  const remedy = "Run booster init claude --write; booster init --help lists the others.";
  return [{ subject: "clients", status: "warning", detail: "none is configured", remedy }];
}

function judgeEntry(entry: unknown, target: Target, folder: string): Verdict {
  const launch = launchOf(entry);
  if (!startsOurServer(launch))
    return fault("has an agent-booster entry that does not run booster serve", rewrite(target));
  if (valueAt(entry, ["enabled"]) === false || valueAt(entry, ["disabled"]) === true) {
    return { status: "warning", detail: "has the server switched off", remedy: "Switch it on in that file." };
  }
  return judgeCommand(launch, target, folder) ?? judgeRoot(launch, target, folder) ?? judgeStart(launch, folder);
}

function judgeCommand({ command }: Launch, target: Target, folder: string): Verdict | undefined {
  const shown = oneLine(command, MAX_SHOWN_CHARACTERS);
  const isPath = /[\\/]/.test(command);
  const found = isPath ? resolve(folder, command) : Bun.which(command);
  if (found === null) {
    return fault(
      `runs ${shown}, which is not on PATH`,
      `Add booster's folder to PATH. Or: booster init ${target.id} --write --global`,
    );
  }
  if (!existsSync(found)) return fault(`runs ${shown}, which does not exist`, rewrite(target));
  if (isOwnExecutable(found)) return undefined;
  return {
    status: "warning",
    detail: `runs ${oneLine(found, MAX_SHOWN_CHARACTERS)}, which is not this executable and was not started`,
    remedy: command === "booster" ? "Put this booster's folder first on PATH." : rewrite(target),
  };
}

function judgeRoot(launch: Launch, target: Target, folder: string): Verdict | undefined {
  const given = rootOf(launch);
  if (given === undefined && target.client.rootArgument)
    return fault("passes no --root, which this client needs", rewrite(target));
  if (given === undefined || given.includes("${")) return undefined;
  const found = findRoot(folder, given);
  if (!found.ok)
    return fault(
      `passes --root ${oneLine(given, MAX_SHOWN_CHARACTERS)}, which is not a folder`,
      "Correct it in that file.",
    );
  if (found.root === folder) return undefined;
  return {
    status: "warning",
    detail: `serves another folder, ${found.root}`,
    remedy: "Run booster doctor there, or change --root in that file.",
  };
}

function judgeStart(launch: Launch, folder: string): Verdict {
  const failure = tryServer(rootOf(launch) === undefined ? launch.args : serveArguments(folder, launch), folder);
  if (failure === undefined) return { status: "ok", detail: "starts the server" };
  return fault(
    `cannot start the server: ${oneLine(failure, MAX_SHOWN_CHARACTERS)}`,
    "Correct the arguments in that file.",
  );
}

function rewrite({ id, scope, client }: Target): string {
  return `Run booster init ${id} --write${scope === "user" && client.project ? " --global" : ""}.`;
}

function fault(detail: string, remedy: string): Verdict {
  return { status: "fault", detail, remedy };
}
