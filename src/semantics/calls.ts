import type { Language } from "../languages/language";
import {
  type CallExpression,
  type Entity,
  type Expression,
  hasFlag,
  isReference,
  type LexicalScope,
  type TakenPart,
} from "./facts/facts";
import { constraintsOf, genericsOf, resultOf, unify } from "./generics";
import {
  applyRole,
  collectionOf,
  hasRole,
  involvesProject,
  isCollection,
  isLibraryWord,
  PLAIN_VALUES,
  partOfLibrary,
} from "./library";
import {
  type DefinedValue,
  definedValue,
  type Evaluator,
  idOf,
  isSameScope,
  type LibraryValue,
  substituted,
  UNKNOWN,
  type Value,
} from "./meaning";
import { fittingOverloads, parameterFor } from "./overloads";

/** Whether an expression names a type, a function or a module, and is no variable that holds one. */
export function isStaticName(evaluator: Evaluator, expression: Expression): boolean {
  if (expression.kind === "index") return isStaticName(evaluator, expression.of);
  if (!isReference(expression)) return false;
  const { referents } = evaluator.meaningOf(expression);
  if (referents.length > 0)
    return referents.some(
      ({ entity }) => entity.kind !== "variable" && entity.kind !== "parameter" && !hasFlag(entity, "getter"),
    );
  return expression.kind === "member"
    ? isStaticName(evaluator, expression.of)
    : !/^(?:self|this)$/.test(expression.name);
}

/** The functions that make an instance of a type, or the type itself where it lists the parameters. */
export function constructorsOf(evaluator: Evaluator, type: DefinedValue): DefinedValue[] {
  const name = type.scope.facts.language.scoping.protocol?.construct;
  for (const ancestor of name === undefined ? [type] : evaluator.lineageOf(type)) {
    if (ancestor.kind !== "defined") continue;
    const { scope, bindings } = ancestor;
    const isConstructor = (entity: Entity) => name !== undefined || hasFlag(entity, "constructs");
    const declared = [name ?? scope.entity?.name ?? "", "constructor"]
      .flatMap((word) => evaluator.catalog.declared(scope, word))
      .filter(isConstructor);
    const bodies = [...(scope.parameters ? [scope] : []), ...new Set(declared.flatMap(({ body }) => body ?? []))];
    if (bodies.length > 0) return bodies.map((body) => definedValue(body, bindings));
  }
  return [];
}

/** The functions that run when a value is called. An interface with one method takes a function in its place. */
export function functionsOf(evaluator: Evaluator, value: Value): DefinedValue[] {
  if (value.kind !== "defined") return [];
  if (value.scope.kind === "function") return [value];
  const isFunction = (it: Value): it is DefinedValue => it.kind === "defined" && it.scope.kind === "function";
  const lineage = evaluator.lineageOf(value);
  const { protocol, hasOverloads } = value.scope.facts.language.scoping;
  const called =
    protocol?.call === undefined ? undefined : evaluator.memberOf([value], { name: protocol.call, scope: value.scope });
  const own = [...lineage, ...(called?.referents.length ? evaluator.valuesMeant(called) : [])].filter(isFunction);
  if (own.length > 0 || !hasOverloads || value.scope.kind !== "interface") return own;
  const whole = evaluator.catalog.wholeOf(value.scope);
  const abstract = [...whole.entities.values()].flat().filter((entity) => hasFlag(entity, "abstract"));
  return abstract.length === 1 && abstract[0]?.body ? [definedValue(abstract[0].body, value.bindings)] : [];
}

function constructs(evaluator: Evaluator, call: CallExpression, callee: DefinedValue): boolean {
  if (callee.scope.kind === "function") return false;
  return (
    (callee.scope.kind === "class" && call.isNew) ||
    isStaticName(evaluator, call.of) ||
    functionsOf(evaluator, callee).length === 0
  );
}

