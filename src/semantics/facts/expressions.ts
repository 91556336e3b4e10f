import type { Language } from "../../languages/language";
import { beside, type Capture, type Captures, innermostOf, keyBetween, listedIn, type Spot } from "./captures";
import {
  type CallExpression,
  type Expression,
  type Extent,
  type Flags,
  hasFlag,
  isReference,
  type NameReference,
  type Reference,
  type TakenPart,
  UNKNOWN_EXPRESSION,
} from "./facts";
import { readQuotedType } from "./quoted";
import type { ScopeTree } from "./scope-tree";

const NOTHING: Expression = { kind: "either", options: [] };
const WORD = /^[\p{L}_$][\p{L}\p{N}_$]*$/u;
const MAX_WORD_CHARACTERS = 200;

/** Builds the expression that a node is, from the matches that cover it and its parts. */
export class Expressions {
  readonly language: Language;
  /** The names in types that stand in strings. */
  readonly quotedNames: Reference[] = [];
  private readonly makers = new Map<number, () => Expression>();
  private readonly made = new Map<number, Expression>();
  private readonly spaces = new Map<number, Reference["space"]>();
  private readonly keywords: Map<number, Capture>;
  private readonly suffixes: Map<number, Reference["suffix"]>;
  private readonly spreads: Set<number>;
  private readonly prefixAt: (offsetUtf16: number) => Capture | undefined;

  constructor(
    private readonly captures: Captures,
    private readonly scopes: ScopeTree,
  ) {
    this.language = scopes.facts.language;
    const spaces = { data: "data", pathname: "callable", call: "callable", typename: "type", imported: "any" } as const;
    for (const [name, space] of Object.entries(spaces)) {
      for (const { startUtf16 } of captures.all(name)) this.spaces.set(startUtf16, space);
    }
    this.keywords = new Map(captures.all("argument").map((argument) => [argument.key, argument]));
    this.suffixes = new Map(captures.all("shortened").map(({ startUtf16, flags }) => [startUtf16, flags.suffix]));
    this.spreads = new Set(captures.all("spread").map(({ key }) => key));
    this.prefixAt = innermostOf(captures.all("prefixed"));

    // Where several patterns cover a node, the first in the query that has the most to say wins.
    const define = (name: string, make: (capture: Capture) => Expression) => {
      for (const capture of captures.all(name)) this.define(capture.key, () => make(capture));
    };
    const labels = captures.starts("label");
    for (const quoted of captures.all("quoted")) {
      if (labels.has(quoted.startUtf16)) continue;
      const where = { scope: scopes.at(quoted.startUtf16), language: this.language, nothing: quoted.flags.nothing };
      const { expression, references } = readQuotedType(captures.textOf(quoted), quoted.startUtf16, where);
      this.define(quoted.key, () => expression);
      this.quotedNames.push(...references);
    }
    define("nothing", () => NOTHING);
    define("module", (capture) => this.module(capture));
    for (const member of captures.all("member")) if (beside(member, "receiver")) this.defineMember(member);
    define("member", (capture) => this.member(capture, UNKNOWN_EXPRESSION));
    for (const capture of captures.all("expression")) {
      if (beside(capture, "same")?.key !== capture.key || capture.flags.take)
        this.define(capture.key, () => this.compound(capture));
    }
    define("plain", ({ flags }) => ({
      kind: "library",
      name: flags.library ?? "plain",
      items: [],
      language: this.language,
    }));
    define("loose", (capture) => this.name(capture, captures.textOf(capture), "loose"));
    define("token", (capture) => this.name(capture, captures.textOf(capture), "token"));
    define("use", (capture) => this.name(capture, captures.textOf(capture)));
  }

  of(spot: Spot): Expression {
    let expression = this.made.get(spot.key);
    if (expression) return expression;
    this.made.set(spot.key, UNKNOWN_EXPRESSION);
    expression = this.makers.get(spot.key)?.() ?? this.uncaptured(spot);
    this.made.set(spot.key, expression);
    return expression;
  }

  name({ startUtf16 }: Extent, name: string, form?: NameReference["form"]): Reference {
    const prefixed = this.prefixAt(startUtf16);
    const prefix = prefixed && beside(prefixed, "prefix");
    if (!prefix) return { kind: "name", form, ...this.place(name, startUtf16) };
    const of = this.of(prefix);
    return name === "self" && isReference(of) ? of : { kind: "member", of, ...this.place(name, startUtf16) };
  }

  member(capture: Capture, of: Expression): Extract<Reference, { kind: "member" }> {
    return { kind: "member", of, ...this.place(this.captures.textOf(capture), capture.startUtf16) };
  }

  /** What a pattern's `take` or `through` makes of an expression. */
  taken(of: Expression, { take, through }: Flags, at: Extent): Expression {
    if (!through) return take ? { kind: "take", part: take as TakenPart, of, language: this.language } : of;
    return {
      kind: "call",
      of: { kind: "member", of, ...this.place(through, at.startUtf16) },
      arguments: [],
      language: this.language,
    };
  }

