import { existsSync, readdirSync, readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";

/** The git folder of the checkout at `folder`: its `.git`, or the place that a `.git` file points to. */
export function gitFolder(folder: string): string | undefined {
  const dotGit = join(folder, ".git");
  try {
    const stats = statSync(dotGit);
    if (stats.isDirectory()) return realpathSync.native(dotGit);
    const pointer = stats.isFile() ? /^gitdir: (.+?)\r?$/m.exec(readFileSync(dotGit, "utf8"))?.[1] : undefined;
    return pointer === undefined ? undefined : realpathSync.native(resolve(folder, pointer));
  } catch {
    return undefined;
  }
}

/** The git folder that all worktrees of the checkout at `folder` share. */
export function commonGitFolder(folder: string): string | undefined {
  const own = gitFolder(folder);
  if (own === undefined) return undefined;
  try {
    return realpathSync.native(resolve(own, readFileSync(join(own, "commondir"), "utf8").trim()));
  } catch {
    return own;
  }
}

/** The worktree of `root`'s repository that holds `absolutePath`, when that is not `root` itself. */
export function otherWorktree(root: string, absolutePath: string): string | undefined {
  for (let folder = absolutePath; folder !== root && dirname(folder) !== folder; folder = dirname(folder)) {
    if (!existsSync(join(folder, ".git"))) continue;
    const shared = commonGitFolder(folder);
    if (shared !== undefined && shared === commonGitFolder(root)) return folder;
  }
  return undefined;
}

export function checkoutAround(folder: string): string | undefined {
  if (existsSync(join(folder, ".git"))) return folder;
  return dirname(folder) === folder ? undefined : checkoutAround(dirname(folder));
}

export interface Worktree {
  /** The project's root in it: the checkout, or the same folder below that. */
  root: string;
  checkout: string;
  isMain: boolean;
  addedMs: number;
}

/** The project at `root` in each other checkout of its repository. */
export function worktreesOf(root: string): Worktree[] {
  const own = checkoutAround(root);
  const shared = own && commonGitFolder(own);
  if (!own || !shared || !existsSync(join(shared, "worktrees"))) return [];
  const main = basename(shared) === ".git" ? [{ checkout: dirname(shared), isMain: true, addedMs: 0 }] : [];
  const linked = readdirSync(join(shared, "worktrees"))
    .sort()
    .flatMap((name) => linkedWorktree(join(shared, "worktrees", name)) ?? []);
  return [...main, ...linked]
    .map((worktree) => ({ ...worktree, root: join(worktree.checkout, relative(own, root)) }))
    .filter((it) => it.checkout !== own && existsSync(it.root) && realpathSync.native(it.root) === it.root);
}

/** git's record of a worktree counts only if the worktree points back at it. */
function linkedWorktree(record: string): Omit<Worktree, "root"> | undefined {
  try {
    const checkout = realpathSync.native(dirname(resolve(record, readFileSync(join(record, "gitdir"), "utf8").trim())));
    const addedMs = statSync(join(record, "commondir")).mtimeMs;
    return gitFolder(checkout) === record ? { checkout, isMain: false, addedMs } : undefined;
  } catch {
    return undefined;
  }
}
