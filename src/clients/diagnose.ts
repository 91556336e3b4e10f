import { ourHooks } from "./hook-setting";
import { CLIENT_IDS, SERVER_NAME } from "./ids";
import { judgeCommand, judgeEntry, type Verdict } from "./judge-entry";
import { launchOf, ownPath, READ_ONLY } from "./launch";
import { hasBlock, setBlock } from "./marked-block";
import { objectionTo } from "./objection";
import { PendingFiles } from "./pending-files";
import { RULES } from "./rules";
import { possibleRulesPaths, rulesPath } from "./rules-file";
import { REST_NAME } from "./server-entry";
import { configPath, configuredLaunch, initRemedy, type SetupTarget, settingsPath, targetOf } from "./target";

/** One thing that `booster doctor` looked at. */
export interface Finding extends Verdict {
  subject: string;
}

/** A finding for each config and hook that names booster. Without a root, only the user's own are looked at. */
export function diagnoseClients(root: string | undefined): Finding[] {
  const files = new PendingFiles(root ?? process.cwd());
  const findings = targetsAround(root).flatMap((target) => {
    const verdicts = {
      [target.id]: judgeConfig(target, files),
      rules: judgeRules(target, files),
      hook: judgeHook(target, files),
    };
    return Object.entries(verdicts).flatMap(([subject, verdict]) => (verdict ? { subject, ...verdict } : []));
  });
  // Some files are looked at twice, and a fault in one is one fault.
  const distinct = [...Map.groupBy(findings, ({ detail }) => detail).values()].flatMap((same) => same.slice(0, 1));
  if (distinct.some(({ subject }) => subject !== "hook")) return distinct;
  const remedy = "Run booster init, which says how to connect each client that you have.";
  return [{ subject: "clients", status: "warning", detail: "none is configured", remedy }, ...distinct];
}

function targetsAround(root: string | undefined): SetupTarget[] {
  return CLIENT_IDS.flatMap((id) => {
    const user = targetOf(id, "user");
    if (root === undefined || !user.client.project) return [user];
    // Where `claude mcp add` puts a server unless it is told otherwise.
    const local = id === "claude" ? [{ ...user, keys: ["projects", root, ...user.keys] }] : [];
    return [targetOf(id, "project"), ...local, user];
  });
}

function judgeConfig(target: SetupTarget, files: PendingFiles): Verdict | undefined {
  const path = configPath(target, files);
  const text = files.peek(path);
  const entry = files.read(path, (content) => target.format.get(content, target.keys));
  if (!entry.ok) {
    const advice = { detail: entry.reason, remedy: entry.remedy };
    if (text.includes(SERVER_NAME)) return { status: "fault", ...advice };
    return entry.code === "bad-config" ? undefined : { status: "warning", ...advice };
  }
  if (entry.value === undefined) return undefined;
  const objection = objectionTo(target.client, text, files.encodingOf(path));
  if (objection) return { status: "fault", detail: `${path} ${objection.fault}`, remedy: objection.remedy };
  const rest = configuredLaunch({ ...target, keys: [target.client.serversKey, REST_NAME] }, files);
  if (rest && !rest.args.includes(READ_ONLY) && launchOf(entry.value)?.args.includes(READ_ONLY)) {
    return {
      status: "fault",
      detail: `${path} lets ${REST_NAME} edit despite ${READ_ONLY}`,
      remedy: initRemedy(target),
    };
  }
  const verdict = judgeEntry(entry.value, target, files.root);
  return { ...verdict, detail: `${path} ${verdict.detail}` };
}

/** Says nothing of rules that are in order, or that the user has done without. */
function judgeRules(target: SetupTarget, files: PendingFiles): Verdict | undefined {
  const path = rulesPath(target, files);
  const holder = [path ?? [], possibleRulesPaths(target)].flat().find((it) => hasBlock(files.peek(it)));
  if (holder === undefined || !configuredLaunch(target, files)) return undefined;
  const renewed = setBlock(files.peek(holder), RULES);
  const isCurrent = renewed.ok && renewed.content === files.peek(holder);
  if (isCurrent && holder === path) return undefined;
  const detail = isCurrent
    ? `${path} lacks the rules, which are in ${holder}`
    : `${holder} has other rules than this version's`;
  return { status: "warning", detail, remedy: initRemedy(target) };
}

function judgeHook(target: SetupTarget, files: PendingFiles): Verdict | undefined {
  if (!target.client.hasHook) return undefined;
  const path = settingsPath(target, files);
  const found = files.read(path, (content) => ({ ok: true, hooks: ourHooks(content, ownPath()) }));
  const [hook, ...others] = found.ok ? found.hooks : [];
  if (!hook) return undefined;
  const remedy = initRemedy(target, " --hook");
  const flaw = others.length > 0 ? "runs more than once" : !hook.isCurrent && "denies reads where booster is missing";
  const verdict: Verdict =
    judgeCommand(hook.executable, remedy, files.root) ??
    (flaw ? { status: "warning", detail: flaw, remedy } : { status: "ok", detail: "runs this executable" });
  return { ...verdict, detail: `${path} has a hook that ${verdict.detail}` };
}