/** The functions that a call may run, one for each type that its callee may be of. */
export function calleesOf(evaluator: Evaluator, call: CallExpression): DefinedValue[] {
  const all = evaluator
    .valuesOf(call.of)
    .flatMap((callee) =>
      callee.kind === "defined" && constructs(evaluator, call, callee)
        ? constructorsOf(evaluator, callee)
        : functionsOf(evaluator, callee),
    );
  if (all.length <= 1) return all;
  const fitting = fittingOverloads(evaluator, all, ({ scope }) => scope, call);
  return fitting.filter(
    ({ scope }, at) => at === fitting.findIndex((other) => isSameScope(other.scope.parent, scope.parent)),
  );
}

/** A callee's type arguments, as a call's first `count` arguments and those that are no functions show them. */
function inferred(evaluator: Evaluator, { scope, bindings }: DefinedValue, call: CallExpression, count: number) {
  const known = new Map(bindings);
  const isGeneric = (value: Value): boolean =>
    value.kind === "generic" ||
    (value.kind === "library"
      ? value.items.flat().some(isGeneric)
      : value.kind === "defined" && (value.bindings.size > 0 || value.scope.kind === "function"));
  for (const [position, { value }] of call.arguments.entries()) {
    const parameter = parameterFor(scope, call, position);
    if (!parameter?.type || (position >= count && value.kind === "scope")) continue;
    const declared = evaluator.valuesOf(parameter.type);
    if (!declared.some(isGeneric)) continue;
    const given = evaluator.valuesOf(value);
    unify(
      evaluator,
      declared,
      hasFlag(parameter, "rest") && !call.arguments[position]?.isSpread ? collectionOf(given) : given,
      known,
    );
  }
  const unbound = () => genericsOf(evaluator, scope).filter((entity) => !known.has(idOf(entity)));
  if (count < call.arguments.length && call.expected && scope.result && unbound().length > 0) {
    unify(evaluator, evaluator.valuesOf(scope.result), evaluator.valuesOf(call.expected), known);
  }
  // What was not inferred may be narrower than its bound.
  for (const entity of unbound())
    known.set(idOf(entity), [...substituted(evaluator.valuesOf(entity.value ?? entity.fallback), known), ...UNKNOWN]);
  return known;
}

export function callResult(evaluator: Evaluator, call: CallExpression): Value[] {
  const all = call.arguments.length;
  const results = evaluator.valuesOf(call.of).flatMap((callee): Value[] => {
    if (callee.kind === "library") return libraryResult(evaluator, callee, call);
    if (callee.kind !== "defined")
      return callee.kind === "generic" && isStaticName(evaluator, call.of) ? [callee] : UNKNOWN;
    if (!constructs(evaluator, call, callee))
      return call.isNew && callee.scope.kind === "function" && !callee.scope.result ? [callee] : [];
    const maker =
      callee.scope.generics.length > 0 && callee.bindings.size === 0 ? calleesOf(evaluator, call)[0] : undefined;
    return [maker ? { ...callee, bindings: inferred(evaluator, maker, call, all) } : callee];
  });
  if (results.length > 0 && evaluator.valuesOf(call.of).length === 1) return results;
  const functions = calleesOf(evaluator, call).filter(
    ({ scope }) => scope.kind === "function" && !isConstructor(scope) && (!call.isNew || scope.result),
  );
  return [
    ...results,
    ...functions.flatMap((callee) => resultOf(evaluator, callee.scope, inferred(evaluator, callee, call, all))),
  ];
}

export function isConstructor({ entity, facts }: LexicalScope): boolean {
  return (
    entity !== undefined &&
    (hasFlag(entity, "constructs") || entity.name === facts.language.scoping.protocol?.construct)
  );
}

