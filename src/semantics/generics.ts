import type { Entity, LexicalScope } from "./facts/facts";
import {
  type Bindings,
  type DefinedValue,
  type Evaluator,
  type GenericValue,
  idOf,
  isSameScope,
  substituted,
  UNKNOWN,
  type Value,
} from "./meaning";

const MAX_DEPTH = 3;

/** A generic type or function with its type arguments. */
export function withArguments(evaluator: Evaluator, value: DefinedValue, items: readonly Value[][]): DefinedValue {
  const bindings = new Map(value.bindings);
  for (const [position, entity] of genericsOf(evaluator, value.scope).entries()) {
    const bound = items[position] ?? (entity.fallback && substituted(evaluator.valuesOf(entity.fallback), bindings));
    if (bound) bindings.set(idOf(entity), bound);
  }
  return { ...value, bindings };
}

export function genericsOf(evaluator: Evaluator, { generics }: LexicalScope): Entity[] {
  const entities = generics
    .flatMap((generic) => evaluator.valuesOf(generic))
    .flatMap((it) => (it.kind === "generic" ? it.entity : []));
  return [...new Map(entities.map((entity) => [idOf(entity), entity])).values()];
}

/** What a type parameter is known to be at least. */
export function constraintsOf(evaluator: Evaluator, { entity, project }: GenericValue): Value[] {
  const bounds = entity.value ? evaluator.valuesOf(entity.value) : UNKNOWN;
  return (project?.(bounds) ?? bounds).flatMap((bound) =>
    bound.kind !== "generic"
      ? bound
      : bound.entity.offsetUtf16 < entity.offsetUtf16
        ? constraintsOf(evaluator, bound)
        : [],
  );
}

/** What a function returns, or what an alias stands for. */
export function resultOf(evaluator: Evaluator, scope: LexicalScope, bindings: Bindings): Value[] {
  if (scope.result) return substituted(evaluator.valuesOf(scope.result), bindings);
  const returned = scope.returns.flatMap((value) => evaluator.valuesOf(value));
  return returned.length > 0 ? substituted(returned, bindings) : UNKNOWN;
}

/** Binds the type parameters in `declared` to what stands in their places in `actual`. The first binding holds. */
export function unify(
  evaluator: Evaluator,
  declared: readonly Value[],
  actual: Value[],
  bindings: Map<string, Value[]>,
  depth = 0,
): void {
  const known = actual.filter(({ kind }) => kind !== "unknown");
  if (known.length === 0 || depth > MAX_DEPTH) return;
  const descend = (inner: Value[] | undefined, given: Value[] | undefined) =>
    unify(evaluator, inner ?? [], given ?? [], bindings, depth + 1);
  // In `T | T[]`, a list is the second.
  for (const type of declared.toSorted((a, b) => +(a.kind === "generic") - +(b.kind === "generic"))) {
    if (type.kind === "generic" && !type.project && !bindings.has(idOf(type.entity)))
      bindings.set(idOf(type.entity), actual);
    const isOpen =
      type.kind === "library"
        ? type.items.length > 0
        : type.kind === "defined" && (type.bindings.size > 0 || type.scope.kind === "function");
    for (const value of isOpen ? known : []) {
      const isFunction = value.kind === "defined" && value.scope.kind === "function";
      const result = () => (value.kind === "defined" ? resultOf(evaluator, value.scope, value.bindings) : []);
      if (isFunction && type.kind === "library") descend(type.items.at(-1), result());
      else if (isFunction && type.kind === "defined" && type.scope.kind === "function")
        descend(resultOf(evaluator, type.scope, type.bindings), result());
      for (const ancestor of isFunction ? [] : value.kind === "defined" ? evaluator.lineageOf(value) : [value]) {
        if (type.kind === "library" && ancestor.kind === "library" && type.items.length === ancestor.items.length) {
          for (const [position, item] of type.items.entries()) descend(item, ancestor.items[position]);
        } else if (type.kind === "defined" && ancestor.kind === "defined" && isSameScope(type.scope, ancestor.scope)) {
          for (const [id, bound] of type.bindings) descend(bound, ancestor.bindings.get(id));
        }
      }
    }
  }
}
