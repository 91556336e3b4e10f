import type { Module } from "../languages/modules";
import type { Catalog } from "./catalog";
import type { Entity, Expression, LexicalScope, Reference } from "./facts/facts";

/** What an expression may be. A type stands for its instances too. */
export type Value = DefinedValue | LibraryValue | ModuleValue | GenericValue | UnknownValue;

/** A type, an object, a function or a namespace of the project's. */
export interface DefinedValue {
  kind: "defined";
  scope: LexicalScope;
  bindings: Bindings;
  /** Whether it is `this`, which is of whatever type a method was called on. */
  isSelf?: boolean;
}

/** Something from outside the project. */
export interface LibraryValue {
  kind: "library";
  name: string;
  /** Its type arguments. */
  items: Value[][];
  /** Whether nothing that is reached through it is the project's. */
  isPlain?: boolean;
  /** For a module or a namespace, its whole name. A namespace may hold the project's types too. */
  qualified?: string;
  /** What it is a member of. */
  receiver?: LibraryValue;
  /** For a member that any type has, such as `clone`, what it is called on. */
  subject?: Value[];
}

/** A type parameter, or the type of a member of it. */
export interface GenericValue {
  kind: "generic";
  entity: Entity;
  /** Takes that member, once the parameter is bound. */
  project?: (bound: Value[]) => Value[];
}

export interface ModuleValue {
  kind: "module";
  module: Module;
}

export interface UnknownValue {
  kind: "unknown";
  /** The variable that holds it, to which members may have been assigned. */
  entity?: Entity;
  mayBeModule?: boolean;
}

/** The values of type parameters, by their entities' ids, and of `self`. */
export type Bindings = ReadonlyMap<string, Value[]>;

export interface Referent {
  entity: Entity;
  bindings?: Bindings;
  /** Whether the name stands for what the entity returns, as a fixture's does. */
  isCalled?: boolean;
}

/** What a name refers to. With no referents and nothing open, it is surely none of the project's declarations. */
export interface Meaning {
  referents: Referent[];
  /** What else it stands for: a module, or something from outside. */
  others: Value[];
  /** What else of that name it may mean. A `literal` is the key of an object whose type is not written. */
  open?: "member" | "data" | "literal" | "free" | "any";
  /** Whether it means only one of its referents, as a call does of several overloads. */
  isChoice?: boolean;
}

/** What the steps of resolving need of each other. */
export interface Evaluator {
  readonly catalog: Catalog;
  meaningOf(reference: Reference): Meaning;
  valuesOf(expression: Expression | undefined): Value[];
  /** A type and what it extends, nearest first. */
  lineageOf(value: DefinedValue): Value[];
  memberOf(owners: readonly Value[], wanted: WantedName): Meaning;
  valuesMeant(meaning: Meaning): Value[];
}

/** A name that is looked for from some scope. */
export type WantedName = Pick<Reference, "name" | "scope" | "space" | "call">;

export const UNKNOWN: Value[] = [{ kind: "unknown" }];
export const NO_BINDINGS: Bindings = new Map();
export const SELF_BINDING = "self";

export function idOf({ scope, offsetUtf16, name }: Entity): string {
  return `${scope.facts.path}:${offsetUtf16}:${name}`;
}

/** The same scope may have been parsed several times, with different parts of its file. */
export function isSameScope(a: LexicalScope | undefined, b: LexicalScope | undefined): boolean {
  return a !== undefined && a.startUtf16 === b?.startUtf16 && a.kind === b.kind && a.facts.path === b.facts.path;
}

export function definedValue(scope: LexicalScope, bindings = NO_BINDINGS): DefinedValue {
  return { kind: "defined", scope, bindings };
}

export function standsFor(...others: Value[]): Meaning {
  return { referents: [], others };
}

export function mayMean(open: Meaning["open"]): Meaning {
  return { referents: [], others: [{ kind: "unknown", mayBeModule: open === "free" || open === "any" }], open };
}

export function merged(meanings: readonly Meaning[]): Meaning {
  if (meanings.length === 1 && meanings[0]) return meanings[0];
  const opens = new Set(meanings.flatMap(({ open }) => open ?? []));
  return {
    referents: meanings.flatMap(({ referents }) => referents),
    others: meanings.flatMap(({ others }) => others),
    open: opens.size > 1 ? "any" : [...opens][0],
    isChoice: meanings.some(({ isChoice }) => isChoice),
  };
}

/** Puts what type parameters are bound to in their places. */
export function substituted(values: Value[], bindings: Bindings | undefined, depth = 0): Value[] {
  if (!bindings || bindings.size === 0) return values;
  if (depth > MAX_NESTING) return UNKNOWN;
  return values.flatMap((value): Value | Value[] => {
    if (value.kind === "generic") {
      const bound = bindings.get(idOf(value.entity));
      return bound ? (value.project?.(bound) ?? bound) : value;
    }
    if (value.kind === "library")
      return { ...value, items: value.items.map((item) => substituted(item, bindings, depth + 1)) };
    if (value.kind !== "defined") return value;
    const self = value.isSelf ? bindings.get(SELF_BINDING) : undefined;
    if (self) return self;
    const own = [...value.bindings].map(([id, bound]) => [id, substituted(bound, bindings, depth + 1)] as const);
    // A function or an object may use the type parameters of what is around it.
    const isNamedType = value.scope.kind === "class" || value.scope.kind === "interface";
    return { ...value, bindings: new Map(isNamedType ? own : [...bindings, ...own]) };
  });
}

const MAX_NESTING = 5;
