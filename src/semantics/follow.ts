import { type Entity, hasFlag, isReference } from "./facts/facts";
import {
  type Bindings,
  type Evaluator,
  type Meaning,
  mayMean,
  merged,
  type Referent,
  type WantedName,
} from "./meaning";

/** Whether a name, where it stands, can mean an entity. */
export function suits({ space }: WantedName, entity: Entity): boolean {
  if (space === "type") return entity.kind !== "variable" && entity.kind !== "parameter" && entity.kind !== "function";
  return space === "callable" ? !hasFlag(entity, "data") : space !== "data" || entity.kind !== "function";
}

/** What some declarations of one name come to, once imports and fixtures are followed. */
export function follow(
  evaluator: Evaluator,
  entities: readonly Entity[],
  wanted: WantedName,
  bindings?: Bindings,
): Meaning {
  const meaning = merged(
    entities.map((entity): Meaning => {
      if (entity.kind === "import")
        return entity.value && isReference(entity.value) ? evaluator.meaningOf(entity.value) : mayMean("free");
      const fixtures = hasFlag(entity, "injected") ? fixturesOf(evaluator, entity) : [];
      return { referents: fixtures.length > 0 ? fixtures : [{ entity, bindings }], others: [] };
    }),
  );
  return meaning.referents.length > 1 ? { ...meaning, referents: preferred(meaning.referents, wanted) } : meaning;
}

/** A type and a value may share a name, and in a static language so may a method and a field. */
function preferred(referents: Referent[], wanted: WantedName): Referent[] {
  if (wanted.space === "any") return referents;
  const { isStatic } = wanted.scope.facts.language.scoping;
  const likely = referents.filter(({ entity }) => {
    if (wanted.space === "type") return suits(wanted, entity);
    if (isStatic)
      return wanted.space === "callable" || wanted.call ? entity.kind !== "variable" : entity.kind !== "function";
    return entity.body?.kind !== "interface" && entity.body?.kind !== "typealias";
  });
  return likely.length > 0 ? likely : referents;
}

/** The fixture that a test's parameter names: in the test's class, its file, or the files that hold fixtures for it. */
function fixturesOf(evaluator: Evaluator, { name, scope }: Entity): Referent[] {
  const { catalog } = evaluator;
  const { path, language } = scope.facts;
  const isFixture = ({ entity }: Referent) =>
    hasFlag(entity, "fixture") &&
    entity.body?.startUtf16 !== (entity.scope.facts.path === path ? scope.startUtf16 : -2);
  const among = (entities: readonly Entity[] = []) =>
    follow(evaluator, entities, { name, scope }).referents.filter(isFixture);
  let found: Referent[] = [];
  for (let outer = scope.parent; outer && found.length === 0; outer = outer.parent) {
    if (outer.kind !== "function") found = among(catalog.declared(outer, name));
  }
  for (const file of language.scoping.fixtureFiles?.(path) ?? []) {
    const source = found.length === 0 && catalog.snapshot.files.has(file) ? catalog.source(file) : undefined;
    if (source?.page.text.includes(name)) found = among(source.declaring(name)?.scopes[0]?.entities.get(name));
  }
  return found.map((referent) => ({ ...referent, isCalled: true }));
}
