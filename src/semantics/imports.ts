import type { Language } from "../languages/language";
import type { Import } from "../syntax/usage";
import type { Catalog } from "./catalog";
import { type Meaning, NOTHING, perhaps, surely, topLevel } from "./meaning";
import type { Source } from "./sources";

/** How many modules one look-up may visit, through all their re-exports. */
const MAX_VISITS = 60;

/** What an import brings in. `name` picks one from an import of all of a module's names. */
export async function followImport(
  catalog: Catalog,
  source: Source,
  binding: Import,
  name = binding.imported,
  visited = new Set<string>(),
): Promise<Meaning> {
  const { language, path } = source;
  const modules = catalog.modules(language);
  let module = binding.module === undefined ? [path] : modules.find(path, binding.module);
  // A namespace may be no file, but a folder with a file for each class.
  if (!Array.isArray(module) && language.scoping.reach === "project")
    module = modules.find(path, `${binding.module}.${name}`);
  if (Array.isArray(module)) {
    if (name === undefined) return { sites: [], isSure: true, module };
    const found = await exportOf(catalog, language, module, name, visited);
    if (found) return found;
  } else if (module === "foreign" && language.scoping.reach !== "project") {
    return NOTHING;
  }
  return perhaps(topLevel(catalog.named(name ?? binding.alias, language)));
}

/** What a module offers under a name: its own definition, one that it passes on, or a module inside it. */
export async function exportOf(
  catalog: Catalog,
  language: Language,
  module: readonly string[],
  name: string,
  visited = new Set<string>(),
): Promise<Meaning | undefined> {
  const own = surely(topLevel(catalog.named(name, language)).filter(({ path }) => module.includes(path)));
  if (own) return own;
  // A package that is a folder passes nothing on.
  for (const path of language.scoping.reach === "folder" ? [] : module) {
    if (visited.size >= MAX_VISITS || visited.has(`${path} ${name}`)) continue;
    visited.add(`${path} ${name}`);
    const source = await catalog.frame(path);
    const found = source && (await passedOn(catalog, source, name, visited));
    if (found) return found;
  }
  const inner = catalog.modules(language).inside(module, name);
  return inner && { sites: [], isSure: true, module: inner };
}

async function passedOn(catalog: Catalog, source: Source, name: string, visited: Set<string>) {
  const bindings = source.imports.filter(({ scope }) => !scope);
  const named = bindings.filter(({ alias }) => alias === name);
  const binding = named.find(({ isExport }) => isExport) ?? named[0];
  return binding
    ? followImport(catalog, source, binding, undefined, visited)
    : fromWildcards(catalog, source, bindings, name, visited);
}

/** A name that comes with `from cart import *` or the like. */
export async function fromWildcards(
  catalog: Catalog,
  source: Source,
  bindings: readonly Import[],
  name: string,
  visited = new Set<string>(),
): Promise<Meaning | undefined> {
  for (const binding of bindings.filter(({ alias }) => alias === "*")) {
    const meaning = await followImport(catalog, source, binding, name, visited);
    if (meaning.isSure && meaning !== NOTHING) return meaning;
  }
  return undefined;
}
