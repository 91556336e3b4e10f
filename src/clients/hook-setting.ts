import { itemsOf, type Patched, valueAt } from "./config-format";
import { appendJsonItem, JSON_CONFIG } from "./json-config";
import type { ConfigText } from "./paragraph";

const GROUPS = ["hooks", "PreToolUse"];

/** Claude Code shows it while the hook runs, and we know the hook by it whatever the executable is called. */
const STATUS = "booster";

/** Both sh and PowerShell read this. Copilot CLI loads the hook too, and denies the read if it exits with a fault. */
const ENDING = " hook; exit 0";

/** The first release wrote a word for a POSIX shell, then ` hook`, and no status. */
const FIRST_FORM = /^([^\s']+|'.*') hook$/;

export interface FoundHook {
  executable: string;
  isCurrent: boolean;
  /** What to remove with it: its group too, if that holds nothing else. */
  keys: string[];
}

/** Has Claude Code run `booster hook` once before each Read. */
export function addHook(content: ConfigText, executable: string): Patched {
  const path = withSlashes(executable);
  const found = ourHooks(content, path);
  if (found.length === 1 && found[0]?.isCurrent && found[0].executable === path) return { ok: true, content };
  // The two shells quote differently, so a path that needs quoting is run without one.
  const call = /^[\w./:+-]+$/.test(path) ? { command: path + ENDING } : { command: path, args: ["hook"] };
  const group = { matcher: "Read", hooks: [{ type: "command", ...call, statusMessage: STATUS }] };
  const cleared = removeHook(content, path);
  return cleared.ok ? appendJsonItem(cleared.content, GROUPS, group) : cleared;
}

export function removeHook(content: ConfigText, ownExecutable: string): Patched {
  const [found] = ourHooks(content, ownExecutable);
  if (!found) {
    const readable = JSON_CONFIG.get(content, GROUPS);
    return readable.ok ? { ok: true, content } : readable;
  }
  const removed = JSON_CONFIG.remove(content, found.keys);
  return removed.ok ? removeHook(removed.content, ownExecutable) : removed;
}

export function ourHooks(content: ConfigText, ownExecutable: string): FoundHook[] {
  const groups = JSON_CONFIG.get(content, GROUPS);
  return itemsOf(groups.ok && groups.value).flatMap((group, groupIndex) => {
    const hooks = itemsOf(valueAt(group, ["hooks"]));
    return hooks.flatMap((hook, index): FoundHook[] => {
      const keys = [...GROUPS, String(groupIndex), ...(hooks.length === 1 ? [] : ["hooks", String(index)])];
      const command = String(valueAt(hook, ["command"]));
      if (valueAt(hook, ["statusMessage"]) === STATUS) {
        return [{ executable: command.replace(ENDING, ""), isCurrent: true, keys }];
      }
      const executable = FIRST_FORM.exec(command)?.[1]?.replace(/^'|'$/g, "").replaceAll("'\\''", "'") ?? "";
      const isOurs = /^booster$|\/booster[^/]*$/.test(executable) || executable === withSlashes(ownExecutable);
      return isOurs ? [{ executable, isCurrent: false, keys }] : [];
    });
  });
}

function withSlashes(path: string): string {
  return process.platform === "win32" ? path.replaceAll("\\", "/") : path;
}
