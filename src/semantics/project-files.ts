import { basename } from "node:path";
import { remembered } from "../base/remembered";
import type { Snapshot } from "../index/snapshot";
import type { Language } from "../languages/language";
import { folderOf, type ModuleFinder, type ModuleRules, type ProjectFiles } from "../languages/modules";
import { LANGUAGES } from "../languages/registry";

/** The finder of a language's modules, if it has rules for them. */
export type ModuleFinders = (language: Language) => ModuleFinder | undefined;

const findersBySnapshot = new WeakMap<Snapshot, Promise<ModuleFinders>>();

/** `more` are the paths of files that are taken to exist, be they indexed or not. */
export function moduleFindersOf(snapshot: Snapshot, more: readonly string[]): Promise<ModuleFinders> {
  if (!more.every((path) => snapshot.files.has(path)))
    return moduleFinders(indexedFiles(snapshot, new Set([...snapshot.files.keys(), ...more])));
  return remembered(findersBySnapshot, snapshot, () => moduleFinders(indexedFiles(snapshot, snapshot.files)));
}

export async function moduleFinders(files: ProjectFiles): Promise<ModuleFinders> {
  const rules = new Map<unknown, ModuleRules>();
  for (const { scoping } of LANGUAGES) if (scoping.modules) rules.set(scoping.modules, await scoping.modules());
  const finders = new Map<unknown, ModuleFinder | undefined>();
  return ({ scoping: { modules } }) => remembered(finders, modules, () => rules.get(modules)?.(files));
}

function indexedFiles(snapshot: Snapshot, paths: ReadonlySet<string> | ReadonlyMap<string, unknown>): ProjectFiles {
  let files: Map<string, string[]> | undefined;
  let folders: Map<string, string[]> | undefined;
  const byName = (all: Iterable<string>) => Map.groupBy(all, (path) => path.slice(path.lastIndexOf("/") + 1));
  return {
    rootName: basename(snapshot.root),
    has: (path) => paths.has(path),
    read: (path) => (snapshot.files.has(path) ? snapshot.readFile(path)?.text : undefined),
    filesNamed(name) {
      files ??= byName(paths.keys());
      return files.get(name)?.sort() ?? [];
    },
    foldersNamed(name) {
      folders ??= byName(foldersOf(paths.keys()));
      return folders.get(name)?.sort() ?? [];
    },
  };
}

function foldersOf(paths: Iterable<string>): Set<string> {
  const folders = new Set<string>();
  for (const path of paths) {
    for (let folder = folderOf(path); folder !== "" && !folders.has(folder); folder = folderOf(folder))
      folders.add(folder);
  }
  return folders;
}
