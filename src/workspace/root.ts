import { existsSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { type Result, refuse } from "../base/refusal";

/** The folder under the root that holds the index, locks, journals and undo history. */
export const STATE_FOLDER = ".booster";

/** The project's root, with links resolved: the `given` folder, else the nearest marked one from `start` upward. */
export function findRoot(start: string, given?: string): Result<{ root: string }> {
  if (given !== undefined) {
    const folder = resolve(start, given);
    if (!isFolder(folder))
      return refuse("no-root", `${given} is not a folder.`, "Pass the project's folder to --root.");
    return { ok: true, root: realpathSync.native(folder) };
  }
  const here = realpathSync.native(start);
  if (isTooWide(here)) {
    return refuse("no-root", `${here} is not a project.`, "Run booster inside the project, or pass --root FOLDER.");
  }
  for (let folder = here; !isTooWide(folder); folder = dirname(folder)) {
    if (isMarked(folder)) return { ok: true, root: folder };
  }
  return { ok: true, root: here };
}

export function isMarked(folder: string): boolean {
  return existsSync(join(folder, ".git")) || existsSync(join(folder, STATE_FOLDER));
}

function isTooWide(folder: string): boolean {
  return dirname(folder) === folder || folder === (isFolder(homedir()) ? realpathSync.native(homedir()) : homedir());
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}
