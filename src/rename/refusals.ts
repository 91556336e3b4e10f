import { type Refusal, refuse } from "../base/refusal";
import type { Snapshot } from "../index/snapshot";
import { folderOf } from "../languages/modules";
import { suggest } from "../references/report";
import type { SymbolSubject } from "../references/subject";
import type { Entity } from "../semantics/facts/facts";
import type { Site } from "../semantics/site";
import { isRoutine } from "../syntax/symbol";
import { count, printablePath } from "../text/phrases";
import type { RenamedFile } from "./splices";

export async function missing(snapshot: Snapshot, symbol: string, { others }: SymbolSubject): Promise<Refusal> {
  const names = await suggest(snapshot, symbol, others);
  return refuse(
    "no-match",
    "The project defines no such symbol.",
    names.length > 0 ? `Did you mean ${names.join(", ")}?` : "Give it as file:name.",
  );
}

export function ambiguous({ name, sites }: SymbolSubject): Refusal {
  const byName = Map.groupBy(sites, ({ path, symbol }) => `${printablePath(path)}:${symbol.name}`);
  const names = [...byName].flatMap(([qualified, same]) => {
    const isMixed = new Set(same.map(({ symbol }) => isRoutine(symbol))).size > 1;
    const apart = ({ path, symbol }: Site) =>
      isRoutine(symbol) ? `${qualified}()` : `${printablePath(path)}:${symbol.line}`;
    return isMixed ? [...new Set(same.map(apart))] : qualified;
  });
  return refuse(
    "ambiguous",
    `${name} has ${count(names.length, "definition")}.`,
    `Give one, such as ${names.slice(0, 5).join(", ")}.`,
  );
}

/** Where a name's first letter decides who may use it. */
export function hiddenFromOthers(
  { name, offsetUtf16, scope: { facts } }: Entity,
  files: readonly RenamedFile[],
  newName: string,
): string | undefined {
  const { exported, reflected } = facts.language.scoping.naming ?? {};
  if (!exported?.test(name) || exported.test(newName)) return undefined;
  const page = files.find(({ source }) => source.path === facts.path)?.source.page;
  if (page && reflected?.test(page.line(page.lineOf(offsetUtf16))))
    return `${newName} would be private, and its tag shows that a library reads it.`;
  const outsider = files.find(({ source }) => folderOf(source.path) !== folderOf(facts.path));
  return outsider && `${newName} would be private, and ${printablePath(outsider.source.path)} uses it.`;
}
