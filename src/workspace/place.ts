import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { type Result, refuse } from "../base/refusal";
import { isSecret } from "./secrets";
import { errorCode, systemRefusal } from "./system-error";
import { otherWorktree } from "./worktrees";

/** A path that is known to lie inside a root, links resolved. Nothing need exist there. */
export interface Place {
  /** The project's root, or another worktree of the same repository. */
  root: string;
  /** Relative to `root`, with `/`; empty for the root itself. */
  path: string;
  absolutePath: string;
}

/** Every path that a user or an agent gives passes through here before it is read or written. */
export function locate(root: string, given: string): Result<Place> {
  if (given === "" || given.includes("\0")) {
    return refuse("bad-path", "The path is empty or holds a NUL character.", "Give a path relative to the root.");
  }
  let absolutePath: string;
  try {
    absolutePath = followLinks(resolve(root, given));
  } catch (error) {
    return systemRefusal(error, given);
  }
  const home = otherWorktree(root, absolutePath) ?? root;
  const path = pathInside(home, absolutePath);
  if (path === undefined) {
    return refuse(
      "outside",
      `${given} is outside the project ${root}.`,
      "Name a file inside it, or pass another --root.",
    );
  }
  if (isSecret(absolutePath) || isSecret(given)) {
    return refuse("secret", `${given} is named like a file of secrets.`, "Open it with another tool if you must.");
  }
  return { ok: true, root: home, path, absolutePath };
}

/** `absolutePath` relative to `folder`, with `/`, or undefined when it lies outside. */
export function pathInside(folder: string, absolutePath: string): string | undefined {
  const path = relative(folder, absolutePath);
  if (path === ".." || path.startsWith(`..${sep}`) || isAbsolute(path)) return undefined;
  return sep === "/" ? path : path.replaceAll(sep, "/");
}

/** Like realpath, but the path's end may be missing, and a dangling link leads to where it points. */
function followLinks(path: string): string {
  try {
    return realpathSync.native(path);
  } catch (error) {
    if (errorCode(error) !== "ENOENT" || dirname(path) === path) throw error;
  }
  const end = join(followLinks(dirname(path)), basename(path));
  const isLink = lstatSync(end, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(dirname(end), readlinkSync(end))) : end;
}