/** The type that a call asks of one of its arguments. */
export function argumentType(evaluator: Evaluator, call: CallExpression, position: number): Value[] {
  const { language } = call;
  const own = calleesOf(evaluator, call).flatMap((callee) => {
    const parameter = parameterFor(callee.scope, call, position);
    const types = substituted(evaluator.valuesOf(parameter?.type), inferred(evaluator, callee, call, position));
    return parameter && hasFlag(parameter, "rest") ? partOf(evaluator, types, "element", language) : types;
  });
  if (own.length > 0) return own;
  return evaluator.valuesOf(call.of).flatMap((callee): Value[] => {
    if (callee.kind !== "library") return UNKNOWN;
    const { name, receiver, items } = callee;
    if (hasRole(language, name, "callable")) return items[position] ?? UNKNOWN;
    const isLiteral =
      call.arguments[position]?.value.kind === "scope" &&
      evaluator
        .valuesOf(call.arguments[position]?.value)
        .some((it) => it.kind === "defined" && it.scope.kind === "object");
    if (!receiver || !(isCollection(language, receiver) || receiver.isPlain))
      return (isLiteral || call.isTag) && !isLibraryWordOf(callee, language)
        ? [{ kind: "library", name: "foreign", items: [] }]
        : UNKNOWN;
    const element = partOfLibrary(language, receiver, "element");
    if (!hasRole(language, name, "visit")) return element;
    return hasRole(language, receiver.name, "map")
      ? UNKNOWN
      : [{ kind: "library", name: "callback", items: [element, /sort/i.test(name) ? element : UNKNOWN, UNKNOWN] }];
  });
}

/** A function that passes its argument on, or whose type arguments may say what it is. */
function isLibraryWordOf({ name, items }: LibraryValue, language: Language): boolean {
  return items.length > 0 || hasRole(language, name, "same", "wrap", "collect");
}

/** The type that a function's place gives one of its parameters. */
export function parameterType(evaluator: Evaluator, scope: LexicalScope, position: number): Value[] {
  const { language } = scope.facts;
  const types = evaluator.valuesOf(scope.expected).flatMap((expected): Value[] => {
    if (expected.kind === "library") {
      if (expected.name !== "callback" && !hasRole(language, expected.name, "callable")) return [];
      const [listed] = expected.items[0] ?? [];
      return (
        (expected.name !== "callback" &&
        listed?.kind === "library" &&
        listed.name === "list" &&
        !language.scoping.isStatic
          ? listed.items[0]
          : expected.items[position]) ?? []
      );
    }
    const [signature] = functionsOf(evaluator, expected);
    const parameter = signature?.scope.parameters?.[position];
    return signature && parameter && !hasFlag(parameter, "rest") && !isSameScope(signature.scope, scope)
      ? substituted(evaluator.valuesOf(parameter.type), signature.bindings)
      : [];
  });
  return types.length > 0 ? types : UNKNOWN;
}

/** An element or a key of a collection, or what a promise comes to. */
export function partOf(evaluator: Evaluator, values: readonly Value[], part: TakenPart, language: Language): Value[] {
  return values.flatMap((value): Value[] => {
    if (part === "awaited") return awaited(evaluator, value, language);
    if (value.kind === "library") return partOfLibrary(language, value, part);
    if (value.kind === "generic") return partOf(evaluator, constraintsOf(evaluator, value), part, language);
    if (value.kind !== "defined") return UNKNOWN;
    const name = language.scoping.protocol?.[part === "element" ? "index" : "iterate"];
    const member =
      name === undefined || part === "key" ? undefined : evaluator.memberOf([value], { name, scope: value.scope });
    if (member?.referents.length) {
      const results = resultsOf(evaluator, evaluator.valuesMeant(member));
      return part === "element"
        ? results
        : results.flatMap((it) => (it.kind === "library" ? partOfLibrary(language, it, "element") : UNKNOWN));
    }
    const base = evaluator.lineageOf(value).find((it) => it.kind === "library" && isCollection(language, it));
    return base?.kind === "library" ? partOfLibrary(language, base, part) : UNKNOWN;
  });
}

