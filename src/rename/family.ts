import type { Occurrence } from "../references/scan";
import { isTypeMember } from "../semantics/describe";
import { type Entity, hasFlag, hasMembers } from "../semantics/facts/facts";
import { idOf, isSameScope } from "../semantics/meaning";
import { mayBeLiteralOf, relationOf } from "../semantics/relations";
import type { Resolver } from "../semantics/resolver";
import { Namesakes } from "./namesakes";
import { Subtypes } from "./subtypes";

/** The declarations that must keep one name. */
export interface Family {
  members: Entity[];
  /** Members of types that fit a member's interface without saying so, and may or may not be used as one. */
  fitting: Entity[];
}

/** Grows some declarations by all that override them or that they override, and by those that share a use with them. */
export function familyFrom(
  resolver: Resolver,
  starts: readonly Entity[],
  declarations: readonly Entity[],
  occurrences: readonly Occurrence[],
  takesFitting: boolean,
): Family {
  const members = new Map(starts.map((entity) => [idOf(entity), entity]));
  const subtypes = new Subtypes(resolver);
  const others = new Namesakes(
    resolver,
    subtypes,
    declarations.filter(({ kind }) => kind !== "import"),
  );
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
  for (const [id, member] of members) {
    others.delete(member);
    for (const { entity } of sharing.get(id)?.flatMap(({ referents }) => referents) ?? []) {
      if (entity.name === member.name && !members.has(idOf(entity))) members.set(idOf(entity), entity);
    }
    for (const other of others.near(member)) {
      const otherId = idOf(other);
      const relation =
        relationOf(resolver, member, other) ??
        (initializes(member, other) || initializes(other, member) ? "same" : undefined) ??
        (subtypes.join(member, other) || subtypes.join(other, member) ? "overrides" : undefined) ??
        (mayBeUsedAs(member, other) || mayBeConverted(member, other) || mayAugment(other, member) ? "fits" : undefined);
      if (relation === "fits" && !takesFitting) fitting.set(otherId, other);
      else if (relation) {
        others.delete(other);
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
