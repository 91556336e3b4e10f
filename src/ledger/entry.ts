/** The entry that charges a server run for its tool list and instructions. */
export const TOOL_LIST = "tool list";

/** The entry that charges an outline which the hook put in the place of a read. */
export const HOOK = "hook";

/** One call, in estimated tokens. It holds no code and no task text. */
export interface Entry {
  timeMs: number;
  /** The root's absolute path. */
  project: string;
  tool: string;
  /** What the model would have read instead. */
  readCredit: number;
  /** What the model would have written instead. */
  editCredit: number;
  argumentTokens: number;
  replyTokens: number;
  /** The net saving, shared out among the files that the call read or changed. */
  files: Map<string, number>;
}

/** An entry that only costs. */
export function charge(project: string, tool: string, replyTokens: number, timeMs = Date.now()): Entry {
  return { timeMs, project, tool, readCredit: 0, editCredit: 0, argumentTokens: 0, replyTokens, files: new Map() };
}
