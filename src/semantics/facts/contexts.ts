import { remembered } from "../../base/remembered";
import { beside, type Capture, type Captures, type Spot } from "./captures";
import type { Expressions } from "./expressions";
import { closest, type Expression, type MemberReference, UNKNOWN_EXPRESSION } from "./facts";
import type { ScopeTree } from "./scope-tree";

/**
 * What its place says about a node. For a variable or a pattern, that is the value that it receives. For a literal or a
 * function, it is the type that is asked of it. Both pass down to the node's parts in the same way.
 */
export class Contexts {
  private readonly types = new Map<number, Capture>();
  private readonly values = new Map<number, Capture>();
  private readonly inherited = new Map<number, () => Expression | undefined>();
  private readonly made = new Map<number, Expression | undefined>();
  private readonly keys = new Map<number, MemberReference>();

  constructor(
    private readonly captures: Captures,
    scopes: ScopeTree,
    private readonly expressions: Expressions,
  ) {
    for (const key of captures.all("key")) {
      const entry = beside(key, "entry");
      if (entry) this.inherit(entry, () => this.keyOf(key));
    }
    const declared = new Set(
      ["local", "variable", "field", "pattern", "keyed"].flatMap((name) => [...captures.starts(name)]),
    );
    for (const target of ["target", "local", "variable", "field", "generic"].flatMap((name) => captures.all(name))) {
      const [type, value] = [beside(target, "type"), beside(target, "value")];
      if (type && !this.types.has(target.key)) this.types.set(target.key, type);
      if (!value || this.values.has(target.key)) continue;
      this.values.set(target.key, value);
      if (value.flags.take || value.flags.through) continue;
      const isAssigned = !declared.has(target.startUtf16) || target.name === "field";
      this.inherit(value, () => this.typeOf(target) ?? (isAssigned ? expressions.of(target) : undefined));
    }
    for (const pattern of captures.all("pattern")) {
      const part = beside(pattern, "part");
      if (part) this.derive(part, pattern, (of) => expressions.taken(of, pattern.flags, pattern));
      else this.spread(pattern);
    }
    for (const whole of captures.all("expression")) this.passDown(whole);
    for (const returned of captures.all("return")) {
      const scope = closest(scopes.around(returned), ({ kind }) => kind === "function");
      if (scope) this.inherit(returned, () => ({ kind: "result", scope }));
    }
  }

  of(spot: Pick<Spot, "key">): Expression | undefined {
    if (this.made.has(spot.key)) return this.made.get(spot.key);
    this.made.set(spot.key, undefined);
    const context = this.typeOf(spot) ?? this.received(spot);
    this.made.set(spot.key, context);
    return context;
  }

  typeOf({ key }: Pick<Spot, "key">): Expression | undefined {
    const type = this.types.get(key);
    return type && this.expressions.taken(this.expressions.of(type), type.flags, type);
  }

  /** The member that a key names, in a literal or a pattern. */
  keyOf(key: Capture): MemberReference {
    return remembered(this.keys, key.key, () => {
      const keyed = beside(key, "keyed") ?? key;
      // What its place asks of a tag says nothing of its attributes.
      const tag = key.flags.tag === undefined ? undefined : this.expressions.of(keyed);
      const type: Expression | undefined =
        tag?.kind === "call" ? { kind: "argument", call: tag, position: 0 } : this.of(keyed);
      const member = this.expressions.member(key, type ?? UNKNOWN_EXPRESSION);
      if (key.flags.reads !== undefined) return member;
      const orName =
        key.flags.computed === undefined ? undefined : { ...member, kind: "name" as const, form: undefined };
      return { ...member, form: "key", orName };
    });
  }

  inherit({ key }: Pick<Spot, "key">, context: () => Expression | undefined): void {
    if (!this.inherited.has(key)) this.inherited.set(key, context);
  }

  private received({ key }: Pick<Spot, "key">): Expression | undefined {
    const [value, inherited] = [this.values.get(key), this.inherited.get(key)?.()];
    const own = value && this.expressions.taken(this.expressions.of(value), value.flags, value);
    return own && inherited && value.flags.default !== undefined
      ? { kind: "either", options: [inherited, own] }
      : (own ?? inherited);
  }

  private derive(part: Spot, whole: Spot, make: (of: Expression) => Expression): void {
    if (part.key === whole.key || part.key === 0) return;
    this.inherit(part, () => {
      const of = this.of(whole);
      return of && make(of);
    });
  }

  private spread(whole: Capture): void {
    for (const [position, item] of this.expressions.listedIn(whole).entries()) {
      // The items after `*rest` or `..` are counted from the end.
      if (
        /^(?:\*|\.\.)/.test(this.captures.text.slice(item.startUtf16, item.startUtf16 + 2)) &&
        beside(whole, "pattern")
      )
        return;
      this.derive(item, whole, (of) => ({ kind: "item", of, position, language: this.expressions.language }));
    }
  }

  private passDown(whole: Capture): void {
    if (beside(whole, "callee")) {
      for (const [position, { spot }] of this.expressions.argumentsOf(whole).entries()) {
        this.inherit(spot, () => {
          const call = this.expressions.of(whole);
          return call.kind === "call" ? { kind: "argument", call, position } : undefined;
        });
      }
    } else if (!beside(whole, "indexed") && !whole.flags.take) {
      for (const part of this.expressions.optionsOf(whole)) this.derive(part, whole, (of) => of);
      this.spread(whole);
    }
  }
}
