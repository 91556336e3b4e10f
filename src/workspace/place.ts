import { lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { type Refusal, type Result, refuse } from "../base/refusal";
import { currentAccess, deniedRefusal, type Intent } from "./access";
import { isFolder } from "./root";
import { isSecret } from "./secrets";
import { errorCode, systemRefusal } from "./system-error";
import { checkoutAround, otherWorktree } from "./worktrees";

/** A path that is known to lie inside a root, links resolved. Nothing need exist there. */
export interface Place {
  /** The project's root, another worktree of the same repository, or another folder that the client has open. */
  root: string;
  /** Relative to `root`, with `/`; empty for the root itself. */
  path: string;
  absolutePath: string;
}

/** Every path that a user or an agent gives passes through here before it is read or written. */
export function locate(root: string, given: string, intent: Intent = "read"): Result<Place> {
  if (given === "" || given.includes("\0")) {
    return refuse("bad-path", "The path is empty or holds a NUL character.", "Give a path relative to the root.");
  }
  let absolutePath: string;
  try {
    absolutePath = followLinks(resolve(root, given));
  } catch (error) {
    return systemRefusal(error, given);
  }
  const home = otherWorktree(root, absolutePath) ?? innermostRoot(root, absolutePath);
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
  const place = { root: home, path, absolutePath };
  return accessRefusal(place, given, pathInside(home, resolve(root, given)), intent) ?? { ok: true, ...place };
}

/** Of the project and the client's other folders, the innermost that holds the path. A checkout in the latter is a root too. */
function innermostRoot(root: string, absolutePath: string): string {
  const holders = [root, ...(currentAccess()?.otherRoots ?? [])].filter(
    (it) => pathInside(it, absolutePath) !== undefined,
  );
  const [holder = root] = holders.sort((a, b) => b.length - a.length);
  const checkout = holder === root ? undefined : checkoutAround(absolutePath);
  return checkout && checkout.length > holder.length ? checkout : holder;
}

/** A rule holds for the file, and for the path that led to it through a link. */
function accessRefusal(place: Place, given: string, spelt: string | undefined, intent: Intent): Refusal | undefined {
  const access = currentAccess();
  if (!access?.denyRules(place.root)) return access?.admit(place, given, intent);
  const denialOf = (path?: string) =>
    path ? deniedRefusal(place.root, isFolder(place.absolutePath) ? `${path}/` : path, intent) : undefined;
  return denialOf(place.path) ?? denialOf(spelt) ?? access.admit(place, given, intent);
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
