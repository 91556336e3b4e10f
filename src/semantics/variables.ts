import { calleesOf } from "./calls";
import {
  closest,
  type Entity,
  type Expression,
  hasFlag,
  holds,
  type NameReference,
  type Reference,
} from "./facts/facts";
import { resultOf, withArguments } from "./generics";
import { isCollection, partOfLibrary } from "./library";
import {
  definedValue,
  type Evaluator,
  idOf,
  type Meaning,
  type Referent,
  substituted,
  UNKNOWN,
  type Value,
} from "./meaning";

export function valuesOfReferent(evaluator: Evaluator, { entity, bindings, isCalled }: Referent): Value[] {
  const { body } = entity;
  if (entity.kind === "generic") return substituted([{ kind: "generic", entity }], bindings);
  if (!body) return substituted(valuesOfVariable(evaluator, entity), bindings);
  if (hasFlag(entity, "setter")) return [];
  if (body.kind !== "typealias" && !hasFlag(entity, "getter") && !isCalled)
    return substituted([definedValue(body)], bindings);
  const result = resultOf(evaluator, body, withArguments(evaluator, definedValue(body, bindings), []).bindings);
  // A fixture that yields hands over what it yields.
  const yields = isCalled && hasFlag(body, "yields");
  return yields
    ? result.flatMap((it) => (it.kind === "library" ? partOfLibrary(body.facts.language, it, "element") : UNKNOWN))
    : result;
}

function valuesOfVariable(evaluator: Evaluator, entity: Entity): Value[] {
  const declared = entity.value ? evaluator.valuesOf(entity.value) : [];
  const { assignments, language } = entity.scope.facts;
  const mayChange = !hasFlag(entity, "typed") && !(language.scoping.isStatic && entity.value);
  const assigned = (mayChange ? (assignments.get(entity.name) ?? []) : [])
    .filter(
      ({ target }) =>
        holds(entity.scope, target.offsetUtf16) &&
        evaluator.meaningOf(target).referents.some((it) => idOf(it.entity) === idOf(entity)),
    )
    .flatMap(({ value }) => evaluator.valuesOf(value));
  const values = entity.value || assigned.length > 0 ? [...declared, ...assigned] : UNKNOWN;
  // A library's object in a class's body may stand for something else on an instance, as a foreign key does.
  if (language.scoping.classBodyIsScope && entity.scope.kind === "class" && mayChange && !hasFlag(entity, "assigned"))
    return values.flatMap((it) => (it.kind === "library" && !it.isPlain && !isCollection(language, it) ? UNKNOWN : it));
  return entity.scope.kind === "file"
    ? values.map((value) => (value.kind === "unknown" ? { ...value, entity } : value))
    : values;
}

/** Of the assignments that each declare a variable, those whose value may reach a use of it. */
export function reaching(meaning: Meaning, { scope, offsetUtf16 }: NameReference): Meaning {
  if (meaning.referents.length < 2) return meaning;
  const here = closest(scope, ({ kind }) => kind !== "scope");
  const before = meaning.referents.filter(({ entity }) => entity.scope === here && entity.offsetUtf16 < offsetUtf16);
  if (before.length === 0 || before.some(({ entity }) => entity.body)) return meaning;
  const isCertain = ({ entity: { branch } }: Referent) => !branch || holds(branch, offsetUtf16);
  const ordered = before.toSorted((a, b) => a.entity.offsetUtf16 - b.entity.offsetUtf16);
  const typed = ordered.filter(({ entity }) => hasFlag(entity, "typed"));
  const sinceCertain = ordered.slice(Math.max(0, ordered.findLastIndex(isCertain)));
  // What a loop assigns later holds in its next turn, unless the turn has assigned the name anew by then.
  const fromLastTurn = meaning.referents.filter(
    ({ entity: { loop, scope: own, offsetUtf16: at } }) =>
      loop && own === here && at > offsetUtf16 && holds(loop, offsetUtf16) && sinceCertain[0]?.entity.loop !== loop,
  );
  return { ...meaning, referents: [...new Set([...sinceCertain, ...fromLastTurn, ...typed])] };
}

/** A name, or a chain of them such as `result.error`. */
function pathOf(expression: Expression, namesLeft = 6): string {
  if (expression.kind === "member" && namesLeft > 0)
    return `${pathOf(expression.of, namesLeft - 1)}.${expression.name}`;
  return expression.kind === "name" ? expression.name : "";
}

/** The types that a test has shown a variable or its member to be of, where it is used. */
export function narrowedValues(evaluator: Evaluator, reference: Reference): Value[] | undefined {
  const { scope, offsetUtf16 } = reference;
  if (scope.facts.narrowings.size === 0) return undefined;
  const isTest = (type: Expression) =>
    type.kind !== "call" ||
    (calleesOf(evaluator, type).some((callee) => hasFlag(callee.scope, "predicate")) &&
      evaluator.valuesOf(type).every(({ kind }) => kind === "defined"));
  const tests =
    scope.facts.narrowings.get(pathOf(reference))?.filter((test) => holds(test, offsetUtf16) && isTest(test.type)) ??
    [];
  // Of tests that hold for the same stretch, as in `a is A || a is B`, any may be the one that passed.
  const end = Math.min(...tests.map(({ endUtf16 }) => endUtf16));
  const types = tests.flatMap(({ endUtf16, type }) => (endUtf16 === end ? evaluator.valuesOf(type) : []));
  return types.length === 0
    ? undefined
    : types.flatMap((type) => (type.kind === "library" && type.name === "tuple" ? type.items.flat() : type));
}
