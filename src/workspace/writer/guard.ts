import { accessSync, constants, existsSync, realpathSync, statSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { type Refusal, type Result, refuse } from "../../base/refusal";
import { locate, type Place, pathInside } from "../place";
import { STATE_FOLDER } from "../root";
import { systemRefusal } from "../system-error";
import { gitFolder } from "../worktrees";

/** With the short names that Windows gives them. */
const RESERVED_FOLDERS = [".git", "git~1", STATE_FOLDER, "booste~1"];

/** Files and folders that tell an agent's client what to run, or what to allow without asking. */
const CLIENT_SETTINGS = [
  ".mcp.json",
  ".claude.json",
  ".claude/settings.json",
  ".claude/settings.local.json",
  ".claude/hooks",
  ".codex/config.toml",
  ".codex/hooks.json",
  ".codex/rules",
  ".cursor/cli.json",
  ".cursor/hooks.json",
  ".cursor/hooks",
  ".cursor/mcp.json",
  ".gemini/settings.json",
  ".gemini/hooks",
  ".gemini/policies",
  ".github/hooks",
  ".opencode/plugin",
  ".opencode/plugins",
  ".vscode/mcp.json",
  ".vscode/settings.json",
  "claude_desktop_config.json",
  "opencode.json",
  "opencode.jsonc",
];

/** Like `locate`, for a place that is about to be written. */
export function locateForWriting(root: string, given: string): Result<Place> {
  const place = locate(root, given);
  if (!place.ok) return place;
  const names = plainNames(`${basename(place.root)}/${place.path}/${pathInside(root, resolve(root, given)) ?? ""}`);
  const repository = gitFolder(place.root);
  const inRepository = repository !== undefined && pathInside(repository, place.absolutePath) !== undefined;
  if (inRepository || names.some((name) => RESERVED_FOLDERS.includes(name))) {
    return refuse("protected", `${given} is inside .git or ${STATE_FOLDER}.`, "Edit the project's own files only.");
  }
  return place;
}

/** An agent that could edit these could grant itself whatever its client withholds. */
export function clientSettingsRefusal(place: Place, given: string): Refusal | undefined {
  const spellings = [place.absolutePath, given].map((path) => `/${plainNames(path).join("/")}/`);
  const isSettings = (settings: string) =>
    spellings.some((path) => path.includes(`/${settings}/`)) || leadsTo(join(place.root, settings), place);
  if (!CLIENT_SETTINGS.some(isSettings)) return undefined;
  return refuse(
    "protected",
    `${given} holds a client's server, hook or permission settings.`,
    "Ask the user to edit it.",
  );
}

/** A rename would replace a read-only file regardless, and root may write to any, so the mode is asked. */
export function readOnlyRefusal({ absolutePath, path }: Place): Refusal | undefined {
  try {
    const stats = statSync(absolutePath, { throwIfNoEntry: false });
    if (stats && (stats.mode & 0o222) === 0) {
      return refuse("read-only", `${path} is read-only.`, "Make it writable if it is meant to change.");
    }
    if (stats) accessSync(absolutePath, constants.W_OK);
    return undefined;
  } catch (error) {
    return systemRefusal(error, path);
  }
}

function leadsTo(path: string, place: Place): boolean {
  return existsSync(path) && pathInside(realpathSync.native(path), place.absolutePath) !== undefined;
}

/** A path's names, less what some file system ignores: case, invisible characters, a stream, final dots and spaces. */
function plainNames(path: string): string[] {
  const plain = path
    .normalize("NFKC")
    .toLowerCase()
    .replace(/\p{Cf}/gu, "");
  return plain.split(/[\\/]/).map((name) => name.replace(/:.*/s, "").replace(/(?<![. ])[. ]+$/, ""));
}
