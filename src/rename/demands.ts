import { isTypeMember } from "../semantics/describe";
import { type Entity, hasFlag, isReference, type LexicalScope } from "../semantics/facts/facts";
import { isCollection } from "../semantics/library";
import type { LibraryValue, Value } from "../semantics/meaning";
import { relationOf, supertypesOf, typesOf } from "../semantics/relations";
import type { Resolver } from "../semantics/resolver";
import { isTestPath } from "../workspace/path-roles";

/** Why code outside the project needs, or may need, a declaration to keep its name. */
export interface Demand {
  entity: Entity;
  reason: string;
  isCertain: boolean;
}

export function demandOn(resolver: Resolver, entity: Entity, family: readonly Entity[]): Demand | undefined {
  const foreign = isTypeMember(entity) ? foreignBasesOf(resolver, entity) : [];
  const overridesOwn = () =>
    family.some(
      (other) =>
        other !== entity && !hasFlag(other, "overrides") && relationOf(resolver, entity, other) === "overrides",
    );
  const isMarked = hasFlag(entity, "overrides") || (entity.scope.kind === "extension" && foreign.length > 0);
  if (isMarked && isTypeMember(entity) && !overridesOwn())
    return {
      entity,
      reason: `it overrides a member of ${nameOf(foreign[0])}, which is not the project's`,
      isCertain: true,
    };
  const reason =
    (isTypeMember(entity) &&
      (doubtByOwner(resolver, entity, family) ??
        doubtOfField(resolver, entity) ??
        doubtByBases(resolver, entity, foreign))) ||
    doubtByName(resolver, entity);
  return reason === undefined ? undefined : { entity, reason, isCertain: false };
}

function foreignBasesOf(resolver: Resolver, entity: Entity): Value[] {
  const { scope } = entity;
  const { hasExtensions, hasOverloads } = scope.facts.language.scoping;
  if (scope.kind !== "extension" && hasExtensions && !hasOverloads) return [];
  const bases =
    scope.kind === "extension"
      ? scope.bases.flatMap((base) => resolver.valuesOf(base))
      : typesOf(resolver, entity).flatMap((type) => supertypesOf(resolver, type));
  return bases.filter((base) => base.kind === "library" || (base.kind === "unknown" && scope.kind !== "object"));
}

function doubtByName(resolver: Resolver, entity: Entity): string | undefined {
  const { name, kind, scope } = entity;
  const { calledUnseen, duckTyped } = scope.facts.language.scoping.naming ?? {};
  const isKnown = isTypeMember(entity)
    ? calledUnseen?.test(name) || duckTyped?.test(name)
    : calledUnseen?.test(name) && !/^\p{Lu}/u.test(name);
  if (kind === "function" && (isKnown || hasFlag(entity, "operator")))
    return "the language or its library may call it by that name";
  if (scope.entities.get(name)?.some((other) => importsFromOutside(resolver, other)))
    return "an import beside it binds the same name";
  const prefix = dispatchedPrefix(resolver, entity) ?? builtPrefix(resolver, entity);
  return prefix && `names that start with ${prefix} are put together at run time`;
}

function doubtByOwner(resolver: Resolver, member: Entity, family: readonly Entity[]): string | undefined {
  const { name, scope } = member;
  const { naming, protocol: { missing } = {} } = scope.facts.language.scoping;
  const types = typesOf(resolver, member);
  const [owner, isFunction] = [types[0]?.scope.entity?.name, member.kind === "function"];
  const isTied = owner && naming?.tiedToLibrary?.({ name, owner, isFunction })?.test(textAround(resolver, scope));
  if (isTied && !family.some((other) => other.scope.kind === "interface")) return "a library may depend on that name";
  const isProxy = missing && resolver.memberOf(types, { name: missing, scope }).referents.length > 0;
  if (isProxy && isFunction && !name.startsWith("_"))
    return "its class stands in for another object, whose method it may replace";
  const holder = hasFlag(member, "assigned") && member.owner ? resolver.valuesOf(member.owner) : [];
  return holder.some(({ kind }) => kind === "library" || kind === "unknown")
    ? "it is set on an object that may be a library's"
    : undefined;
}

function doubtOfField(resolver: Resolver, member: Entity): string | undefined {
  const { name, kind, scope, value } = member;
  const { naming, implicitSelf } = scope.facts.language.scoping;
  if (kind !== "variable") return undefined;
  if (naming?.serialized?.(name).test(textAround(resolver, scope).slice(scope.startUtf16, scope.endUtf16)))
    return "its name may be a key in stored data";
  return implicitSelf && hasFlag(member, "typed") && value && isReference(value) && value.name === name
    ? "its type bears the same name, so a use may mean either"
    : undefined;
}

function doubtByBases(resolver: Resolver, member: Entity, foreign: readonly Value[]): string | undefined {
  const { name, kind, scope } = member;
  const { language } = scope.facts;
  const { inertBases, optionalOverrideMark: mark } = language.scoping.naming ?? {};
  // A subclass of a collection may override its members, but a literal of one has only keys.
  const isInert = (base: LibraryValue) =>
    ["plain", "list", "map"].includes(base.name) ||
    (scope.kind === "object" && isCollection(language, base)) ||
    inertBases?.test(base.name);
  const demanding = foreign.find((base) => base.kind !== "library" || !isInert(base));
  const isTestCase = name.startsWith("test") && isTestPath(scope.facts.path);
  if (!demanding || isTestCase || /^[_#]/.test(name)) return undefined;
  // A file that marks any override is taken to mark them all.
  const mayBeUnmarked = mark
    ? kind === "function" && !hasFlag(member, "standalone") && !textAround(resolver, scope).includes(mark)
    : inertBases !== undefined;
  return mayBeUnmarked ? `${nameOf(demanding)} is not the project's, and may need it` : undefined;
}

function textAround({ catalog }: Resolver, { facts }: LexicalScope): string {
  return catalog.source(facts.path)?.page.text ?? "";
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
  const texts = [...new Set(scopes.map((scope) => textAround(resolver, scope)))];
  const prefixes = Array.from(entity.name.matchAll(/(?<=[a-z]_)(?=[A-Za-z])|(?<=[a-z])(?=[A-Z])/g), ({ index }) =>
    entity.name.slice(0, index),
  );
  return prefixes.find((prefix) => {
    const joined = new RegExp(String.raw`["'\x60]${RegExp.escape(prefix)}(?:["'] *\+|%s|\$?\{)`);
    return texts.some((text) => joined.test(text));
  });
}

function builtPrefix(resolver: Resolver, { name, scope }: Entity): string | undefined {
  const pattern = scope.kind === "file" ? scope.facts.language.scoping.naming?.builtNames : undefined;
  const matches = pattern ? [...textAround(resolver, scope).matchAll(pattern)] : [];
  return matches.map(([, prefix = ""]) => prefix).find((prefix) => name.startsWith(prefix));
}

function nameOf(base: Value | undefined): string {
  return base?.kind === "library" && base.name !== "foreign" ? base.name : "a type";
}
