import type { Snapshot } from "../index/snapshot";
import { calleesOf, isStaticName } from "../semantics/calls";
import { isTypeMember, qualifiedName } from "../semantics/describe";
import { closest, type Entity, hasFlag, type LexicalScope } from "../semantics/facts/facts";
import { arityFault } from "../semantics/overloads";
import type { Resolver } from "../semantics/resolver";
import { printablePath } from "../text/phrases";
import type { Altered, EditedText } from "./altered";
import { type FoundUse, findUses, lineTextOf } from "./find-uses";
import { offsetsOf, type ScanLimits } from "./scan";
import { openResolver } from "./subject";

const MAX_NAMES = 40;
const MAX_PLACES = 8;
const MAX_FILES_EACH = 300;
/** For all the names together. */
const MAX_PARSED_CHARACTERS = 1_500_000;

/** For each edited file, the sure uses of the names that it lost, and the calls that fit a function before and no longer do. */
export async function leftBehind(
  snapshot: Snapshot,
  edited: readonly EditedText[],
  altered: readonly Altered[],
): Promise<{ path: string; warning: string }[]> {
  const before = await openResolver(snapshot, new Map(edited.map(({ path, before }) => [path, before])));
  const after = await openResolver(snapshot, new Map(edited.map(({ path, after }) => [path, after])));
  const changes = altered.flatMap(({ path, names }) => {
    const [old, now] = [declarationsIn(before, path, names), declarationsIn(after, path, names)];
    return [...old].map(([name, entities]) => ({ path, name, entities, successors: now.get(name) }));
  });
  return changes
    .filter(({ entities, successors }) => !successors || shapeOf(before, entities) !== shapeOf(after, successors))
    .slice(0, MAX_NAMES)
    .flatMap(({ path, name, entities, successors }) => {
      const maxParsedCharacters =
        MAX_PARSED_CHARACTERS - before.catalog.parsedCharacters - after.catalog.parsedCharacters;
      const limits = { maxFiles: MAX_FILES_EACH, maxParsedCharacters };
      const places = successors
        ? misfits(before, after, entities, successors, limits)
        : orphans(before, after, entities, limits);
      const distinct = [...new Set(places.map((place) => `${printablePath(place.path)}:${place.line}`))];
      const list =
        distinct.slice(0, MAX_PLACES).join(", ") +
        (distinct.length > MAX_PLACES ? `, and ${distinct.length - MAX_PLACES} more` : "");
      if (distinct.length === 0) return [];
      return {
        path,
        warning: successors
          ? `The new parameters of ${name} no longer fit ${list}`
          : `${name} is gone, but still used at ${list}`,
      };
    });
}

/** By qualified name, what a file declares outside its functions. */
function declarationsIn({ catalog }: Resolver, path: string, names: readonly string[]): Map<string, Entity[]> {
  const source = catalog.source(path);
  const wanted = new Set(names);
  const entities = source?.around(names.flatMap((name) => offsetsOf(source.page.text, name)))?.entities ?? [];
  const isLocal = ({ scope }: Entity) => closest(scope, ({ kind }) => kind === "function") !== undefined;
  return Map.groupBy(
    entities.filter(
      (entity) => wanted.has(entity.name) && entity.kind !== "import" && entity.kind !== "generic" && !isLocal(entity),
    ),
    qualifiedName,
  );
}

function functionsIn(resolver: Resolver, entities: readonly Entity[]): LexicalScope[] {
  const values = resolver.valuesMeant({ referents: entities.map((entity) => ({ entity })), others: [] });
  return values.flatMap((value) => (value.kind === "defined" && value.scope.parameters ? value.scope : []));
}

/** All that decides which calls fit. */
function shapeOf(resolver: Resolver, entities: readonly Entity[]): string {
  return JSON.stringify(
    functionsIn(resolver, entities).map(({ parameters }) =>
      parameters?.map(({ entity, flags }) => [entity?.name, flags]),
    ),
  );
}

function misfits(
  before: Resolver,
  after: Resolver,
  entities: readonly Entity[],
  successors: readonly Entity[],
  limits: ScanLimits,
): FoundUse[] {
  const old = functionsIn(before, entities);
  return findUses(after, successors[0]?.name ?? "", successors, limits).uses.filter(
    ({ verdict, use: { reference } }) => {
      const { call } = reference;
      if (verdict !== "sure" || !call) return false;
      const callees = calleesOf(after, call).map(({ scope }) => scope);
      // A method that is called on its type may be handed its receiver as an argument.
      const takesReceiver =
        callees.some((scope) => hasFlag(scope, "takesSelf")) &&
        reference.kind === "member" &&
        reference.name === callees[0]?.entity?.name &&
        isStaticName(after, reference.of);
      const isBroken = callees.length > 0 && callees.every((scope) => arityFault(scope, call));
      return !takesReceiver && isBroken && old.some((scope) => !arityFault(scope, call));
    },
  );
}

function orphans(
  before: Resolver,
  after: Resolver,
  entities: readonly Entity[],
  limits: ScanLimits,
): { path: string; line: number }[] {
  const [first] = entities;
  const { naming, reach } = first?.scope.facts.language.scoping ?? {};
  // A library's base class stands in for what overrode its member.
  if (
    !first ||
    hasFlag(first, "overrides") ||
    (isTypeMember(first) && naming?.calledUnseen?.test(first.name) && !naming.exported)
  )
    return [];
  const uses = findUses(before, first.name, entities, limits).uses.filter(
    ({ verdict, use }) => verdict === "sure" && use.word === first.name,
  );
  return [...Map.groupBy(uses, ({ path }) => path)].flatMap(([path, inFile]) => {
    const source = after.catalog.source(path);
    if (!source) return [];
    const lines = new Set(inFile.map(lineTextOf));
    return (source.around(offsetsOf(source.page.text, first.name))?.uses ?? []).flatMap(
      ({ word, offsetUtf16, reference, role }) => {
        const line = source.page.lineOf(offsetUtf16);
        if (word !== first.name || role === "declaration" || !lines.has(lineTextOf({ source, line }))) return [];
        const { referents, others } = after.meaningOf(reference);
        const isForeign =
          others.some((it) => it.kind === "module" || (it.kind === "library" && it.receiver)) &&
          (reach !== "namespace" || isTypeMember(first));
        const isKey = reference.kind === "member" && reference.form === "key" && first.scope.kind === "object";
        return referents.length > 0 || isForeign || isKey ? [] : { path, line };
      },
    );
  });
}
