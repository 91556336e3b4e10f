import { valueAt } from "./config-format";

export interface WholeRead {
  /** A session, or a subagent in it, which has not seen what the session was shown. */
  reader: string;
  folder: string | undefined;
  file: string;
}

/** The read that one of Claude Code's `PreToolUse` events announces, unless it is ranged or is another tool's call. */
export function wholeReadIn(event: unknown): WholeRead | undefined {
  const field = (...keys: string[]) => valueAt(event, keys);
  const [file, folder] = [field("tool_input", "file_path"), field("cwd")];
  const isRanged = (field("tool_input", "offset") ?? field("tool_input", "limit") ?? null) !== null;
  const isBefore = (field("hook_event_name") ?? "PreToolUse") === "PreToolUse";
  // Cursor loads Claude Code's hooks, but would show the outline to the user and not to the model.
  const isOurs = field("tool_name") === "Read" && field("cursor_version") === undefined;
  if (!isOurs || !isBefore || isRanged || typeof file !== "string") return undefined;
  const reader = JSON.stringify([field("session_id"), field("agent_id")]);
  return { reader, folder: typeof folder === "string" ? folder : undefined, file };
}

/** The answer that shows the model `reason` in place of the tool's result. */
export function denial(reason: string) {
  return {
    hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: reason },
  };
}
