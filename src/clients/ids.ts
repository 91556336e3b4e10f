export const CLIENT_IDS = [
  "claude",
  "cursor",
  "codex",
  "vscode",
  "gemini",
  "opencode",
  "copilot",
  "claude-desktop",
] as const;

export type ClientId = (typeof CLIENT_IDS)[number];

/** The key of booster's entry in every client's config. */
export const SERVER_NAME = "agent-booster";
