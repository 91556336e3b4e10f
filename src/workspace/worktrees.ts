import { existsSync, readFileSync, realpathSync, statSync } from "node:fs";
import { dirname, join, resolve } from "node:path";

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
