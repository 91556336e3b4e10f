import { folderOf } from "../languages/modules";
import { isConstructor } from "./calls";
import { isTypeMember, qualifiedName } from "./describe";
import { namespaceAt } from "./exports";
import { type Entity, hasFlag, type LexicalScope } from "./facts/facts";
import { type DefinedValue, definedValue, type Evaluator, idOf, isSameScope, type Value } from "./meaning";
import { takeSameArguments } from "./overloads";

/**
 * How two declarations of one name belong together. The `same` thing may be declared twice, as for two platforms. One
 * that `overrides` the other, or is overridden by it, fills the same place. One whose type only `fits` the other's may.
 */
export type Relation = "same" | "overrides" | "fits";

export function relationOf(evaluator: Evaluator, a: Entity, b: Entity): Relation | undefined {
  if (idOf(a) === idOf(b)) return "same";
  if (a.name !== b.name || a.kind === "import" || b.kind === "import") return undefined;
  const { isStatic, hasOverloads, structural } = a.scope.facts.language.scoping;
  if (a.kind === "parameter" && b.kind === "parameter") {
    const [ours, theirs] = [a.scope.entity, b.scope.entity];
    return ours && theirs ? relationOf(evaluator, ours, theirs) : undefined;
  }
  const areFunctions = a.kind === "function" && b.kind === "function";
  if (isStatic && a.kind !== b.kind && !isAccessorOf(a, b) && !isAccessorOf(b, a)) return undefined;
  if (hasOverloads && areFunctions && !takeSameArguments(evaluator, a, b)) return undefined;
  if (!isTypeMember(a) || !isTypeMember(b))
    return !isTypeMember(a) && !isTypeMember(b) && areTwins(a, b) ? "same" : undefined;
  if (isSameScope(a.scope, b.scope) && !a.owner) return "same";
  if (a.scope.kind === "extension" || b.scope.kind === "extension") {
    const implemented = implementedBy(evaluator, a, b) ?? implementedBy(evaluator, b, a);
    if (implemented !== undefined) return implemented ? "overrides" : undefined;
  }
  if (areTwins(a, b)) return "same";
  if ((a.body && isConstructor(a.body)) || (hasOverloads && a.kind === "type")) return undefined;
  for (const ours of typesOf(evaluator, a)) {
    for (const theirs of typesOf(evaluator, b)) {
      if (isSameScope(ours.scope, theirs.scope)) return "same";
      const isBelow = structural !== "always" && extendsType(evaluator, ours, theirs);
      // Without declarations, a field that a subclass assigns is its base's field.
      if (isBelow && hasFlag(a, "assigned") && !a.body && !b.body) return "same";
      if (isBelow || (structural !== "always" && extendsType(evaluator, theirs, ours)))
        return hasFlag(a, "data") ? undefined : "overrides";
      const isAlike =
        structural === "also" || (areFunctions && a.body?.parameters?.length === b.body?.parameters?.length);
      if (structural && isAlike && (fitsInterface(evaluator, ours, theirs) || fitsInterface(evaluator, theirs, ours))) {
        return structural === "always" ? "overrides" : "fits";
      }
    }
  }
  return undefined;
}

/** A record's component is also a method without parameters. */
function isAccessorOf(method: Entity, component: Entity): boolean {
  return hasFlag(component, "component") && method.kind === "function" && method.body?.parameters?.length === 0;
}

/** For a member of an implementation of a named interface, whether the other is that interface's. */
function implementedBy(evaluator: Evaluator, member: Entity, other: Entity): boolean | undefined {
  if (member.scope.kind !== "extension" || member.scope.facts.language.scoping.reach === "project") return undefined;
  const bases = member.scope.bases.flatMap((base) => evaluator.valuesOf(base));
  if (other.scope.kind === "interface")
    return bases.some((base) => base.kind === "defined" && isSameScope(base.scope, other.scope));
  return bases.length > 0 ? false : undefined;
}

