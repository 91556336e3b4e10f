// What one file says about names, as its language's `uses.scm` reads it. Nothing here looks at another file.

import type { Language } from "../../languages/language";

/** Offsets are the file's own, whatever part of it was parsed. */
export interface Extent {
  startUtf16: number;
  endUtf16: number;
}

export interface Facts {
  path: string;
  language: Language;
  /** The places in the outline of the symbols whose lines were not parsed. */
  omitted: ReadonlySet<number>;
  /** In order. The first is the file's own. */
  scopes: LexicalScope[];
  entities: Entity[];
  /** In order. A shorthand such as `{ total }` is two. */
  uses: Use[];
  /** The namespaces that the file declares, outermost first. */
  namespaces: (Extent & { name: string })[];
  /** By name, the values that are assigned to variables after their declaration. */
  assignments: Map<string, { target: Reference; value: Expression }[]>;
  /** By name, the types that a test such as `instanceof` gives a variable for some stretch. */
  narrowings: Map<string, (Extent & { type: Expression })[]>;
  /** By name, the stretches in which a variable's member `key` has one of some tags. */
  tagTests: Map<string, (Extent & { variable: NameReference; key: string; tags: string[] })[]>;
  /** Where the names stand that mean nothing declared, such as a label or an HTML attribute. */
  labels: Set<number>;
  /** Which words may be uses though none of this accounts for them: any, those that are no keywords, or none. */
  gaps: "any" | "names" | "none";
  /** In order. A string may hold code. */
  literals: (Extent & { isComment: boolean })[];
}

export const SCOPE_KINDS = [
  "function",
  "class",
  "interface",
  "object",
  "extension",
  "typealias",
  "namespace",
  "scope",
] as const;

export interface LexicalScope extends Extent {
  /** An `object` is a type without a name. An `extension` adds to a type that is declared elsewhere. */
  kind: (typeof SCOPE_KINDS)[number] | "file";
  facts: Facts;
  parent?: LexicalScope;
  /** What gives it a name. */
  entity?: Entity;
  entities: Map<string, Entity[]>;
  /** The modules and types of which it imports every name. */
  wildcards: Expression[];
  generics: Expression[];
  bases: Expression[];
  /** Where the last of them ends. */
  basesEndUtf16?: number;
  /** Undefined where the query does not tell. */
  parameters?: Parameter[];
  /** The type that it declares as its result or stands for, and failing that what it returns. */
  result?: Expression;
  returns: Expression[];
  /** Where a function's signature ends. */
  bodyUtf16?: number;
  /** The type that it adds to. */
  owner?: Expression;
  /** For a function or an object that is written as a value, the type that its place asks for. */
  expected?: Expression;
  flags: Flags;
}

/** Whatever a query has `#set!`. */
export type Flags = Readonly<Record<string, string | null | undefined>>;

export interface Parameter {
  entity?: Entity;
  type?: Expression;
  flags: Flags;
}

/** One declaration of a name. */
export interface Entity {
  name: string;
  kind: "variable" | "parameter" | "function" | "type" | "generic" | "namespace" | "import";
  offsetUtf16: number;
  /** Where it is declared. */
  scope: LexicalScope;
  body?: LexicalScope;
  /** Its type or its value; for an import, what it brings in. */
  value?: Expression;
  /** The one string that a member is declared as, or is given. */
  tag?: string;
  /** What a type parameter is where no argument is given. */
  fallback?: Expression;
  /** The type that it is a member of, where its place does not tell. */
  owner?: Expression;
  /** The part of its scope in which the name still means something else. */
  hiddenIn?: Extent;
  /** The innermost conditional block around it. */
  branch?: Extent;
  /** The outermost loop around it. */
  loop?: Extent;
  flags: Flags;
}

/** A name in code. */
export interface Use {
  /** As it is written. */
  word: string;
  offsetUtf16: number;
  /** A `declaration` names what it declares after something else, as a constructor or an import's alias does. */
  role: "call" | "import" | "mention" | "declaration";
  reference: Reference;
  /** Which half of a shorthand it is. */
  shorthand?: "key" | "value";
}

/** Types and values are written alike, and a type stands for its instances too. */
export type Expression =
  | Reference
  | CallExpression
  | { kind: "index"; of: Expression; items: Expression[]; language: Language; isGeneric: boolean }
  | { kind: "library"; name: string; items: Expression[]; language: Language }
  | { kind: "either"; options: Expression[] }
  | { kind: "scope"; scope: LexicalScope }
  | { kind: "take"; part: TakenPart; of: Expression; language: Language }
  | { kind: "item"; of: Expression; position: number; language: Language }
  /** The type that a call asks of an argument, that a function's place gives a parameter, or asks of its result. */
  | { kind: "argument"; call: CallExpression; position: number }
  | { kind: "parameter"; scope: LexicalScope; position: number }
  | { kind: "result"; scope: LexicalScope }
  | { kind: "unknown" };

/** Of a map, `iterated` takes its entries and `contained` its keys. */
export type TakenPart = "element" | "key" | "iterated" | "contained" | "awaited";

export type Reference = NameReference | MemberReference | ModuleReference;

interface Named {
  name: string;
  scope: LexicalScope;
  offsetUtf16: number;
  /** What it can be, where the syntax tells. */
  space?: "type" | "callable" | "data" | "any";
  call?: CallExpression;
  /** What it may leave out at the end of a name. */
  suffix?: string | null;
}

export interface NameReference extends Named {
  kind: "name";
  /** A `token` that nothing declares may be a member. What a `loose` name means is never sure. */
  form?: "token" | "loose";
}

export interface MemberReference extends Named {
  kind: "member";
  of: Expression;
  /** A `key` stands in a literal of the type `of`, and a `keyword` in the call `of`. A `lookup` is a member's type. */
  form?: "key" | "keyword" | "lookup";
  /** What it is if `of` has no such member, as a key is in a literal of a map. */
  orName?: NameReference;
}

export interface ModuleReference extends Named {
  kind: "module";
}

export interface CallExpression {
  kind: "call";
  of: Expression;
  language: Language;
  isNew?: boolean;
  /** Whether it is written as a tag, whose attributes are its one argument. */
  isTag?: boolean;
  /** The type that its place asks of it. */
  expected?: Expression;
  arguments: { value: Expression; keyword?: string; isSpread: boolean }[];
}

export const UNKNOWN_EXPRESSION: Expression = { kind: "unknown" };

export function holds(extent: Extent, offsetUtf16: number): boolean {
  return extent.startUtf16 <= offsetUtf16 && offsetUtf16 < extent.endUtf16;
}

export function hasFlag({ flags }: { flags: Flags }, flag: string): boolean {
  return flags[flag] !== undefined;
}

export function isReference(expression: Expression): expression is Reference {
  return expression.kind === "name" || expression.kind === "member" || expression.kind === "module";
}

/** Whether a scope's names are members of a type. */
export function hasMembers({ kind }: LexicalScope): boolean {
  return kind === "class" || kind === "interface" || kind === "object" || kind === "extension";
}

/** The innermost scope, from this one out, that passes a test. */
export function closest(scope: LexicalScope | undefined, accepts: (scope: LexicalScope) => boolean) {
  let found = scope;
  while (found && !accepts(found)) found = found.parent;
  return found;
}
