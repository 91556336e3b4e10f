import { type Occurrence, offsetsOf } from "../references/scan";
import { isTypeMember } from "../semantics/describe";
import { type Entity, hasFlag, hasMembers } from "../semantics/facts/facts";
import { type DefinedValue, definedValue, idOf, isSameScope } from "../semantics/meaning";
import { takeSameArguments } from "../semantics/overloads";
import { extendsType, fitsInterface, mayBeLiteralOf, relationOf, typesOf } from "../semantics/relations";
import type { Resolver } from "../semantics/resolver";

/** The declarations that must keep one name. */
export interface Family {
  members: Entity[];
  /** Members of types that fit a member's interface without saying so, and may or may not be used as one. */
  fitting: Entity[];
}

const MAX_SUBTYPES = 200;

/** Grows some declarations by all that override them or that they override, and by those that share a use with them. */
export function familyFrom(
  resolver: Resolver,
  starts: readonly Entity[],
  declarations: readonly Entity[],
  occurrences: readonly Occurrence[],
  takesFitting: boolean,
): Family {
  const members = new Map(starts.map((entity) => [idOf(entity), entity]));
  const others = new Map(declarations.filter(({ kind }) => kind !== "import").map((entity) => [idOf(entity), entity]));
  const fitting = new Map<string, Entity>();
  const sharing = Map.groupBy(
    occurrences.flatMap(({ meaning: { referents, isChoice } }) =>
      isChoice || referents.length < 2 ? [] : referents.map(({ entity }) => ({ entity, referents })),
    ),
    ({ entity }) => idOf(entity),
  );
  const [start] = starts;
  const isInUntypedLiteral = occurrences.some(
    ({ source, use, meaning }) =>
      meaning.open === "literal" && source.path === start?.scope.facts.path && use.offsetUtf16 === start.offsetUtf16,
  );
  const mayBeUsedAs = (member: Entity, other: Entity) =>
    member === start && isInUntypedLiteral && isTypeMember(other) && mayBeLiteralOf(resolver, member.scope, other);
  const subtypes = new Subtypes(resolver);
  for (const [id, member] of members) {
    others.delete(id);
    for (const { entity } of sharing.get(id)?.flatMap(({ referents }) => referents) ?? []) {
      if (entity.name === member.name && !members.has(idOf(entity))) members.set(idOf(entity), entity);
    }
    for (const [otherId, other] of others) {
      const relation =
        relationOf(resolver, member, other) ??
        (initializes(member, other) || initializes(other, member) ? "same" : undefined) ??
        (subtypes.join(member, other) || subtypes.join(other, member) ? "overrides" : undefined) ??
        (mayBeUsedAs(member, other) || mayBeConverted(member, other) || mayAugment(other, member) ? "fits" : undefined);
      if (relation === "fits" && !takesFitting) fitting.set(otherId, other);
      else if (relation) {
        others.delete(otherId);
        if (!members.has(otherId)) members.set(otherId, other);
      }
    }
  }
  return {
    members: [...members.values()],
    fitting: [...fitting].flatMap(([id, entity]) => (members.has(id) ? [] : entity)),
  };
}

/** A record's constructor has to name its parameters after the components. */
function initializes({ kind, scope }: Entity, component: Entity): boolean {
  return (
    kind === "parameter" &&
    hasFlag(component, "component") &&
    hasFlag(scope, "constructs") &&
    isSameScope(scope.parent, component.scope)
  );
}

/** Where types go by their members alone, a struct can be converted to another with the same fields. */
function mayBeConverted(a: Entity, b: Entity): boolean {
  if (a.scope.facts.language.scoping.structural !== "always") return false;
  const fieldsBeside = ({ scope }: Entity) => [...scope.entities.keys()].join();
  return [a, b].every((it) => it.kind === "variable" && hasMembers(it.scope)) && fieldsBeside(a) === fieldsBeside(b);
}

/** As `declare module "./cart" { interface Cart {} }` does. */
function mayAugment({ kind, scope }: Entity, type: Entity): boolean {
  return (
    kind === "type" && scope.kind === "namespace" && !scope.entity && type.kind === "type" && type.scope.kind === "file"
  );
}

/** A type with two bases may have one member stand for the other, and so tie two members that do not know of each other. */
class Subtypes {
  private readonly known = new Map<string, DefinedValue[]>();

  constructor(private readonly resolver: Resolver) {}

  join(required: Entity, inherited: Entity): boolean {
    const { resolver } = this;
    const { structural, hasOverloads, hasExtensions } = required.scope.facts.language.scoping;
    const mayBeSecondBase =
      required.scope.kind === "interface" || (structural === "also" && required.scope.kind === "class");
    if (
      !mayBeSecondBase ||
      !isTypeMember(inherited) ||
      inherited.scope.kind === "object" ||
      (hasExtensions && !hasOverloads)
    )
      return false;
    if (hasOverloads && !takeSameArguments(resolver, required, inherited)) return false;
    const wanted = definedValue(required.scope);
    return typesOf(resolver, inherited)
      .flatMap((type) => this.of(type))
      .some((type) =>
        structural === "always"
          ? fitsInterface(resolver, type, wanted) && this.inherits(type, inherited)
          : extendsType(resolver, type, wanted),
      );
  }

  private inherits(type: DefinedValue, member: Entity): boolean {
    return this.resolver
      .memberOf([type], { name: member.name, scope: type.scope })
      .referents.some(({ entity }) => idOf(entity) === idOf(member));
  }

  private of(base: DefinedValue): DefinedValue[] {
    const { entity } = base.scope;
    if (!entity) return [];
    let found = this.known.get(idOf(entity));
    if (found) return found;
    found = [];
    this.known.set(idOf(entity), found);
    const { catalog } = this.resolver;
    for (const path of catalog.mentioning(entity.name)) {
      const source = found.length < MAX_SUBTYPES ? catalog.source(path) : undefined;
      const heads = source
        ? offsetsOf(source.page.text, entity.name).filter(
            (offset) => !/function|method/.test(source.symbolAt(offset)?.kind ?? ""),
          )
        : [];
      for (const scope of heads.length > 0 ? (source?.around(heads)?.scopes ?? []) : []) {
        const isDirect =
          hasMembers(scope) &&
          scope.bases.some((it) =>
            this.resolver
              .valuesOf(it)
              .some((value) => value.kind === "defined" && isSameScope(value.scope, base.scope)),
          );
        if (isDirect) found.push(definedValue(scope), ...this.of(definedValue(scope)));
      }
    }
    return found;
  }
}
