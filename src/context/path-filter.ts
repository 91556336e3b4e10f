import { existsSync } from "node:fs";
import { isAbsolute, join, resolve } from "node:path";
import type { Result } from "../base/refusal";
import type { Project } from "../project/project";
import { isWithin, locateScope } from "../project/scope";
import { pathInside } from "../workspace/place";

export interface PathFilter {
  root: string;
  /** The file or folder, where it is no glob. */
  path?: string;
  includes(path: string): boolean;
}

/**
 * The files that a folder, a file or a glob means. A name that exists is never taken for a glob, as with `[id].tsx`.
 * As in ripgrep, a glob without a slash is for the names in any folder, and one that starts with `!` excludes.
 */
export function pathFilter(project: Project, given: string | undefined): Result<PathFilter> {
  const scope = locateScope(project, given);
  if (scope.ok) return { ...scope, includes: isWithin(scope.path) };
  if (given === undefined || !/[*?[{]|^!/.test(given)) return scope;
  const written = given.replace(/^!/, "").replace(/\/$/, "");
  const fromRoot = isAbsolute(written) ? pathInside(project.root, resolve(written)) : written.replace(/^\.\//, "");
  if (fromRoot === undefined) return scope;
  const pattern = written.includes("/") ? withNamesEscaped(project.root, fromRoot) : `**/${fromRoot}`;
  const [own, inside] = [new Bun.Glob(pattern), new Bun.Glob(`${pattern}/**`)];
  const matches = (path: string) => own.match(path) || (!pattern.endsWith("/*") && inside.match(path));
  return { ok: true, root: project.root, includes: given.startsWith("!") ? (path) => !matches(path) : matches };
}

function withNamesEscaped(root: string, glob: string): string {
  const parts = glob.split("/");
  const isName = (at: number) => existsSync(join(root, ...parts.slice(0, at + 1)));
  return parts.map((part, at) => (isName(at) ? part.replace(/[*?[\]{}!]/g, "\\$&") : part)).join("/");
}