/** Declared twice in one scope or one package, or once more in a stub or a header. */
export function areTwins(a: Entity, b: Entity): boolean {
  const [ours, theirs] = [a.scope.facts, b.scope.facts];
  if (qualifiedName(a) !== qualifiedName(b)) return false;
  if (ours.path === theirs.path) return isSameScope(a.scope, b.scope);
  const isLocal = ({ scope }: Entity) => scope.kind === "function" || scope.kind === "scope";
  if (isLocal(a) || isLocal(b) || namespaceAt(ours, a.offsetUtf16) !== namespaceAt(theirs, b.offsetUtf16)) return false;
  const stemOf = (path: string) => path.replace(/(?:\.d)?\.\w+$/, "");
  if (stemOf(ours.path) === stemOf(theirs.path) || (hasFlag(a, "partial") && hasFlag(b, "partial"))) return true;
  return ours.language.scoping.reach === "folder" && folderOf(ours.path) === folderOf(theirs.path);
}

/** The types that an entity is a member of. */
export function typesOf(evaluator: Evaluator, { owner, scope }: Entity): DefinedValue[] {
  const written = owner ?? scope.owner;
  return written ? evaluator.valuesOf(written).filter((value) => value.kind === "defined") : [definedValue(scope)];
}

/** Its bases and, for an object, the type that its place asks for. */
export function supertypesOf(evaluator: Evaluator, type: DefinedValue): Value[] {
  const expected = type.scope.kind === "object" && type.scope.expected ? evaluator.valuesOf(type.scope.expected) : [];
  return [
    ...evaluator.lineageOf(type).slice(1),
    ...expected.flatMap((it) => (it.kind === "defined" ? evaluator.lineageOf(it) : it)),
  ];
}

export function extendsType(evaluator: Evaluator, type: DefinedValue, base: DefinedValue): boolean {
  return supertypesOf(evaluator, type).some((it) => it.kind === "defined" && isSameScope(it.scope, base.scope));
}

/** Whether a type is one that others fit by having its members: an interface, a protocol, or the type of an object. */
export function isStructural(evaluator: Evaluator, { scope }: DefinedValue): boolean {
  if (scope.kind === "object") return hasFlag(scope, "type");
  return (
    scope.kind === "interface" ||
    scope.bases.some((base) => evaluator.valuesOf(base).some((it) => it.kind === "library" && it.name === "Protocol"))
  );
}

/** Whether a type has every member that an interface requires. An object that is written as a value is judged by its keys. */
export function fitsInterface(evaluator: Evaluator, type: DefinedValue, required: DefinedValue): boolean {
  if (!isStructural(evaluator, required) || (type.scope.kind === "object" && !hasFlag(type.scope, "type")))
    return false;
  const has = (name: string) => {
    const member = evaluator.memberOf([type], { name, scope: type.scope });
    return member.referents.length > 0 || member.others.some(({ kind }) => kind === "library");
  };
  const needed = memberNames(evaluator, required, "required");
  if (needed.length > 0) return needed.every(has);
  // Any type fits one whose members are all optional. It is meant to only if the two have much in common.
  const [ours, theirs] = [memberNames(evaluator, type, "all"), memberNames(evaluator, required, "all")];
  return 2 * theirs.filter(has).length >= Math.min(ours.length, theirs.length);
}

/** An object whose type is not written may be of a member's type if that has most of its keys, or requires no others. */
export function mayBeLiteralOf(evaluator: Evaluator, literal: LexicalScope, member: Entity): boolean {
  return typesOf(evaluator, member).some((type) => {
    if (!isStructural(evaluator, type)) return false;
    const has = (name: string) => evaluator.memberOf([type], { name, scope: literal }).referents.length > 0;
    const keys = [...literal.entities.keys()];
    return (
      2 * keys.filter(has).length > keys.length - (literal.expected ? 2 : 0) ||
      memberNames(evaluator, type, "required").every((name) => literal.entities.has(name))
    );
  });
}

function memberNames(evaluator: Evaluator, type: DefinedValue, which: "required" | "all"): string[] {
  const namesIn = (scope: LexicalScope) =>
    [...evaluator.catalog.wholeOf(scope).entities].flatMap(([name, [entity]]) =>
      entity && isTypeMember(entity) && (which === "all" || !hasFlag(entity, "optional")) && /^\w/.test(name)
        ? name
        : [],
    );
  return evaluator.lineageOf(type).flatMap((it) => (it.kind === "defined" ? namesIn(it.scope) : []));
}