  /** The values in a call's list of arguments, each with its keyword. */
  argumentsOf(call: Capture): { spot: Spot; keyword?: Capture; isSpread: boolean }[] {
    return this.partsOf(call, "arguments", "item").map((spot) => {
      const argument = this.keywords.get(spot.key);
      const keyword = argument && beside(argument, "keyword");
      return { spot: (argument && beside(argument, "entry")) ?? spot, keyword, isSpread: this.spreads.has(spot.key) };
    });
  }

  listedIn(whole: Capture): Spot[] {
    return this.partsOf(whole, "items", "item");
  }

  /** The parts of which an expression is any one. */
  optionsOf(whole: Capture): Spot[] {
    return this.partsOf(whole, "options", "same");
  }

  private define(key: number, make: () => Expression): void {
    if (!this.makers.has(key)) this.makers.set(key, make);
  }

  /** In a flat list such as `a.b.c`, the last name stands for the whole chain. */
  private defineMember(member: Capture): void {
    const receiver = beside(member, "receiver") ?? member;
    this.define(member.key, () => {
      const reference = this.member(member, this.of(receiver));
      if (hasFlag(member, "lookup")) return { ...reference, form: "lookup" };
      return hasFlag(member, "orName")
        ? { ...reference, orName: { ...reference, kind: "name", form: undefined } }
        : reference;
    });
    const whole = beside(member, "access")?.key ?? keyBetween(receiver.startUtf16, member.endUtf16);
    if (!hasFlag(member, "apart")) this.define(whole, () => this.of(member));
  }

  private module(capture: Capture): Expression {
    const written = capture.flags.module ?? this.captures.textOf(capture).replace(/["'`]/g, "");
    return { kind: "module", ...this.place(written, capture.startUtf16) };
  }

  private compound(capture: Capture): Expression {
    const [callee, indexed] = [beside(capture, "callee"), beside(capture, "indexed")];
    if (callee) return this.call(capture, callee);
    const same = this.optionsOf(capture);
    if (same.length > 0) {
      const options = same.map((part) => this.of(part));
      return this.taken(
        options.length === 1 && options[0] ? options[0] : { kind: "either", options },
        capture.flags,
        capture,
      );
    }
    const { language } = this;
    const items = this.listedIn(capture).map((item) => this.of(item));
    if (indexed)
      return { kind: "index", of: this.of(indexed), items, language, isGeneric: hasFlag(capture, "generic") };
    const { library } = capture.flags;
    if (library === "list")
      return {
        kind: "library",
        name: library,
        items: [items.length > 0 ? { kind: "either", options: items } : UNKNOWN_EXPRESSION],
        language,
      };
    return { kind: "library", name: library ?? "tuple", items, language };
  }

  private call(capture: Capture, callee: Capture): CallExpression {
    const [of, generics] = [this.of(callee), this.partsOf(capture, "items", "").map((item) => this.of(item))];
    const call: CallExpression = {
      kind: "call",
      language: this.language,
      of: generics.length > 0 ? { kind: "index", of, items: generics, language: this.language, isGeneric: true } : of,
      isNew: capture.flags.new !== undefined,
      isTag: hasFlag(capture, "tag"),
      arguments: this.argumentsOf(capture).map(({ spot, keyword, isSpread }) => {
        return { value: this.of(spot), keyword: keyword && this.captures.textOf(keyword), isSpread };
      }),
    };
    const named = call.of.kind === "index" ? call.of.of : call.of;
    if (isReference(named)) named.call = call;
    return call;
  }

  /** A function or a type that is written in place, or a word that the grammar takes for no name, such as `this`. */
  private uncaptured(extent: Extent): Expression {
    const scope = this.scopes.exactly(extent);
    if (scope && scope.kind !== "scope") return { kind: "scope", scope };
    const { startUtf16, endUtf16 } = extent;
    const text = endUtf16 - startUtf16 > MAX_WORD_CHARACTERS ? "" : this.captures.text.slice(startUtf16, endUtf16);
    return WORD.test(text) ? this.name(extent, text) : UNKNOWN_EXPRESSION;
  }

  private place(name: string, offsetUtf16: number) {
    return {
      name,
      scope: this.scopes.at(offsetUtf16),
      offsetUtf16,
      space: this.spaces.get(offsetUtf16),
      call: undefined,
      suffix: this.suffixes.get(offsetUtf16),
    };
  }

  /** The children of a match's `list` capture, less what is called or indexed, and its `single` captures. */
  private partsOf(whole: Capture, list: string, single: string): Spot[] {
    const head = beside(whole, "indexed") ?? beside(whole, "callee");
    return whole.siblings.flatMap((part) =>
      part.name === list ? listedIn(part, this.captures.text, head) : part.name === single ? part : [],
    );
  }
}