function awaited(evaluator: Evaluator, value: Value, language: Language): Value[] {
  if (value.kind === "library")
    return hasRole(language, value.name, "promise") ? (value.items.at(-1) ?? UNKNOWN) : [value];
  const name = language.scoping.protocol?.await;
  const member =
    name !== undefined && value.kind === "defined"
      ? evaluator.memberOf([value], { name, scope: value.scope })
      : undefined;
  if (!member?.referents.length) return [value];
  return resultsOf(evaluator, evaluator.valuesMeant(member)).flatMap(
    (it) => (it.kind === "library" && it.items.at(-1)) || UNKNOWN,
  );
}

/** What some functions return. Any other value stays as it is. */
function resultsOf(evaluator: Evaluator, values: readonly Value[]): Value[] {
  return values.flatMap((it) =>
    it.kind === "defined" && it.scope.kind === "function" ? resultOf(evaluator, it.scope, it.bindings) : it,
  );
}

function libraryResult(evaluator: Evaluator, callee: LibraryValue, call: CallExpression): Value[] {
  const { language } = call;
  const { name, receiver, items } = callee;
  const argumentAt = (position: number) => evaluator.valuesOf(call.arguments.at(position)?.value);
  const isStatic = isStaticName(evaluator, call.of);
  if (callee.subject) return callee.subject;
  if (hasRole(language, name, "unknown")) return UNKNOWN;
  if (hasRole(language, name, "callable") && !isStatic) return items.at(-1) ?? UNKNOWN;
  if (hasRole(language, name, "mapped", "flatMapped") && receiver && !isStatic) {
    const results = argumentAt(-1).flatMap((it) =>
      it.kind === "defined" && it.scope.kind === "function" ? resultOf(evaluator, it.scope, it.bindings) : UNKNOWN,
    );
    return collectionOf(hasRole(language, name, "mapped") ? results : partOf(evaluator, results, "element", language));
  }
  const handsOver = items.length > 0 || call.arguments.some(({ value }) => value.kind === "scope");
  if (callee.isPlain || (receiver?.isPlain && !handsOver)) return callee.isPlain ? [callee] : PLAIN_VALUES;
  if (isStatic && receiver && hasRole(language, receiver.name, "wrapper")) return argumentAt(0);
  if (isStatic && items.length > 0 && isCollection(language, callee)) return [callee];
  if (isStatic && hasRole(language, name, "wrap"))
    return collectionOf(call.arguments.flatMap(({ value }) => evaluator.valuesOf(value)));
  if (isStatic ? call.arguments.length > 0 : receiver && isCollection(language, receiver)) {
    const subject = () => (isStatic || !receiver ? argumentAt(0) : [receiver]);
    const byRole = applyRole(language, name, subject, (part) => partOf(evaluator, subject(), part, language));
    if (byRole) return byRole;
  }
  if (isStatic && receiver && isCollection(language, receiver)) return [{ ...receiver, qualified: undefined }];
  const { hasForeignResults, reach } = language.scoping;
  const isType = call.isNew || isCollection(language, callee) || (/^\p{Lu}/u.test(name) && !hasForeignResults);
  if (isType && (isStatic || call.isNew)) {
    // What is made of the project's values may pass their members on, as a proxy does.
    const isBare = items.length === 0 && !language.scoping.isStatic && !isLibraryWord(language, name);
    const wrapped = isBare
      ? resultsOf(
          evaluator,
          call.arguments.flatMap(({ value }) => evaluator.valuesOf(value)),
        )
      : [];
    const own = wrapped.filter((it) => it.kind === "defined" && (it.scope.kind !== "object" || it.scope.entity));
    return [{ ...callee, items: own.length > 0 ? [own] : items, qualified: undefined, receiver: undefined }];
  }
  if (
    !hasForeignResults ||
    items.length > 0 ||
    (receiver && (involvesProject(receiver) || isCollection(language, receiver)))
  )
    return UNKNOWN;
  // Where only functions have type parameters, a method's result depends on no argument.
  const isSettled =
    (reach === "folder" && !isStatic) ||
    !call.arguments.some(({ value }) => evaluator.valuesOf(value).some(involvesProject));
  return isSettled ? [{ kind: "library", name, items: [], receiver: receiver ?? callee }] : UNKNOWN;
}
