import { hasFlag, holds, type LexicalScope, type NameReference } from "./facts/facts";
import { type Evaluator, idOf, type Referent, type Value } from "./meaning";

/** Those of a variable's types that the tests of its tag leave, where it is used. */
export function typesLeftByTests(evaluator: Evaluator, reference: NameReference, types: Value[]): Value[] {
  const { name, scope, offsetUtf16 } = reference;
  const { tagTests, assignments } = scope.facts;
  if (types.length < 2 || assignments.has(name)) return types;
  const declarationsOf = (it: NameReference) =>
    evaluator
      .meaningOf(it)
      .referents.map(({ entity }) => idOf(entity))
      .join();
  return (tagTests.get(name) ?? [])
    .filter((test) => holds(test, offsetUtf16) && declarationsOf(test.variable) === declarationsOf(reference))
    .reduce((left, { key, tags }) => withTag(evaluator, left, key, tags, scope), types);
}

/** Those of the types that are asked of an object which its own tags leave. */
export function typesLeftByLiteral(evaluator: Evaluator, literal: LexicalScope, types: Value[]): Value[] {
  if (types.length < 2) return types;
  return [...literal.entities].reduce(
    (left, [key, [entity]]) =>
      entity?.tag === undefined ? left : withTag(evaluator, left, key, [entity.tag], literal),
    types,
  );
}

function withTag(
  evaluator: Evaluator,
  types: Value[],
  name: string,
  tags: readonly string[],
  scope: LexicalScope,
): Value[] {
  const left = types.filter((type) => {
    const members = type.kind === "defined" ? evaluator.memberOf([type], { name, scope }).referents : [];
    // The tag of an object that is written as a value may change.
    const isRuledOut = ({ entity: { tag, scope } }: Referent) =>
      tag !== undefined && !tags.includes(tag) && (scope.kind !== "object" || hasFlag(scope, "type"));
    return members.length === 0 || !members.every(isRuledOut);
  });
  return left.length > 0 ? left : types;
}
