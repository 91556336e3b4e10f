import { remembered } from "../base/remembered";
import { folderOf } from "../languages/modules";
import { calleesOf, isConstructor } from "../semantics/calls";
import { isTypeMember } from "../semantics/describe";
import { type Entity, hasFlag, isReference } from "../semantics/facts/facts";
import { suits } from "../semantics/follow";
import { isLibraryWord } from "../semantics/library";
import { idOf, isSameScope } from "../semantics/meaning";
import { arityFault } from "../semantics/overloads";
import { mayBeLiteralOf, type Relation, relationOf } from "../semantics/relations";
import type { Resolver } from "../semantics/resolver";
import type { Occurrence } from "./scan";

/** A `related` use is surely of something else, through which the target may be reached: an override, or a base's member. */
export type UseVerdict = "sure" | "related" | "unsure";

/** A name that is defined this often is compared with only so many of its definitions. */
const MAX_COMPARED = 50;

/** Tells the uses of some declarations of one name from those of its namesakes. */
export class Judge {
  private readonly ids: Set<string>;
  private readonly relations = new Map<string, Relation | undefined>();
  private readonly compared: readonly Entity[];
  private readonly hasMemberNamesakes: boolean;

  constructor(
    private readonly resolver: Resolver,
    private readonly targets: readonly Entity[],
    declarations: readonly Entity[],
  ) {
    this.ids = new Set(targets.map(idOf));
    this.compared = targets.slice(0, MAX_COMPARED);
    this.hasMemberNamesakes = declarations.some(isTypeMember);
  }

  /** How an entity stands to the closest of the targets. */
  relationTo(entity: Entity): Relation | undefined {
    if (this.ids.has(idOf(entity))) return "same";
    return remembered(this.relations, idOf(entity), () => {
      const relations = this.compared.map((target) => relationOf(this.resolver, entity, target));
      return (["same", "overrides", "fits"] as const).find((relation) => relations.includes(relation));
    });
  }

  /** Undefined where a name surely means something else. */
  verdictOn(occurrence: Occurrence): UseVerdict | undefined {
    const { use, meaning } = occurrence;
    if (this.targets.length === 0) return "unsure";
    const relations = meaning.referents.map(({ entity }) => this.relationTo(entity));
    if (relations.includes("same"))
      return meaning.isChoice && relations.some((relation) => relation !== "same") ? "unsure" : "sure";
    const constructed = this.constructs(occurrence);
    if (constructed) return constructed;
    if (relations.includes("overrides") || meaning.referents.some(({ entity }) => this.holdsTarget(entity)))
      return "related";
    const mayBe = (target: Entity) => this.mayMean(occurrence, target);
    return use.role !== "declaration" && meaning.open && this.compared.some(mayBe) ? "unsure" : undefined;
  }

  /** Calling a type runs its constructor. */
  private constructs({ use: { reference } }: Occurrence): UseVerdict | undefined {
    const bodies = this.compared.flatMap(({ body }) => (body && isConstructor(body) ? body : []));
    const callees = reference.call && bodies.length > 0 ? calleesOf(this.resolver, reference.call) : [];
    return callees.some(({ scope }) => bodies.some((body) => isSameScope(body, scope))) ? "sure" : undefined;
  }

  /** Whether it is a key that only passes a target on, as in `export const api = { total }`. */
  private holdsTarget({ scope, value, name }: Entity): boolean {
    if (scope.kind !== "object" || !value || !isReference(value) || value.name !== name) return false;
    return this.resolver
      .meaningOf(value)
      .referents.some(({ entity }) => this.ids.has(idOf(entity)) && entity.kind !== "parameter");
  }

  private mayMean({ use: { reference, word }, meaning: { open }, source }: Occurrence, target: Entity): boolean {
    const { language, path } = target.scope.facts;
    const { isStatic, naming } = language.scoping;
    if (target.body && isConstructor(target.body) && word !== target.name) return false;
    if (word === target.name && language === source.language && !suits(reference, target)) return false;
    if (naming?.exported && !naming.exported.test(target.name) && folderOf(path) !== folderOf(source.path))
      return false;
    const isLocal = !isTypeMember(target) && (target.scope.kind === "function" || target.scope.kind === "scope");
    if (target.kind === "parameter" || open === "data")
      return open === "data" && (target.kind === "parameter" || (isTypeMember(target) && !target.body));
    if (isLocal) return open === "any" && path === source.path;
    if (open === "any") return true;
    if (open === "free") return !isTypeMember(target);
    if (open === "literal") return isTypeMember(target) && mayBeLiteralOf(this.resolver, reference.scope, target);
    // A module may be handed around like any object, but a member of that name is far more likely.
    if (!isTypeMember(target)) return !isStatic && !this.hasMemberNamesakes && !isLibraryWord(language, word);
    const isMisfit =
      isStatic &&
      reference.call &&
      target.body?.kind === "function" &&
      !hasFlag(target.body, "takesSelf") &&
      arityFault(target.body, reference.call);
    return !isMisfit;
  }
}
