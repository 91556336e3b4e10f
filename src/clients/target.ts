import { CLIENTS } from "./catalog";
import type { Client, ClientFiles, Launch } from "./client";
import type { ConfigFormat } from "./config-format";
import { type ClientId, SERVER_NAME } from "./ids";
import { JSON_CONFIG } from "./json-config";
import { launchOf } from "./launch";
import type { PendingFiles } from "./pending-files";
import { TOML_CONFIG } from "./toml-config";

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

/** The config that the client reads; of several, the one that holds our entry. */
export function configPath(target: SetupTarget, pending: PendingFiles): string {
  const { config } = target.files;
  const holder = target.client.mergesConfigs && config.find((path) => configuredEntry(target, pending, path));
  return holder ?? config.find((path) => pending.exists(path)) ?? config[0] ?? "";
}

export function settingsPath(target: SetupTarget, pending: PendingFiles): string {
  return target.files.settings ?? configPath(target, pending);
}

/** The entry under our name; undefined when there is none, or when the config cannot be read. */
export function configuredEntry(
  target: SetupTarget,
  pending: PendingFiles,
  path = configPath(target, pending),
): unknown {
  const entry = pending.read(path, (content) => target.format.get(content, target.keys));
  return entry.ok ? entry.value : undefined;
}

export function configuredLaunch(target: SetupTarget, pending: PendingFiles): Launch | undefined {
  return launchOf(configuredEntry(target, pending));
}

/** The command that sets this target up, as a remedy. */
export function initRemedy({ id, scope, client }: SetupTarget, flag = ""): string {
  return `Run booster init ${id} --write${scope === "user" && client.project ? " --global" : ""}${flag}.`;
}
