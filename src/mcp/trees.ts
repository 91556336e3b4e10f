import { type Result, refuse } from "../base/refusal";
import { pathInside } from "../workspace/place";
import { findRoot, isFolder, isMarked } from "../workspace/root";
import { type Worktree, worktreesOf } from "../workspace/worktrees";

/** Where the server was started. */
export interface ServerStart {
  folder: string;
  found: Result<{ root: string }>;
  /** With `--root`, only that folder and its worktrees are served. */
  isPinned: boolean;
}

/** The trees that one call may work in. */
export interface Trees {
  /** Where relative paths lead. */
  root: string;
  /** The same project in the repository's other checkouts. */
  worktrees: Worktree[];
  /** The other folders that the client has open. */
  folders: string[];
}

/** `open` holds the client's folders, first the one that the agent works in. */
export function chooseTrees(start: ServerStart, open: readonly string[]): Result<Trees> {
  const found = chooseRoot(start, open);
  if (!found.ok) return found;
  const { root } = found;
  if (!isFolder(root)) return refuse("no-root", `${root} is gone.`, "Restart the server in the project.");
  const isOther = (folder: string) => pathInside(root, folder) === undefined && findRoot(folder).ok;
  return { ok: true, root, worktrees: worktreesOf(root), folders: start.isPinned ? [] : open.filter(isOther) };
}

function chooseRoot({ found, isPinned }: ServerStart, open: readonly string[]): Result<{ root: string }> {
  const roots = open.map((folder) => findRoot(folder)).filter((root) => root.ok);
  const [first] = roots;
  if (!first) return found;
  if (!found.ok) return first;
  if (first.root === found.root) return found;
  const worktrees = worktreesOf(found.root);
  const entered = worktrees.find(({ root, checkout }) => [root, checkout].includes(first.root));
  // `--root` on the main checkout names the project. On a linked worktree, it names that very tree.
  const isHeld = isPinned && worktrees.some(({ isMain }) => isMain);
  if (entered && !isHeld) return { ok: true, root: entered.root };
  const holdsStart = ({ root }: { root: string }) =>
    root === found.root || (isMarked(found.root) && pathInside(root, found.root) !== undefined);
  return isPinned || roots.some(holdsStart) ? found : first;
}
