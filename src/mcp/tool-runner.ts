import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { describeRefusal, refuse } from "../base/refusal";
import { Project } from "../project/project";
import { limitReplies } from "../reply/room";
import { callTool } from "../tools/call";
import type { Tool } from "../tools/tool";
import { type Access, type DenyRules, withAccess } from "../workspace/access";
import { recoverEdits } from "../workspace/writer/recover";
import type { Caller } from "./caller";
import type { SandboxEntry } from "./codex-sandbox";
import { RuleBook } from "./deny/rule-book";
import { toolResult } from "./messages";
import type { Meter } from "./meter";
import { TreeCheck } from "./tree-check";
import { chooseTrees, type ServerStart } from "./trees";

export interface ToolCall {
  tool: Tool;
  given: unknown;
  caller: Caller;
  /** The folders that the client has open. */
  open: readonly string[];
  sandbox: readonly SandboxEntry[];
  signal: AbortSignal;
}

/** Runs each call in the right tree, under its client's rules. */
export class ToolRunner {
  private project: Project | undefined;
  private readonly ruleBook = new RuleBook();
  private readonly visited = new Set<string>();

  constructor(
    private readonly start: ServerStart,
    private readonly readOnly: boolean,
    private readonly meter: Meter,
  ) {
    if (start.found.ok) this.projectAt(start.found.root);
  }

  async run(call: ToolCall): Promise<CallToolResult> {
    const { tool, given, caller } = call;
    const trees = chooseTrees(this.start, call.open);
    if (!trees.ok) return toolResult(describeRefusal(trees), true);
    const project = this.projectAt(trees.root);
    const check = new TreeCheck(trees, given, this.visited);
    limitReplies((caller.maxReplyBytes ?? Infinity) - check.noteBytes);
    const answer = await withAccess(this.accessFor(call, check), () => callTool(tool, given, project)).catch(
      (error) => {
        const cause = error instanceof Error ? error.message : String(error);
        return refuse("bug", `${tool.name} failed unexpectedly: ${cause}.`, "Use your own tools for this step.");
      },
    );
    const { text, status, credits = [] } = answer.ok ? answer : { text: describeRefusal(answer), status: "refused" };
    const note = check.note(status !== "done" ? "missed" : tool.readOnly ? "other" : "written");
    const result = toolResult(text, status === "refused", note);
    // A worktree soon goes, and its calls count for the project that the server was started in.
    const { found } = this.start;
    const root = found.ok && trees.worktrees.some((it) => it.root === found.root) ? found.root : trees.root;
    this.meter.called({
      timeMs: Date.now(),
      root,
      caller,
      tool: tool.name,
      given,
      reply: result.content[0].text,
      credits,
    });
    return result;
  }

  async close(): Promise<void> {
    await this.project?.close();
  }

  private accessFor({ caller, open, sandbox, signal }: ToolCall, check: TreeCheck): Access {
    const { folder, found } = this.start;
    const owners = {
      client: caller.id,
      folders: [...(found.ok ? [found.root] : []), ...open.slice(0, 1), folder],
      sandbox,
    };
    const rules = new Map<string, DenyRules | undefined>();
    return {
      otherRoots: check.otherRoots,
      denyRules: (root) => rules.getOrInsertComputed(root, () => this.ruleBook.rulesFor(root, owners)),
      admit: (place, given, intent) => check.admit(place, given, intent),
      signal,
    };
  }

  private projectAt(root: string): Project {
    if (this.project?.root === root) return this.project;
    // Not awaited: it waits only for an edit whose process is alive, and the next edit reports whatever fails.
    if (!this.readOnly) void recoverEdits(root);
    this.project = this.project?.movedTo(root) ?? new Project(root, "mcp");
    this.project.warmUp();
    return this.project;
  }
}
