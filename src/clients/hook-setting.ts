import { type Patched, valueAt } from "./config-format";
import { appendJsonItem, JSON_CONFIG } from "./json-config";
import type { ConfigText } from "./paragraph";

const GROUPS = ["hooks", "PreToolUse"];
const OUR_COMMAND = /^(booster|[^\s']*\/booster[^\s/']*|'.*\/booster[^/]*') hook$/;

/** Has Claude Code run `booster hook` before each Read. */
export function addHook(content: ConfigText, executable: string): Patched {
  const command = `${shellWord(executable)} hook`;
  const [found] = ourHooks(content);
  if (found) return JSON_CONFIG.set(content, found.hook, { command });
  return appendJsonItem(content, GROUPS, { matcher: "Read", hooks: [{ type: "command", command }] });
}

export function removeHook(content: ConfigText): Patched {
  const [found] = ourHooks(content);
  if (found) return JSON_CONFIG.remove(content, found.isAlone ? found.group : found.hook);
  const readable = JSON_CONFIG.get(content, GROUPS);
  return readable.ok ? { ok: true, content } : readable;
}

function ourHooks(content: ConfigText): { group: string[]; hook: string[]; isAlone: boolean }[] {
  const groups = JSON_CONFIG.get(content, GROUPS);
  return listOf(groups.ok && groups.value).flatMap((item, groupIndex) => {
    const group = [...GROUPS, String(groupIndex)];
    const hooks = listOf(valueAt(item, ["hooks"]));
    const index = hooks.findIndex((hook) => OUR_COMMAND.test(String(valueAt(hook, ["command"]))));
    return index === -1 ? [] : [{ group, hook: [...group, "hooks", String(index)], isAlone: hooks.length === 1 }];
  });
}

function listOf(value: unknown): unknown[] {
  return Array.isArray(value) ? value : [];
}

/** Hooks run in a POSIX shell, on Windows too. */
function shellWord(path: string): string {
  const word = process.platform === "win32" ? path.replaceAll("\\", "/") : path;
  return /^[\w./:@+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
