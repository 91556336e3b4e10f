import { CLIENTS } from "./catalog";
import type { Launch } from "./client";
import { badConfig, type Patched, type Setting } from "./config-format";
import { addHook } from "./hook-setting";
import { ownPath, PLAIN_COMMAND, startsOurServer } from "./launch";
import { LEAN_PROMPT, LEAN_TOOLS } from "./lean-prompt";
import { hasBlock, setBlock } from "./marked-block";
import { objectionTo } from "./objection";
import type { ConfigText } from "./paragraph";
import type { PendingFiles } from "./pending-files";
import { RULES } from "./rules";
import { rulesPath } from "./rules-file";
import { setEntry } from "./server-entry";
import { configPath, configuredLaunch, type SetupTarget, settingsPath } from "./target";

/** One thing that booster puts in one of a client's files, or takes out. */
export interface SetupStep {
  part: "server" | "rules" | "hook" | "lean" | "approval";
  path: string;
  change(content: ConfigText): Patched;
  note?: string;
}

export interface SetupChoices {
  hook: boolean;
  lean: boolean;
  approve: boolean;
  /** The server's tools. */
  tools: readonly { name: string; daily?: true }[];
}

export function setupSteps(target: SetupTarget, pending: PendingFiles, choices: SetupChoices): SetupStep[] {
  const { client } = target;
  const command = target.scope === "user" ? ownPath() : PLAIN_COMMAND;
  const steps = [serverStep(target, pending, command, choices), ...rulesSteps(target, pending)];
  if (choices.hook && client.hasHook) {
    steps.push({ part: "hook", path: settingsPath(target, pending), change: (content) => addHook(content, command) });
  }
  if (choices.lean) steps.push(...leanSteps(target, pending, choices));
  if (choices.approve && client.approval.setting) {
    steps.push(settingStep("approval", target, pending, client.approval.setting));
  }
  return steps;
}

function serverStep(target: SetupTarget, pending: PendingFiles, command: string, choices: SetupChoices): SetupStep {
  const { client, files } = target;
  const path = configPath(target, pending);
  const extraTools = choices.tools.map(({ name }) => name).filter((name) => LEAN_TOOLS.includes(name));
  const tools = choices.lean && !client.lean.keepsAllTools ? ["daily", ...extraTools].join(",") : undefined;
  const entry = { command, root: client.rootArgument?.(pending.root), tools, approve: choices.approve };
  const objection = objectionTo(client, pending.peek(path) || "{}", pending.encodingOf(path));
  const notes = [
    objection && `It ${objection.fault}. ${objection.remedy}`,
    choices.lean && !files.leanPrompt && client.lean.note(""),
    choices.approve && (client.approval.note ?? "Its tools, those that edit too, now run without asking."),
    replacementNote(configuredLaunch(target, pending), command),
    hidingNote(path, pending),
  ];
  const note = notes.filter(Boolean).join(" ") || undefined;
  return { part: "server", path, change: (content) => setEntry(content, target, entry), note };
}

function replacementNote(earlier: Launch | undefined, command: string): string | undefined {
  if (!earlier || (earlier.command === command && startsOurServer(earlier))) return undefined;
  return `It used to run: ${[earlier.command, ...earlier.args].join(" ")}`;
}

/** Claude Code has no other file for a project's servers, so this cannot be avoided. */
function hidingNote(path: string, pending: PendingFiles): string | undefined {
  const [preferred, other = ""] = CLIENTS.copilot.project?.config ?? [];
  if (path !== preferred || pending.exists(path) || !pending.exists(other)) return undefined;
  return `Copilot CLI now reads it in place of ${other}, so copy that file's servers into it.`;
}

function rulesSteps(target: SetupTarget, pending: PendingFiles): SetupStep[] {
  const path = rulesPath(target, pending);
  if (path === undefined) return [];
  const spare = path === target.files.spareRules?.path ? target.files.spareRules : undefined;
  const block: SetupStep = { part: "rules", path, change: (content) => setBlock(content, RULES, spare?.frontMatter) };
  if (!spare?.setting) return [block];
  const note = `It now reads ${path}, since a new AGENTS.md would hide that file from opencode.`;
  return [block, { ...settingStep("rules", target, pending, spare.setting), note }];
}

function leanSteps(target: SetupTarget, pending: PendingFiles, { tools }: SetupChoices): SetupStep[] {
  const { lean } = target.client;
  const path = target.files.leanPrompt;
  if (path === undefined) return [];
  const names = tools.filter(({ name, daily }) => daily || LEAN_TOOLS.includes(name)).map(({ name }) => name);
  const change = (content: ConfigText) =>
    content && !hasBlock(content)
      ? badConfig("is a file of your own.", "Rename it and try again.")
      : setBlock(content, LEAN_PROMPT, lean.frontMatter?.(names));
  return [
    { part: "lean", path, change, note: lean.note(path) },
    ...(lean.settings ?? []).map((setting) => settingStep("lean", target, pending, setting)),
  ];
}

function settingStep(part: SetupStep["part"], target: SetupTarget, pending: PendingFiles, setting: Setting): SetupStep {
  return { part, path: settingsPath(target, pending), change: (content) => target.format.addSetting(content, setting) };
}
