import { statSync } from "node:fs";
import { join, sep } from "node:path";
import type { ProjectIndex } from "../index/project-index";
import type { Snapshot } from "../index/snapshot";
import type { SkipReason } from "../workspace/files/listing";
import { locate } from "../workspace/place";
import type { PathFilter } from "./path-filter";

/** An ignored folder may be as large as all of node_modules. */
export const MAX_IGNORED_FILES = 10_000;

/**
 * The project's files that pass a filter, with those that were skipped for one of the `reasons`. An ignored file or
 * folder counts when the filter names it. Undefined for such a folder that is past the limit.
 */
export function pathsInScope(
  index: ProjectIndex,
  snapshot: Snapshot,
  { root, path, includes }: PathFilter,
  reasons: readonly SkipReason[],
): string[] | undefined {
  const skipped = index.skipped().flatMap((it) => (reasons.includes(it.reason) ? it.path : []));
  const known = [...snapshot.files.keys(), ...snapshot.pending, ...skipped].filter(includes);
  if (known.length > 0 || !path) return known;
  if (!statSync(join(root, path)).isDirectory()) return [path];
  const names = Iterator.from(new Bun.Glob("**").scanSync(join(root, path)))
    .take(MAX_IGNORED_FILES + 1)
    .toArray();
  if (names.length > MAX_IGNORED_FILES) return undefined;
  return names.map((name) => `${path}/${name.replaceAll(sep, "/")}`).filter((inside) => locate(root, inside).ok);
}
