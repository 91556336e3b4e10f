import { basename } from "node:path";
import { type Setting, valueAt } from "./config-format";
import { removeHook } from "./hook-setting";
import { CLIENT_IDS } from "./ids";
import { launchOf, ownPath, startsOurServer } from "./launch";
import { removeBlock, removeBlockFile } from "./marked-block";
import type { ConfigText } from "./paragraph";
import type { PendingFiles } from "./pending-files";
import { possibleRulesPaths, rulesPath } from "./rules-file";
import { removeEntry, removeFields } from "./server-entry";
import type { SetupStep } from "./setup";
import { configPath, configuredEntry, type SetupTarget, settingsPath, targetOf } from "./target";

/** Only files that mention booster are touched, so a fault in any other stands in nobody's way. */
export function removalSteps(target: SetupTarget, pending: PendingFiles): SetupStep[] {
  const { client, files, format } = target;
  const settings = settingsPath(target, pending);
  const others = CLIENT_IDS.map((id) => targetOf(id, target.scope)).filter(
    (other) => other.id !== target.id && isSetUp(other, pending),
  );
  const isUsedByOthers = (path: string, pathOf: typeof rulesPath) =>
    others.some((other) => pending.isSameFile(path, pathOf(other, pending) ?? ""));
  const unset = (part: SetupStep["part"], setting: Setting | undefined): SetupStep[] =>
    setting ? [{ part, path: settings, change: (content) => format.removeSetting(content, setting) }] : [];

  // The reverse of the order in which they were written, so that each file gets its old layout back.
  const steps = [
    ...unset("approval", client.approval.setting),
    ...(client.lean.settings ?? []).flatMap((setting) => unset("lean", setting)),
    ...unset("rules", files.spareRules?.setting),
  ];
  if (files.leanPrompt) steps.push(ownFileStep("lean", files.leanPrompt, pending));
  if (client.hasHook) steps.push({ part: "hook", path: settings, change: (content) => removeHook(content, ownPath()) });
  for (const path of possibleRulesPaths(target).filter((path) => !isUsedByOthers(path, rulesPath))) {
    const isOurFile = path === files.spareRules?.path && files.spareRules.frontMatter;
    steps.push(isOurFile ? ownFileStep("rules", path, pending) : { part: "rules", path, change: removeBlock });
  }
  for (const path of files.config) {
    const isShared = isUsedByOthers(path, configPath);
    const change = (content: ConfigText) =>
      isShared ? removeFields(content, target, marksOf(target)) : removeEntry(content, target);
    steps.push({ part: "server", path, change });
  }
  const mentions = ["booster", `${basename(ownPath())} hook`];
  return steps.filter(({ path }) => mentions.some((mention) => pending.peek(path).includes(mention)));
}

function ownFileStep(part: SetupStep["part"], path: string, pending: PendingFiles): SetupStep {
  const left = removeBlockFile(pending.peek(path));
  const note = left.ok && left.content ? "The file stays, since it holds text of yours." : undefined;
  return { part, path, change: removeBlockFile, note };
}

function isSetUp(target: SetupTarget, pending: PendingFiles): boolean {
  const entry = configuredEntry(target, pending);
  // Claude Code and Copilot CLI both read this file.
  const isShared = configPath(target, pending) === ".mcp.json";
  const isMarked = marksOf(target).some((name) => valueAt(entry, [name]) !== undefined);
  return startsOurServer(launchOf(entry)) && (isMarked || !isShared);
}

function marksOf({ client }: SetupTarget): string[] {
  return [...Object.keys(client.ownFields ?? {}), ...(client.obsoleteFields ?? [])];
}
