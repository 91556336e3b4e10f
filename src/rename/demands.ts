import { isTypeMember } from "../semantics/describe";
import { type Entity, hasFlag } from "../semantics/facts/facts";
import type { Value } from "../semantics/meaning";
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
  const isCalledUnseen =
    naming?.calledUnseen?.test(entity.name) &&
    entity.kind === "function" &&
    (isTypeMember(entity) || !/^\p{Lu}/u.test(entity.name));
  const unseen = isCalledUnseen
    ? { entity, reason: "the language or its library may call it by that name", isCertain: false }
    : undefined;
  if (!isTypeMember(entity)) return unseen;
  const holder = hasFlag(entity, "assigned") && entity.owner ? resolver.valuesOf(entity.owner) : [];
  if (holder.some(({ kind }) => kind === "library" || kind === "unknown"))
    return { entity, reason: "it is set on an object that may be a library's", isCertain: false };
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
  const demanding = foreign.find(
    (base) =>
      base.kind !== "library" ||
      (base.name !== "plain" && base.name !== "list" && base.name !== "map" && !naming?.inertBases?.test(base.name)),
  );
  if (!demanding || !naming?.inertBases || /^[_#]/.test(entity.name)) return unseen;
  return { entity, reason: `${nameOf(demanding)} is not the project's, and may need it`, isCertain: false };
}

function nameOf(base: Value | undefined): string {
  return base?.kind === "library" && base.name !== "foreign" ? base.name : "a type";
}
