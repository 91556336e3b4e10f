import { isTypeMember } from "../semantics/describe";
import { type Entity, hasFlag, isReference } from "../semantics/facts/facts";
import { isCollection } from "../semantics/library";
import type { LibraryValue, Value } from "../semantics/meaning";
import { relationOf, supertypesOf, typesOf } from "../semantics/relations";
import type { Resolver } from "../semantics/resolver";

/** Why code outside the project needs, or may need, a declaration to keep its name. */
export interface Demand {
  entity: Entity;
  reason: string;
  isCertain: boolean;
}

export function demandOn(resolver: Resolver, entity: Entity, family: readonly Entity[]): Demand | undefined {
  const { naming, hasExtensions, hasOverloads } = entity.scope.facts.language.scoping;
  const isKnownName = isTypeMember(entity)
    ? naming?.calledUnseen?.test(entity.name) || naming?.duckTyped?.test(entity.name)
    : naming?.calledUnseen?.test(entity.name) && !/^\p{Lu}/u.test(entity.name);
  const isCalledUnseen = entity.kind === "function" && (isKnownName || hasFlag(entity, "operator"));
  const unseen = isCalledUnseen
    ? { entity, reason: "the language or its library may call it by that name", isCertain: false }
    : undefined;
  const doubt = (reason: string) => ({ entity, reason, isCertain: false });
  if (entity.scope.entities.get(entity.name)?.some((other) => importsFromOutside(resolver, other)))
    return doubt("an import beside it binds the same name");
  const prefix = dispatchedPrefix(resolver, entity);
  if (prefix) return doubt(`names that start with ${prefix} are put together at run time`);
  if (!isTypeMember(entity)) return unseen;
  const text = resolver.catalog.source(entity.scope.facts.path)?.page.text ?? "";
  const owner = typesOf(resolver, entity)[0]?.scope.entity?.name;
  const isFunction = entity.kind === "function";
  const hasOwnInterface = family.some(({ scope }) => scope.kind === "interface");
  if (owner && !hasOwnInterface && naming?.tiedToLibrary?.({ name: entity.name, owner, isFunction })?.test(text))
    return doubt("a library may depend on that name");
  const { missing } = entity.scope.facts.language.scoping.protocol ?? {};
  if (
    missing &&
    isFunction &&
    !entity.name.startsWith("_") &&
    resolver.memberOf(typesOf(resolver, entity), { name: missing, scope: entity.scope }).referents.length > 0
  )
    return doubt("its class stands in for another object, whose method it may replace");
  const holder = hasFlag(entity, "assigned") && entity.owner ? resolver.valuesOf(entity.owner) : [];
  if (holder.some(({ kind }) => kind === "library" || kind === "unknown"))
    return doubt("it is set on an object that may be a library's");
  const bases =
    entity.scope.kind === "extension" || (hasExtensions && !hasOverloads)
      ? entity.scope.bases.flatMap((base) => (entity.scope.kind === "extension" ? resolver.valuesOf(base) : []))
      : typesOf(resolver, entity).flatMap((type) => supertypesOf(resolver, type));
  const foreign = bases.filter(
    (base) => base.kind === "library" || (base.kind === "unknown" && entity.scope.kind !== "object"),
  );
  const overridesOwn = () =>
    family.some(
      (other) =>
        other !== entity && !hasFlag(other, "overrides") && relationOf(resolver, entity, other) === "overrides",
    );
  const isMarked = hasFlag(entity, "overrides") || (entity.scope.kind === "extension" && foreign.length > 0);
  if (isMarked && !overridesOwn()) {
    return {
      entity,
      reason: `it overrides a member of ${nameOf(foreign[0])}, which is not the project's`,
      isCertain: true,
    };
  }
  // A subclass of a collection may override its members, but a literal of one has only keys.
  const isPlainContainer = (base: LibraryValue) =>
    base.name === "list" ||
    base.name === "map" ||
    (entity.scope.kind === "object" && isCollection(entity.scope.facts.language, base));
  const demanding = foreign.find(
    (base) =>
      base.kind !== "library" ||
      (base.name !== "plain" && !isPlainContainer(base) && !naming?.inertBases?.test(base.name)),
  );
  // A file that marks any override is taken to mark them all.
  const mark = naming?.optionalOverrideMark;
  const mayBeUnmarked = mark
    ? isFunction && !text.includes(mark) && !hasFlag(entity, "standalone")
    : naming?.inertBases;
  if (!demanding || !mayBeUnmarked || /^[_#]/.test(entity.name)) return unseen;
  return doubt(`${nameOf(demanding)} is not the project's, and may need it`);
}

/** As in `try: from fast import parse`, with a fallback of that name. */
function importsFromOutside(resolver: Resolver, entity: Entity): boolean {
  const { kind, value, scope } = entity;
  if (kind !== "import" || scope.facts.language.scoping.isStatic || hasFlag(entity, "exported")) return false;
  return value !== undefined && isReference(value) && resolver.meaningOf(value).referents.length === 0;
}

/** The start of a name, such as `visit_`, to which its file or that of a base class joins something. */
function dispatchedPrefix(resolver: Resolver, entity: Entity): string | undefined {
  if (entity.kind !== "function" || entity.scope.facts.language.scoping.isStatic) return undefined;
  const bases = isTypeMember(entity) ? typesOf(resolver, entity).flatMap((type) => supertypesOf(resolver, type)) : [];
  const scopes = [entity.scope, ...bases.flatMap((base) => (base.kind === "defined" ? base.scope : []))];
  const texts = [...new Set(scopes.map(({ facts }) => facts.path))].map(
    (path) => resolver.catalog.source(path)?.page.text ?? "",
  );
  const prefixes = Array.from(entity.name.matchAll(/(?<=[a-z]_)(?=[A-Za-z])|(?<=[a-z])(?=[A-Z])/g), ({ index }) =>
    entity.name.slice(0, index),
  );
  return prefixes.find((prefix) => {
    const joined = new RegExp(String.raw`["'\x60]${RegExp.escape(prefix)}(?:["'] *\+|%s|\$?\{)`);
    return texts.some((text) => joined.test(text));
  });
}

function nameOf(base: Value | undefined): string {
  return base?.kind === "library" && base.name !== "foreign" ? base.name : "a type";
}
