import { existsSync, readdirSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { ClientId } from "../../clients/ids";
import { ignoreFile, opencodePermission, permissionList, type RuleFormat } from "./formats";

export interface SettingsFile {
  path: string;
  format: RuleFormat;
}

/** A project's rules hold whichever client calls. */
export const PROJECT_SETTINGS: readonly SettingsFile[] = [
  { path: ".claude/settings.json", format: permissionList },
  { path: ".claude/settings.local.json", format: permissionList },
  { path: ".cursor/cli.json", format: permissionList },
  { path: ".cursorignore", format: ignoreFile },
  { path: ".geminiignore", format: ignoreFile },
  { path: "opencode.json", format: opencodePermission },
  { path: "opencode.jsonc", format: opencodePermission },
];

const CLAUDE_MANAGED_FOLDERS: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/Library/Application Support/ClaudeCode",
  win32: "C:\\Program Files\\ClaudeCode",
};

/** Outside the project, only the calling client's own settings are read. */
export function userSettings(client: ClientId | undefined): SettingsFile[] {
  const { CLAUDE_CONFIG_DIR, XDG_CONFIG_HOME } = process.env;
  switch (client) {
    case "claude":
      return [join(CLAUDE_CONFIG_DIR || join(homedir(), ".claude"), "settings.json"), ...managedSettings()].map(
        (path) => ({ path, format: permissionList }),
      );
    case "cursor":
      return [{ path: join(homedir(), ".cursor/cli-config.json"), format: permissionList }];
    case "opencode":
      return ["opencode.json", "opencode.jsonc"].map((name) => ({
        path: join(XDG_CONFIG_HOME || join(homedir(), ".config"), "opencode", name),
        format: opencodePermission,
      }));
    default:
      return [];
  }
}

function managedSettings(): string[] {
  const folder = CLAUDE_MANAGED_FOLDERS[process.platform] ?? "/etc/claude-code";
  const parts = join(folder, "managed-settings.d");
  const names = existsSync(parts) ? readdirSync(parts).filter((name) => name.endsWith(".json")) : [];
  return [join(folder, "managed-settings.json"), ...names.sort().map((name) => join(parts, name))];
}
