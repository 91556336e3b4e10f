import type { Snapshot } from "../index/snapshot";
import { Catalog } from "../semantics/catalog";
import { isTypeMember, qualifiedName, siteOf } from "../semantics/describe";
import { type Entity, hasFlag } from "../semantics/facts/facts";
import { idOf } from "../semantics/meaning";
import { Resolver } from "../semantics/resolver";
import { withDots } from "../semantics/symbol-names";
import { offsetsOf } from "./scan";
import { filesNamed, findTargets, splitAtFile, type Targets } from "./targets";

/** What a question is about. */
export interface SymbolSubject extends Targets {
  entities: Entity[];
}

/** The files that are searched for a member whose owner is not given. */
const MAX_FILES = 300;

export async function openResolver(snapshot: Snapshot, texts?: ReadonlyMap<string, string>): Promise<Resolver> {
  return new Resolver(await Catalog.open(snapshot, texts));
}

/** What `findTargets` finds in the outlines or, failing that, a field, an inherited member or a parameter. */
export function findSubject(resolver: Resolver, given: string): SymbolSubject {
  const { catalog } = resolver;
  const targets = findTargets(catalog.snapshot, given);
  const { file, rest = given.trim() } = splitAtFile(given) ?? {};
  const paths = file === undefined ? undefined : filesNamed(catalog.snapshot, file);
  const isLine = paths !== undefined && /^\d+$/.test(rest);
  if (isLine && !targets.sites.some(({ symbol }) => symbol.line === Number(rest))) {
    const [field] = paths.length === 1 ? membersOnLine(catalog, paths[0] ?? "", Number(rest)) : [];
    if (field) return subjectOf(catalog, targets, [field]);
  }
  if (targets.sites.length > 0) {
    const entities = targets.sites.flatMap((site) => catalog.entitiesAt(site));
    const functions = entities.filter(({ kind }) => kind === "function");
    const isMixed = functions.length > 0 && functions.length < entities.length;
    if (isMixed && rest.endsWith(")")) return subjectOf(catalog, targets, functions);
    const rivals = entities.filter(({ scope }) => isLine && (isMixed || scope.facts.language.scoping.hasOverloads));
    const covering = rivals.filter((entity) => covers(siteOf(catalog, entity).symbol, Number(rest)));
    return covering.length > 0 ? subjectOf(catalog, targets, covering) : { ...targets, entities };
  }
  const parts = withDots(rest).split(".");
  if (isLine || targets.name === "") return { ...targets, entities: [] };
  const owner = parts.slice(0, -1).join(".");
  const owners = owner === "" ? [] : findSubject(resolver, file === undefined ? owner : `${file}:${owner}`).entities;
  const members =
    owners.length > 0
      ? owners.flatMap((it) => membersOf(resolver, it, targets.name))
      : membersNamed(catalog, parts, paths);
  return subjectOf(catalog, targets, members);
}

function covers({ startLine, endLine }: { startLine: number; endLine: number }, line: number): boolean {
  return startLine <= line && line <= endLine;
}

/** Of the assignments that each declare one member, the first stands for all. */
function subjectOf(catalog: Catalog, targets: Targets, all: readonly Entity[]): SymbolSubject {
  const keyOf = (entity: Entity) =>
    entity.body ? idOf(entity) : `${entity.scope.facts.path} ${entity.scope.startUtf16}`;
  const entities = [...Map.groupBy(all, keyOf).values()].flatMap((same) =>
    same.toSorted((a, b) => a.offsetUtf16 - b.offsetUtf16).slice(0, 1),
  );
  return {
    ...targets,
    name: entities[0]?.name ?? targets.name,
    sites: entities.map((entity) => siteOf(catalog, entity)),
    entities,
  };
}

function membersOf(resolver: Resolver, owner: Entity, name: string): Entity[] {
  const values = resolver.valuesMeant({ referents: [{ entity: owner }], others: [] });
  const parameters = values.flatMap(
    (it) => (it.kind === "defined" && it.scope.parameters?.map(({ entity }) => entity)) || [],
  );
  const members = resolver
    .memberOf(values, { name, scope: owner.scope, space: "any" })
    .referents.map(({ entity }) => entity);
  return members.length > 0 ? members : parameters.flatMap((entity) => (entity?.name === name ? entity : []));
}

/** A field, or a variable of the file that a pattern declares. */
function isField(entity: Entity): boolean {
  return (
    (isTypeMember(entity) || entity.scope.kind === "file") &&
    entity.kind !== "import" &&
    (entity.scope.kind !== "object" || hasFlag(entity.scope, "type") || entity.scope.entity?.scope.kind === "file")
  );
}

function membersNamed(catalog: Catalog, parts: readonly string[], paths: readonly string[] | undefined): Entity[] {
  const [name = "", dotted] = [parts.at(-1), `.${parts.join(".")}`];
  return (paths ?? catalog.mentioning(name).slice(0, MAX_FILES)).flatMap((path) => {
    const source = catalog.source(path);
    const offsets = source ? offsetsOf(source.page.text, name) : [];
    const entities = offsets.length > 0 ? (source?.around(offsets)?.entities ?? []) : [];
    return entities.filter(
      (entity) => entity.name === name && isField(entity) && `.${qualifiedName(entity)}`.endsWith(dotted),
    );
  });
}

function membersOnLine(catalog: Catalog, path: string, line: number): Entity[] {
  const source = catalog.source(path);
  const entities = source?.around([source.page.startOf(line)])?.entities ?? [];
  return entities.filter((entity) => isField(entity) && source?.page.lineOf(entity.offsetUtf16) === line);
}
