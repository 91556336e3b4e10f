import { existsSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { type Refusal, refuse } from "../base/refusal";
import type { Intent } from "../workspace/access";
import { pathInside } from "../workspace/place";
import type { Trees } from "./trees";

const MAX_TREES_SHOWN = 3;
const NOTE_WORDS_BYTES = 200;

/**
 * Keeps one call from working in the wrong tree unawares. No client says when a subagent, or the agent's shell, has
 * moved to another, and replies give paths from their tree's root. With one tree, this does nothing.
 */
export class TreeCheck {
  private hasNamedTree = false;
  private hasRefused = false;
  /** Where the agent may well be: in a worktree that was added while the server ran, or a tree that it has named. */
  private readonly rivals: string[];

  constructor(
    private readonly trees: Trees,
    private readonly callArguments: unknown,
    /** Shared by the server's calls, and added to. */
    private readonly visited: Set<string>,
  ) {
    const added = trees.worktrees.filter(({ addedMs }) => addedMs > performance.timeOrigin).map(({ root }) => root);
    const isServed = (root: string) =>
      root !== trees.root && this.otherRoots.some((it) => pathInside(it, root) !== undefined);
    this.rivals = [...new Set([...added, ...[...visited].filter((root) => isServed(root) && existsSync(root))])];
  }

  get otherRoots(): string[] {
    return [...new Set([...this.trees.worktrees.map(({ root }) => root), ...this.trees.folders])];
  }

  /** The room to keep in the reply for a note. */
  get noteBytes(): number {
    const paths = JSON.stringify([this.trees.root, ...this.otherRoots.slice(0, MAX_TREES_SHOWN)]);
    return this.otherRoots.length > 0 ? Buffer.byteLength(paths) + NOTE_WORDS_BYTES : 0;
  }

  admit({ root, path }: { root: string; path: string }, given: string, intent: Intent): Refusal | undefined {
    if (root !== this.trees.root) this.visited.add(root);
    if (this.hasNamedTree || this.otherRoots.length === 0) return undefined;
    // Tools make absolute paths of their own, which say nothing of what the agent meant.
    this.hasNamedTree = root !== this.trees.root || (isAbsolute(given) && mentions(this.callArguments, given));
    if (this.hasNamedTree || intent === "read") return undefined;
    const isNewFile = !existsSync(join(root, path));
    const rivals = this.rivals.filter((rival) => isNewFile || existsSync(join(rival, path)));
    if (rivals.length === 0) return undefined;
    this.hasRefused = true;
    return refuse(
      "two-worktrees",
      `${path} could be in ${root} or ${listed(rivals)}.`,
      `Give absolute paths${this.example}.`,
    );
  }

  /** Says which tree answered, where another could have been meant. */
  note(outcome: "written" | "missed" | "other"): string | undefined {
    if (this.hasNamedTree || this.hasRefused) return undefined;
    const { root, worktrees, folders } = this.trees;
    const candidates = { written: worktrees.map((it) => it.root), missed: folders, other: [] }[outcome];
    const others = [...new Set([...this.rivals, ...candidates])];
    if (others.length === 0) return undefined;
    return `This is ${root}, not ${listed(others)}. Absolute paths choose the tree${this.example}.`;
  }

  /** A tool that takes a symbol has no argument for a path. */
  private get example(): string {
    return "symbol" in Object(this.callArguments) ? ', as in symbol: "/path/to/file:name"' : "";
  }
}

function mentions(value: unknown, text: string): boolean {
  if (typeof value === "string") return value.includes(text);
  return typeof value === "object" && value !== null && Object.values(value).some((item) => mentions(item, text));
}

function listed(roots: readonly string[]): string {
  return roots.length > MAX_TREES_SHOWN ? `one of ${roots.length} other trees` : roots.join(" or ");
}
