import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { CLIENTS } from "./catalog";
import type { PendingFiles } from "./pending-files";
import type { SetupTarget } from "./target";

const AGENTS = "AGENTS.md";
const CLAUDE = "CLAUDE.md";

/** Claude Code skips AGENTS.md when the project, or a folder above it, has one of these. */
const CLAUDE_RULES = [CLAUDE, "CLAUDE.local.md", ".claude/CLAUDE.md"];

export function possibleRulesPaths({ files }: SetupTarget): string[] {
  return [...(files.overridingRules ?? []), ...files.rules, ...(files.spareRules ? [files.spareRules.path] : [])];
}

/** A rules file that the client reads, and that hides none of the user's from any client. */
export function rulesPath({ id, files }: SetupTarget, pending: PendingFiles): string | undefined {
  const path = [...(files.overridingRules ?? []), ...files.rules].find((it) => pending.exists(it)) ?? files.rules[0];
  // A CLAUDE.md that imports AGENTS.md would otherwise bring the block twice.
  const importsAgents = id === "claude" && path === CLAUDE && /^@(\.\/)?AGENTS\.md\s*$/m.test(pending.peek(path));
  if (importsAgents && pending.exists(AGENTS)) return AGENTS;
  if (path !== AGENTS) return path;
  // opencode reads CLAUDE.md only while there is no AGENTS.md.
  const isUnfit = id === "claude" ? claudeSkipsAgents(pending.root) : !pending.exists(AGENTS) && pending.exists(CLAUDE);
  return isUnfit ? files.spareRules?.path : path;
}

function claudeSkipsAgents(folder: string): boolean {
  const usersOwn = CLIENTS.claude.user().rules;
  const paths = CLAUDE_RULES.map((name) => join(folder, name)).filter((path) => !usersOwn.includes(path));
  return paths.some(existsSync) || (dirname(folder) !== folder && claudeSkipsAgents(dirname(folder)));
}
