import { type CallExpression, type Entity, hasFlag, type LexicalScope, type Parameter } from "./facts/facts";
import { hasRole, isCollection } from "./library";
import { type Evaluator, isSameScope, type Value } from "./meaning";

/** How well an argument fits a parameter. Better fits lie above `POSSIBLE`. */
const [MISFIT, UNTOLD, POSSIBLE, EXACT] = [-1, 0, 1, 3];

/** The parameter that takes an argument of a call. */
export function parameterFor(
  { parameters = [] }: LexicalScope,
  call: CallExpression,
  position: number,
): Parameter | undefined {
  const keyword = call.arguments[position]?.keyword;
  if (keyword !== undefined)
    return (
      parameters.find(({ entity }) => entity?.name === keyword) ?? parameters.find((it) => hasFlag(it, "keywords"))
    );
  const rest = parameters.findIndex((parameter) => hasFlag(parameter, "rest"));
  const parameter = parameters[rest !== -1 && position > rest ? rest : position];
  return parameter && !hasFlag(parameter, "keywords") && !hasFlag(parameter, "separator") ? parameter : undefined;
}

/** Why a call cannot be one of a function, by the number and the keywords of its arguments. */
export function arityFault(scope: LexicalScope, call: CallExpression): "too many" | "too few" | "keyword" | undefined {
  if (!scope.parameters) return undefined;
  const taken = call.arguments.map((_, position) => parameterFor(scope, call, position));
  const stray = call.arguments.find(({ isSpread }, position) => !isSpread && !taken[position]);
  if (stray) return stray.keyword === undefined ? "too many" : "keyword";
  if (call.arguments.some(({ isSpread }) => isSpread)) return undefined;
  const isRequired = (parameter: Parameter) =>
    !["optional", "rest", "keywords"].some((flag) => hasFlag(parameter, flag));
  return scope.parameters.some((parameter) => isRequired(parameter) && !taken.includes(parameter))
    ? "too few"
    : undefined;
}

/** Of several functions, those that a call may mean. */
export function fittingOverloads<Item>(
  evaluator: Evaluator,
  items: Item[],
  scopeOf: (item: Item) => LexicalScope | undefined,
  call: CallExpression,
): Item[] {
  const byArity = items.filter((item) => {
    const scope = scopeOf(item);
    return !scope || !arityFault(scope, call);
  });
  if (byArity.length <= 1) return byArity.length === 0 ? items : byArity;
  const scored = byArity.map((item) => {
    const scope = scopeOf(item);
    const fits = call.arguments.map(({ value }, position) => {
      const parameter = scope && parameterFor(scope, call, position);
      if (!scope || !parameter?.type) return UNTOLD;
      const declared = evaluator.valuesOf(parameter.type);
      const types = hasFlag(parameter, "rest")
        ? [...declared, ...declared.flatMap((type) => (type.kind === "library" ? type.items.flat() : []))]
        : declared;
      const given = evaluator.valuesOf(value);
      return given.length === 0
        ? UNTOLD
        : Math.max(...given.flatMap((one) => types.map((type) => fitOf(evaluator, scope, one, type))));
    });
    return { item, fits, hasRest: scope?.parameters?.some((parameter) => hasFlag(parameter, "rest")) === true };
  });
  const possible = scored.filter(({ fits }) => !fits.includes(MISFIT));
  type Scored = (typeof scored)[number];
  const beats = (a: Scored, b: Scored) =>
    a.fits.every((fit, at) => fit >= (b.fits[at] ?? 0)) &&
    (a.fits.some((fit, at) => fit > Math.max(POSSIBLE, b.fits[at] ?? 0)) ||
      (b.hasRest && !a.hasRest && !a.fits.includes(UNTOLD)));
  const best = possible.filter((candidate) => !possible.some((other) => beats(other, candidate)));
  return best.length === 0 ? byArity : best.map(({ item }) => item);
}

function fitOf(evaluator: Evaluator, { facts: { language } }: LexicalScope, given: Value, type: Value): number {
  if (given.kind === "unknown" || given.kind === "generic" || given.kind === "module") return UNTOLD;
  if (type.kind !== "library" && type.kind !== "defined") return POSSIBLE;
  if (given.kind === "defined" && given.scope.kind === "function") {
    const takesFunctions =
      type.kind === "library" ? !type.isPlain && !isCollection(language, type) : type.scope.kind !== "class";
    return takesFunctions ? POSSIBLE : MISFIT;
  }
  const lineage = given.kind === "defined" ? evaluator.lineageOf(given) : [given];
  const distance = lineage.findIndex((ancestor) => isSameType(ancestor, type));
  if (distance !== -1) return EXACT - distance / lineage.length;
  if (lineage.some(({ kind }) => kind === "unknown")) return UNTOLD;
  if (type.kind === "defined") return type.scope.kind === "class" || language.scoping.isStatic ? MISFIT : UNTOLD;
  if (/^(?:object|any)$/i.test(type.name)) return POSSIBLE;
  const isFinal = (value: Value) =>
    value.kind === "library" &&
    value.name !== "plain" &&
    (value.name === "list" || hasRole(language, value.name, "plain"));
  if (given.kind === "defined")
    return isFinal(type) || lineage.every(({ kind }) => kind === "defined") ? MISFIT : UNTOLD;
  const isNamedType = given.name !== "plain" && given.receiver === undefined;
  return (isFinal(type) && isNamedType) || (isFinal(given) && given.name !== "list" && isCollection(language, type))
    ? MISFIT
    : UNTOLD;
}

function isSameType(a: Value, b: Value): boolean {
  if (a.kind === "library") return b.kind === "library" && a.name.toLowerCase() === b.name.toLowerCase();
  return a.kind === "defined" && b.kind === "defined" && isSameScope(a.scope, b.scope);
}

/** Whether one method can stand in for another, where the types of their parameters tell overloads apart. */
export function takeSameArguments(evaluator: Evaluator, a: Entity, b: Entity): boolean {
  const [ours, theirs] = [a.body?.parameters, b.body?.parameters];
  if (!ours || !theirs) return true;
  return (
    ours.length === theirs.length &&
    ours.every(({ type }, position) => {
      const [own, other] = [evaluator.valuesOf(type)[0], evaluator.valuesOf(theirs[position]?.type)[0]];
      const isNamed = (value: Value | undefined): value is Value =>
        value?.kind === "library" || (value?.kind === "defined" && value.scope.entity !== undefined);
      return !isNamed(own) || !isNamed(other) || isSameType(own, other);
    })
  );
}
