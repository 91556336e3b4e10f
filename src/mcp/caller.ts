import type { ClientId } from "../clients/ids";

/** What the server knows of the client that calls it. */
export interface Caller {
  id?: ClientId;
  /** A longer reply is put in a file, which costs the agent a turn to read. */
  maxReplyBytes?: number;
  /** Its model's tokens for each estimated one; scripts/bench/gain.ts measures it. */
  tokenScale?: number;
}

const CALLERS: [name: RegExp, Caller][] = [
  [/^claude-code$/, { id: "claude", tokenScale: 1.23 }],
  [/^codex/, { id: "codex" }],
  [/^gemini-cli/, { id: "gemini" }],
  [/^opencode$/, { id: "opencode" }],
  [/^cursor/i, { id: "cursor" }],
  [/^(Visual Studio Code|Code - OSS|VSCodium)/, { id: "vscode", maxReplyBytes: 8192 }],
  [/copilot/i, { maxReplyBytes: 20 * 1024 }],
];

/** Tells a client by the name in its `clientInfo`. */
export function callerNamed(name = ""): Caller {
  return CALLERS.find(([pattern]) => pattern.test(name))?.[1] ?? {};
}
