import { posix } from "node:path";

/** The project's files, for finding what an import names. Paths are from the root, whose own path is empty. */
export interface ProjectFiles {
  rootName: string;
  has(path: string): boolean;
  read(path: string): string | undefined;
  /** The files, or the folders, that have a name. */
  filesNamed(name: string): readonly string[];
  foldersNamed(name: string): readonly string[];
}

/** The files that declare a module's names, and the folder that holds the rest of it or its submodules. */
export interface Module {
  files: string[];
  folder?: string;
}

/** A `foreign` module is not the project's. An `unknown` one may be, under a name that is set elsewhere. */
export type Imported = Module | "foreign" | "unknown";

export interface ModuleFinder {
  find(from: string, written: string): Imported;
  /** The module that `name` is inside another, as in `from shop import cart`. */
  inside?(module: Module, name: string): Module | undefined;
  /** The module that a name means where nothing declares it. */
  unimported?(from: string, name: string): Module | undefined;
  /** The imports in a text as they are written, less those that load nothing. Found without a parse. */
  loadedBy(text: string): string[];
  /** The word by which imports name a file. */
  nameOf(path: string): string;
  /** Matches in a file that may pass on names that it does not spell out. */
  wildcard?: RegExp;
}

/** A finder may keep what it reads: each serves one state of the files. */
export type ModuleRules = (files: ProjectFiles) => ModuleFinder;

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** The folders around a file, from its own out to the root. */
export function foldersAround(path: string): string[] {
  const folder = folderOf(path);
  return folder === "" ? [""] : [folder, ...foldersAround(folder)];
}

export function pathIn(folder: string, ...parts: string[]): string {
  return posix.join(folder, ...parts).replace(/^\.\/?$|\/$/, "");
}

/** A file's name without its extension or, where it is one that stands for its folder, the folder's name. */
export function stemOf(path: string, indexStems: readonly string[] = []): string {
  const stem = posix.basename(path).replace(/(?:\.d)?\.[^.]+$/, "");
  return indexStems.includes(stem) ? posix.basename(folderOf(path)) : stem;
}

/** How many leading folders two paths share. */
export function sharedFolders(a: string, b: string): number {
  let shared = 0;
  for (let at = 0; at < a.length && a[at] === b[at]; at++) if (a[at] === "/") shared++;
  return shared;
}

/** Of some paths, the first that shares the most folders with a file. */
export function nearestTo(from: string, paths: readonly string[]): string | undefined {
  return paths.toSorted((a, b) => sharedFolders(`${b}/`, from) - sharedFolders(`${a}/`, from))[0];
}
