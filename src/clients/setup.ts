import type { Launch } from "./catalog";
import type { Patched } from "./config-format";
import { addHook, removeHook } from "./hook-setting";
import { CLIENT_IDS, type ClientId } from "./ids";
import { ownPath, PLAIN_COMMAND, serveArguments, startsOurServer } from "./launch";
import { objectionTo } from "./objection";
import type { ConfigText } from "./paragraph";
import type { PendingFiles } from "./pending-files";
import { addRules, removeRules } from "./rules";
import { configPath, configuredLaunch, possibleRulesPaths, rulesPath, type SetupTarget, targetOf } from "./target";

/** One thing that booster puts in one of a client's files, or takes out. */
export interface SetupStep {
  client: ClientId;
  part: "server" | "rules" | "hook";
  path: string;
  change(content: ConfigText): Patched;
  note?: string;
}

export function setupSteps(target: SetupTarget, pending: PendingFiles, withHook: boolean): SetupStep[] {
  const { id, client, keys, files } = target;
  const configured = configuredLaunch(target, pending);
  const earlier = configured.ok ? configured.launch : undefined;
  const command = target.scope === "user" ? ownPath() : PLAIN_COMMAND;
  const entry = client.entry({ command, args: serveArguments(client.rootArgument?.(pending.root), earlier) });
  const path = configPath(target, pending);
  const objection = objectionTo(client, pending.peek(path) || "{}", pending.encodingOf(path));
  const steps: SetupStep[] = [
    {
      client: id,
      part: "server",
      path,
      change: (content) => target.format.set(content, keys, entry),
      note: objection ? `It ${objection.fault}. ${objection.remedy}` : replacementNote(earlier, command),
    },
  ];
  const rules = rulesPath(target, pending);
  if (rules !== undefined) steps.push({ client: id, part: "rules", path: rules, change: addRules });
  if (withHook && files.hooks !== undefined) {
    steps.push({ client: id, part: "hook", path: files.hooks, change: (content) => addHook(content, command) });
  }
  return steps;
}

function replacementNote(earlier: Launch | undefined, command: string): string | undefined {
  if (!earlier || (earlier.command === command && startsOurServer(earlier))) return undefined;
  return `It used to run: ${[earlier.command, ...earlier.args].join(" ")}`;
}

/** Only files that mention booster are touched, so a fault in any other stands in nobody's way. */
export function removalSteps(target: SetupTarget, pending: PendingFiles): SetupStep[] {
  const { id, keys, files } = target;
  const configured = configuredLaunch(target, pending);
  const steps: SetupStep[] = [];
  if (!configured.ok || startsOurServer(configured.launch)) {
    const change = (content: ConfigText) => target.format.remove(content, keys);
    steps.push({ client: id, part: "server", path: configPath(target, pending), change });
  }
  for (const path of possibleRulesPaths(target).filter((path) => !isReadByAnother(path, target, pending))) {
    steps.push({ client: id, part: "rules", path, change: removeRules });
  }
  if (files.hooks !== undefined) steps.push({ client: id, part: "hook", path: files.hooks, change: removeHook });
  return steps.filter(({ path }) => pending.peek(path).includes("booster"));
}

function isReadByAnother(path: string, { id, scope }: SetupTarget, pending: PendingFiles): boolean {
  return CLIENT_IDS.filter((other) => other !== id).some((other) => {
    const target = targetOf(other, scope);
    const theirs = rulesPath(target, pending);
    if (theirs === undefined || !pending.isSameFile(path, theirs)) return false;
    const configured = configuredLaunch(target, pending);
    return configured.ok && startsOurServer(configured.launch);
  });
}
