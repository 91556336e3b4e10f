import { existsSync, statSync } from "node:fs";
import { isAbsolute, join, posix, resolve } from "node:path";
import { type Result, refuse } from "../../base/refusal";
import { isScriptPath } from "../../patterns/dialects";
import type { Project } from "../../project/project";
import { listFiles } from "../../workspace/files/file-tree";
import { locate, pathInside } from "../../workspace/place";

export interface PatternFile {
  absolutePath: string;
  /** Whether a folder or a glob brought it in, and not its own name. */
  isSwept: boolean;
}

const MAX_NAMES_SHOWN = 5;

/** A file that is both named and in a folder counts as named. */
export function withoutRepeats(targets: readonly PatternFile[]): PatternFile[] {
  const byPath = Map.groupBy(targets, (target) => target.absolutePath);
  return [...byPath].map(([absolutePath, same]) => ({ absolutePath, isSwept: same.every((it) => it.isSwept) }));
}

/** Turns files, folders and globs into files. Folders and globs keep to the ignore rules; a named file need not. */
export class PatternFiles {
  private readonly listings = new Map<string, string[]>();

  constructor(private readonly project: Project) {}

  /** With `byName`, a path that is not there may be the end of one that is, as people write in a task. */
  expand(given: readonly string[], byName: boolean): Result<{ targets: PatternFile[] }> {
    const targets: PatternFile[] = [];
    for (const path of given) {
      const found = this.expandOne(path, byName);
      if (!found.ok) return found;
      for (const absolutePath of found.paths) targets.push({ absolutePath, isSwept: found.isSwept });
    }
    return { ok: true, targets: withoutRepeats(targets) };
  }

  private expandOne(given: string, byName: boolean): Result<{ paths: string[]; isSwept: boolean }> {
    const place = locate(this.project.root, this.project.pathArgument(given));
    if (!place.ok) return place;
    const swept = (paths: string[]) =>
      paths.length > 0
        ? { ok: true as const, paths: paths.map((path) => join(place.root, path)), isSwept: true }
        : refuse("no-files", `${given} holds no JavaScript or TypeScript file that is not ignored.`, "Name a file.");
    if (existsSync(place.absolutePath)) {
      if (!statSync(place.absolutePath).isDirectory()) return { ok: true, paths: [place.absolutePath], isSwept: false };
      return swept(this.scripts(place.root).filter((path) => place.path === "" || path.startsWith(`${place.path}/`)));
    }
    if (/[*?[{]/.test(given)) return swept(this.matching(place.root, given, place.path));
    const ending = `/${posix.normalize(given.replaceAll("\\", "/"))}`;
    const [only, ...others] = byName ? this.scripts(place.root).filter((path) => `/${path}`.endsWith(ending)) : [];
    if (only === undefined) return refuse("missing", `${given} does not exist.`, "Check the path.");
    if (others.length === 0) return { ok: true, paths: [join(place.root, only)], isSwept: false };
    const names = [only, ...others].slice(0, MAX_NAMES_SHOWN).join(", ");
    return refuse("ambiguous", `${others.length + 1} files are called ${given}, such as ${names}.`, "Give its path.");
  }

  /** A shell user's glob is tried from the current folder first. */
  private matching(root: string, given: string, fromRoot: string): string[] {
    const fromHere =
      this.project.surface === "cli" && !isAbsolute(given) ? pathInside(root, resolve(given)) : undefined;
    for (const glob of [fromHere ?? fromRoot, fromRoot].map((it) => new Bun.Glob(it))) {
      const paths = this.scripts(root).filter((path) => glob.match(path));
      if (paths.length > 0) return paths;
    }
    return [];
  }

  private scripts(root: string): string[] {
    const paths = this.listings.get(root) ?? listFiles(root).filter(isScriptPath);
    this.listings.set(root, paths);
    return paths;
  }
}
