/** Apart from the catalog, so that help can list the clients without loading the config parsers. */
export const CLIENT_IDS = ["claude", "cursor", "codex", "vscode", "gemini", "opencode", "claude-desktop"] as const;

export type ClientId = (typeof CLIENT_IDS)[number];
