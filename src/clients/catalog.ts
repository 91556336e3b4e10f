// What is known of each coding agent's client, and the code that sets it up, checks it and takes the setup back.
import type { Client } from "./client";
import { CLAUDE } from "./definitions/claude";
import { CLAUDE_DESKTOP } from "./definitions/claude-desktop";
import { CODEX } from "./definitions/codex";
import { COPILOT } from "./definitions/copilot";
import { CURSOR } from "./definitions/cursor";
import { GEMINI } from "./definitions/gemini";
import { OPENCODE } from "./definitions/opencode";
import { VSCODE } from "./definitions/vscode";
import type { ClientId } from "./ids";

export const CLIENTS: Record<ClientId, Client> = {
  claude: CLAUDE,
  cursor: CURSOR,
  codex: CODEX,
  vscode: VSCODE,
  gemini: GEMINI,
  opencode: OPENCODE,
  copilot: COPILOT,
  "claude-desktop": CLAUDE_DESKTOP,
};

/** An agent that could edit these could grant itself whatever its client withholds. */
export const CLIENT_SETTINGS = Object.values(CLIENTS).flatMap(({ project, guarded }) => [
  ...(project?.config ?? []),
  ...guarded,
]);
