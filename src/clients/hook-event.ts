import { valueAt } from "./config-format";

export interface WholeRead {
  session: string;
  folder: string | undefined;
  file: string;
}

/** The read that one of Claude Code's `PreToolUse` events announces, unless it is ranged or is another tool's call. */
export function wholeReadIn(event: unknown): WholeRead | undefined {
  const field = (...keys: string[]) => valueAt(event, keys);
  const [file, folder] = [field("tool_input", "file_path"), field("cwd")];
  const isRanged = (field("tool_input", "offset") ?? field("tool_input", "limit") ?? null) !== null;
  const isBefore = (field("hook_event_name") ?? "PreToolUse") === "PreToolUse";
  if (field("tool_name") !== "Read" || !isBefore || isRanged || typeof file !== "string") return undefined;
  return { session: String(field("session_id")), folder: typeof folder === "string" ? folder : undefined, file };
}

/** The answer that shows the model `reason` in place of the tool's result. */
export function denial(reason: string) {
  return {
    hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: reason },
  };
}
