import { MAX_DEFINING_FILES, namespaceAt } from "./exports";
import { type Entity, type Expression, hasFlag, type LexicalScope } from "./facts/facts";
import { type DefinedValue, definedValue, type Evaluator, isSameScope, type Value } from "./meaning";
import { ownMembers } from "./members";

const MAX_ANCESTORS = 40;

/** A type and what it extends, nearest first. A base that several share comes after them all. */
export function lineageOf(evaluator: Evaluator, scope: LexicalScope): Value[] {
  const parts = otherParts(evaluator, scope);
  const bases = [...scope.bases, ...parts.flatMap(({ bases }) => bases), ...addedBases(evaluator, scope)].flatMap(
    (base) => evaluator.valuesOf(base),
  );
  const inherited = [...bases, ...forwardedTo(evaluator, scope)].flatMap((base) =>
    base.kind === "defined" ? evaluator.lineageOf(base) : base,
  );
  const ancestors = [...parts.map((part) => definedValue(part)), ...inherited];
  const isRepeated = (value: Value, at: number) =>
    value.kind === "defined" &&
    (isSameScope(value.scope, scope) ||
      ancestors.some(
        (later, index) => index > at && later.kind === "defined" && isSameScope(later.scope, value.scope),
      ));
  return [definedValue(scope), ...ancestors.filter((value, at) => !isRepeated(value, at))].slice(0, MAX_ANCESTORS);
}

/** The other declarations of a partial type, or of an interface that its scope declares again. */
function otherParts({ catalog }: Evaluator, scope: LexicalScope): LexicalScope[] {
  const { entity, facts } = scope;
  if (!entity) return [];
  const namespaceOf = (it: Entity) => namespaceAt(it.scope.facts, it.offsetUtf16);
  const namesakes = hasFlag(entity, "partial")
    ? catalog
        .sites(entity.name, facts.language)
        .slice(0, MAX_DEFINING_FILES)
        .flatMap((site) => catalog.entitiesAt(site))
        .filter((it) => hasFlag(it, "partial"))
    : scope.kind === "interface"
      ? catalog.declared(entity.scope, entity.name)
      : [];
  return namesakes.flatMap((it) =>
    it.body?.kind === scope.kind && !isSameScope(it.body, scope) && namespaceOf(it) === namespaceOf(entity)
      ? it.body
      : [],
  );
}

/** The bases that extensions give a type, as `impl Display for Cart` does. */
function addedBases(evaluator: Evaluator, scope: LexicalScope): Expression[] {
  const { catalog } = evaluator;
  const { entity, facts } = scope;
  if (
    !entity ||
    scope.kind !== "class" ||
    facts.language.scoping.hasOverloads ||
    !(facts.language.scoping.hasExtensions || facts.language.scoping.reach === "project")
  )
    return [];
  const paths = catalog
    .sites(entity.name, facts.language)
    .flatMap(({ path, symbol }) => (symbol.kind === "impl" ? path : []));
  const isOwn = (value: Value): value is DefinedValue => value.kind === "defined" && isSameScope(value.scope, scope);
  return [...new Set(paths)]
    .slice(0, MAX_DEFINING_FILES)
    .flatMap((path) => catalog.source(path)?.declaring(entity.name)?.scopes ?? [])
    .filter(
      ({ kind, bases, owner }) => kind === "extension" && bases.length > 0 && evaluator.valuesOf(owner).some(isOwn),
    )
    .flatMap(({ bases }) => bases);
}

function forwardedTo(evaluator: Evaluator, scope: LexicalScope): Value[] {
  const name = scope.facts.language.scoping.forwardsTo;
  if (name === undefined || scope.kind !== "class") return [];
  return evaluator.valuesMeant({
    referents: ownMembers(evaluator, scope, { name, scope }).map((entity) => ({ entity })),
    others: [],
  });
}
