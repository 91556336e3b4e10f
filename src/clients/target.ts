import type { Result } from "../base/refusal";
import { CLIENTS, type Client, type ClientFiles, type Launch } from "./catalog";
import type { ConfigFormat } from "./config-format";
import type { ClientId } from "./ids";
import { JSON_CONFIG } from "./json-config";
import { launchOf } from "./launch";
import type { PendingFiles } from "./pending-files";
import { TOML_CONFIG } from "./toml-config";

export const SERVER_NAME = "agent-booster";

export type Scope = "project" | "user";

/** One client's files, in the project or in the user's own folders. */
export interface SetupTarget {
  id: ClientId;
  client: Client;
  scope: Scope;
  format: ConfigFormat;
  files: ClientFiles;
  /** What leads to our entry in the config. */
  keys: string[];
}

/** A client that has no project files is always set up for the user. */
export function targetOf(id: ClientId, wanted: Scope): SetupTarget {
  const client = CLIENTS[id];
  const project = wanted === "project" ? client.project : undefined;
  const keys = [client.serversKey, SERVER_NAME];
  const format = client.format === "toml" ? TOML_CONFIG : JSON_CONFIG;
  return { id, client, format, scope: project ? "project" : "user", files: project ?? client.user(), keys };
}

/** The config that holds our entry, else the one that the client reads. */
export function configPath(target: SetupTarget, pending: PendingFiles): string {
  const { config } = target.files;
  const holdsEntry = (path: string) => {
    const entry = pending.read(path, (content) => target.format.get(content, target.keys));
    return entry.ok && entry.value !== undefined;
  };
  return config.find(holdsEntry) ?? config.find((path) => pending.exists(path)) ?? config[0] ?? "";
}

/** What the entry under our name runs; `launch` is undefined when there is none. */
export function configuredLaunch(target: SetupTarget, pending: PendingFiles): Result<{ launch: Launch | undefined }> {
  const entry = pending.read(configPath(target, pending), (content) => target.format.get(content, target.keys));
  return entry.ok ? { ok: true, launch: launchOf(entry.value) } : entry;
}

export function possibleRulesPaths({ files }: SetupTarget): string[] {
  return [...(files.overridingRules ?? []), ...files.rules];
}

/** The rules file that the client reads, if it reads one. */
export function rulesPath(target: SetupTarget, pending: PendingFiles): string | undefined {
  const path = possibleRulesPaths(target).find((path) => pending.exists(path)) ?? target.files.rules[0];
  // A CLAUDE.md that imports AGENTS.md would otherwise bring the block twice.
  const importsAgents =
    target.id === "claude" && path === "CLAUDE.md" && /^@(\.\/)?AGENTS\.md\s*$/m.test(pending.peek(path));
  return importsAgents ? "AGENTS.md" : path;
}
