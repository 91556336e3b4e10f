import { offsetsOf } from "../references/scan";
import { isTypeMember } from "../semantics/describe";
import { type Entity, hasMembers } from "../semantics/facts/facts";
import { type DefinedValue, definedValue, idOf, isSameScope } from "../semantics/meaning";
import { takeSameArguments } from "../semantics/overloads";
import { extendsType, fitsInterface, typesOf } from "../semantics/relations";
import type { Resolver } from "../semantics/resolver";

const MAX_SUBTYPES = 200;

/** A type with two bases may have one member stand for the other, and so tie two members that do not know of each other. */
export class Subtypes {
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

  /** The types below one, as far as they are looked for. */
  of(base: DefinedValue): DefinedValue[] {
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
