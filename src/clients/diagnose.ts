import { CLIENT_IDS } from "./ids";
import { judgeEntry, type Verdict } from "./judge-entry";
import { objectionTo } from "./objection";
import { PendingFiles } from "./pending-files";
import { configPath, SERVER_NAME, type SetupTarget, targetOf } from "./target";

/** One thing that `booster doctor` looked at. */
export interface Finding extends Verdict {
  subject: string;
}

/** A finding for each config that names booster. Without a root, only the user's own are looked at. */
export function diagnoseClients(root: string | undefined): Finding[] {
  const files = new PendingFiles(root ?? process.cwd());
  const findings = targetsAround(root).flatMap((target) => {
    const verdict = judgeConfig(target, files);
    return verdict ? { subject: target.id, ...verdict } : [];
  });
  // Claude Code's own config is looked at twice, and a fault in it is one fault.
  if (findings.length > 0) return [...new Map(findings.map((it) => [it.detail, it])).values()];
  const remedy = "Run booster init claude --write; booster init --help lists the others.";
  return [{ subject: "clients", status: "warning", detail: "none is configured", remedy }];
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
  const verdict = judgeEntry(entry.value, target, files.root);
  return { ...verdict, detail: `${path} ${verdict.detail}` };
}
