// A client's deny rules bind its own tools and never reach a server. This folder reads them, so that booster obeys too.
import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import type { ClientId } from "../../clients/ids";
import type { DenyRules, Intent } from "../../workspace/access";
import { pathInside } from "../../workspace/place";
import { readSettings } from "../../workspace/source-file";
import { checkoutAround, commonGitFolder } from "../../workspace/worktrees";
import type { SandboxEntry } from "../codex-sandbox";
import { sandboxDeniers } from "./formats";
import { PROJECT_SETTINGS, type SettingsFile, userSettings } from "./settings";

/** Whose rules hold for a call. */
export interface RuleOwners {
  client: ClientId | undefined;
  /** Where the client and the server were started. Their settings hold in every root, besides the root's own. */
  folders: readonly string[];
  sandbox: readonly SandboxEntry[];
}

interface Settings extends SettingsFile {
  text: string;
  project: string;
  owner: string;
}

/** Reads the settings anew for each call, and compiles them only when they have changed. */
export class RuleBook {
  private readonly compiled = new Map<string, { key: string; rules: DenyRules | undefined }>();

  rulesFor(root: string, owners: RuleOwners): DenyRules | undefined {
    const settings = settingsFor(root, owners);
    const key = JSON.stringify([settings, owners.sandbox]);
    if (this.compiled.get(root)?.key !== key)
      this.compiled.set(root, { key, rules: compile(root, settings, owners.sandbox) });
    return this.compiled.get(root)?.rules;
  }
}

function settingsFor(root: string, { client, folders }: RuleOwners): Settings[] {
  const inProjects = [...new Set([root, ...folders])].flatMap((folder) =>
    PROJECT_SETTINGS.flatMap((file) =>
      textsAt(join(folder, file.path)).map((text) => {
        const project = counterpart(folder, root);
        return { ...file, text, project, owner: project };
      }),
    ),
  );
  const users = userSettings(client).flatMap((file) =>
    textsAt(file.path).flatMap((text) =>
      [...new Set([root, ...folders])].map((folder) => ({
        ...file,
        text,
        project: counterpart(folder, root),
        owner: dirname(file.path),
      })),
    ),
  );
  return [...inProjects, ...users];
}

/** A worktree lacks the settings that git does not track, so those of another checkout are taken to stand in it. */
function counterpart(folder: string, root: string): string {
  if (folder === root) return folder;
  const [from, to] = [checkoutAround(folder), checkoutAround(root)];
  if (!from || !to || commonGitFolder(from) !== commonGitFolder(to)) return folder;
  return join(to, pathInside(from, folder) ?? "");
}

function textsAt(path: string): string[] {
  if (!existsSync(path)) return [];
  const file = readSettings({ root: dirname(path), path, absolutePath: realpathSync.native(path) });
  return file.ok ? [file.text] : [];
}

function compile(root: string, settings: readonly Settings[], sandbox: readonly SandboxEntry[]): DenyRules | undefined {
  const deniers = [
    ...settings.flatMap((file) => file.format(file.text, file).map((it) => ({ ...it, source: file.path }))),
    ...sandboxDeniers(sandbox).map((it) => ({ ...it, source: "Codex's permission profile" })),
  ];
  if (deniers.length === 0) return undefined;
  const judge = (path: string, intent: Intent) =>
    deniers.find((it) => (it.intent === "read" || intent === "edit") && it.denies(join(root, path), path.endsWith("/")))
      ?.source;
  // Each new snapshot of the index asks about every file.
  const readVerdicts = new Map<string, string | undefined>();
  return (path, intent) =>
    intent === "read" ? readVerdicts.getOrInsertComputed(path, () => judge(path, intent)) : judge(path, intent);
}
