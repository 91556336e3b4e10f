import { remembered } from "../base/remembered";
import { isTypeMember, qualifiedName } from "../semantics/describe";
import type { Entity } from "../semantics/facts/facts";
import { idOf } from "../semantics/meaning";
import { isStructural, typesOf } from "../semantics/relations";
import type { Resolver } from "../semantics/resolver";
import type { Subtypes } from "./subtypes";

/** The group of what may be tied to any other declaration, as an interface's member may. */
const ANY = "";

/** Declarations of one name, grouped so that the members of unrelated classes are not compared pair by pair. */
export class Namesakes {
  private readonly all = new Map<string, Entity>();
  private readonly groups = new Map<string, Map<string, Entity>>();

  constructor(
    private readonly resolver: Resolver,
    private readonly subtypes: Subtypes,
    declarations: readonly Entity[],
  ) {
    for (const entity of declarations) {
      this.all.set(idOf(entity), entity);
      for (const key of this.groupsOf(entity)) remembered(this.groups, key, () => new Map()).set(idOf(entity), entity);
    }
  }

  /** Those that may be tied to a declaration. */
  near(entity: Entity): Set<Entity> {
    const keys = this.groupsOf(entity);
    if (keys.includes(ANY)) return new Set(this.all.values());
    return new Set([ANY, ...keys].flatMap((key) => [...(this.groups.get(key)?.values() ?? [])]));
  }

  delete(entity: Entity): void {
    const id = idOf(entity);
    if (this.all.delete(id)) for (const key of this.groupsOf(entity)) this.groups.get(key)?.delete(id);
  }

  /** A class's member goes with its twins, and with the members of each class that shares an object with its own. */
  private groupsOf(entity: Entity): string[] {
    const { resolver } = this;
    const { structural } = entity.scope.facts.language.scoping;
    const mayFit = entity.scope.kind === "extension" || (structural === "always" && entity.kind !== "function");
    const types = isTypeMember(entity) && !mayFit ? typesOf(resolver, entity) : [];
    if (types.length === 0 || types.some((type) => type.scope.kind !== "class" || isStructural(resolver, type)))
      return [ANY];
    const below = structural === "also" ? types.flatMap((type) => this.subtypes.of(type)) : [];
    const related = [...types, ...below].flatMap((type) => resolver.lineageOf(type));
    const places = related.flatMap((it) =>
      it.kind === "defined" ? `${it.scope.facts.path}:${it.scope.startUtf16}` : [],
    );
    return [qualifiedName(entity), ...new Set(places)];
  }
}
