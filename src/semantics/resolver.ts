// The one answer to what a name means. Scopes and imports lead to declarations, and what is written of types leads from
// a receiver to its members. What cannot be told stays open, and is never guessed.

import { argumentType, calleesOf, callResult, functionsOf, isStaticName, parameterType, partOf } from "./calls";
import type { Catalog } from "./catalog";
import { moduleMeant } from "./exports";
import {
  type Expression,
  hasFlag,
  isReference,
  type LexicalScope,
  type MemberReference,
  type Reference,
} from "./facts/facts";
import { resultOf, withArguments } from "./generics";
import { hasRole, instantiated, isCollection, keyedBy, libraryValue } from "./library";
import { lineageOf } from "./lineage";
import { lookUp, selfAt } from "./lookup";
import {
  type DefinedValue,
  definedValue,
  type Evaluator,
  type Meaning,
  mayMean,
  merged,
  standsFor,
  substituted,
  UNKNOWN,
  type Value,
  type WantedName,
} from "./meaning";
import { memberOf } from "./members";
import { fittingOverloads } from "./overloads";
import { typesLeftByLiteral, typesLeftByTests } from "./unions";
import { narrowedValues, reaching, valuesOfReferent } from "./variables";

/** How many steps one answer may wait on, and how many values it may have. */
const MAX_DEPTH = 250;
const MAX_VALUES = 48;

const UNDER_WAY: Meaning = { referents: [], others: [] };

export class Resolver implements Evaluator {
  private readonly meanings = new Map<Reference, Meaning>();
  private readonly values = new Map<Expression, Value[]>();
  private readonly lineages = new Map<LexicalScope, Value[]>();
  private depth = 0;

  constructor(readonly catalog: Catalog) {}

  meaningOf(reference: Reference): Meaning {
    return this.once(this.meanings, reference, UNDER_WAY, mayMean("any"), () =>
      this.chosen(this.resolve(reference), reference),
    );
  }

  valuesOf(expression: Expression | undefined): Value[] {
    if (!expression) return UNKNOWN;
    return this.once(this.values, expression, [], UNKNOWN, () => {
      const values = distinct(this.evaluate(expression));
      return values.length > MAX_VALUES ? UNKNOWN : values;
    });
  }

  lineageOf(value: DefinedValue): Value[] {
    const { scope, bindings } = value;
    const alone = [definedValue(scope)];
    const [, ...ancestors] = this.once(this.lineages, scope, alone, [...alone, ...UNKNOWN], () =>
      lineageOf(this, scope),
    );
    return [value, ...substituted(ancestors, bindings)];
  }

  memberOf(owners: readonly Value[], wanted: WantedName): Meaning {
    if (this.depth > MAX_DEPTH) return mayMean("any");
    this.depth++;
    const meaning = memberOf(this, owners, wanted);
    this.depth--;
    return meaning;
  }

  valuesMeant({ referents, others }: Meaning): Value[] {
    return [...referents.flatMap((referent) => valuesOfReferent(this, referent)), ...others];
  }

  /** Works an answer out once. While that is under way, what leads back to it gets `meanwhile`. */
  private once<Key, Answer>(
    known: Map<Key, Answer>,
    key: Key,
    meanwhile: Answer,
    tooDeep: Answer,
    work: () => Answer,
  ): Answer {
    let answer = known.get(key);
    if (answer) return answer;
    if (this.depth > MAX_DEPTH) return tooDeep;
    known.set(key, meanwhile);
    this.depth++;
    answer = work();
    this.depth--;
    known.set(key, answer);
    return answer;
  }

  private resolve(reference: Reference): Meaning {
    const { suffix } = reference;
    const inFull = suffix && this.resolve({ ...reference, name: reference.name + suffix, suffix: undefined });
    if (inFull && inFull.referents.length > 0) return inFull;
    if (reference.kind === "name") return lookUp(this, reference);
    if (reference.kind === "module") return moduleMeant(this, reference);
    if (reference.form === "keyword") return this.keyword(reference);
    if (reference.form === "key") return this.key(reference);
    const member = this.memberOf(this.valuesOf(reference.of), reference);
    const name = member.referents.length === 0 && reference.orName && this.meaningOf(reference.orName);
    return name && name.referents.length > 0 ? name : member;
  }

  /** Narrows overloads down to those that fit the call. */
  private chosen(meaning: Meaning, { call, scope }: Reference): Meaning {
    const { hasOverloads, hasExtensions } = scope.facts.language.scoping;
    const areFunctions = meaning.referents.every(({ entity }) => entity.kind === "function");
    if (!(hasOverloads || hasExtensions) || meaning.referents.length < 2 || !areFunctions) return meaning;
    const referents = call
      ? fittingOverloads(this, meaning.referents, ({ entity }) => entity.body, call)
      : meaning.referents;
    return { ...meaning, referents, isChoice: referents.length > 1 };
  }

  private key(key: MemberReference): Meaning {
    const { language } = key.scope.facts;
    const owners = typesLeftByLiteral(this, key.scope, this.valuesOf(key.of));
    const member = this.memberOf(
      owners.filter(
        (owner) =>
          owner.kind === "defined" ||
          owner.kind === "module" ||
          (owner.kind === "library" && !isCollection(language, owner)),
      ),
      key,
    );
    if (member.referents.length > 0) return { referents: member.referents, others: [] };
    const isUntold = owners.length === 0 || owners.some(({ kind }) => kind === "unknown" || kind === "generic");
    const isMap = owners.some((owner) =>
      (owner.kind === "defined" ? this.lineageOf(owner) : [owner]).some(
        (it) => it.kind === "library" && isCollection(language, it),
      ),
    );
    if (isMap)
      return {
        referents: (key.orName ? this.meaningOf(key.orName) : this.memberOf(owners.flatMap(keyedBy), key)).referents,
        others: partOf(this, owners, "element", language),
      };
    if (key.orName && isUntold) return mayMean("any");
    // A key that the project's own type lacks shows that the type was not followed rightly.
    const isForeign = !isUntold && owners.every(({ kind }) => kind === "library") && !member.open;
    if (isForeign) return standsFor({ kind: "library", name: "foreign", items: [] });
    const isAttribute = key.of.kind === "argument" && key.of.call.isTag;
    return mayMean(language.scoping.structural === "also" && !isAttribute ? "literal" : "member");
  }

  /** A keyword names a parameter or, in a type that spells out no constructor, a field. */
  private keyword(keyword: MemberReference): Meaning {
    const call = keyword.of;
    if (call.kind !== "call") return mayMean("data");
    const callees = calleesOf(this, call);
    const parameters = callees.flatMap(
      ({ scope }) => scope.parameters?.flatMap(({ entity }) => (entity?.name === keyword.name ? { entity } : [])) ?? [],
    );
    if (parameters.length > 0) return { referents: parameters, others: [] };
    // What takes any keyword may pass it on, set a field by it, or do neither.
    if (callees.some(({ scope }) => scope.parameters?.some((it) => hasFlag(it, "keywords")))) return mayMean("data");
    const { language } = keyword.scope.facts;
    const wanted = { name: keyword.name, scope: keyword.scope };
    return merged(
      this.valuesOf(call.of).map((callee) => {
        const copied =
          callee.kind === "library" && hasRole(language, callee.name, "same")
            ? (callee.subject ?? this.valuesOf(call.arguments[0]?.value))
            : undefined;
        if (callee.kind === "library" && !copied) return this.keywordPassedOn(keyword, call);
        if (callee.kind === "defined" && callee.scope.kind === "function") return standsFor();
        const { referents } =
          callee.kind === "defined" || copied ? this.memberOf(copied ?? [callee], wanted) : standsFor();
        return referents.length > 0 ? { referents, others: [] } : mayMean("data");
      }),
    );
  }

  /** A library that is handed a function first, as `partial` is, may hand it the keywords too. */
  private keywordPassedOn(
    { name }: MemberReference,
    { arguments: [first] }: Extract<Expression, { kind: "call" }>,
  ): Meaning {
    const takesIt = (value: Value) =>
      value.kind === "defined" && value.scope.kind === "function" && value.scope.entities.has(name);
    return first && isReference(first.value) && this.valuesOf(first.value).some(takesIt)
      ? mayMean("data")
      : standsFor();
  }

  private evaluate(expression: Expression): Value[] {
    if (isReference(expression)) return this.referenced(expression);
    switch (expression.kind) {
      case "unknown":
        return UNKNOWN;
      case "scope":
        return [definedValue(expression.scope)];
      case "either":
        return expression.options.flatMap((option) => this.valuesOf(option));
      case "library":
        return [
          libraryValue(
            expression.language,
            expression.name,
            expression.items.map((item) => this.orUnknown(item)),
          ),
        ];
      case "call":
        return callResult(this, expression);
      case "index":
        return this.indexed(expression);
      case "take":
        return partOf(this, this.valuesOf(expression.of), expression.part, expression.language);
      case "item":
        return this.valuesOf(expression.of).flatMap((whole) => {
          const isFixed =
            whole.kind === "library" &&
            (whole.name === "entry" || /^tuple$/i.test(whole.name)) &&
            whole.items.length > 1;
          return isFixed
            ? (whole.items[expression.position] ?? UNKNOWN)
            : partOf(this, [whole], "element", expression.language);
        });
      case "argument":
        return argumentType(this, expression.call, expression.position);
      case "parameter":
        return parameterType(this, expression.scope, expression.position);
      case "result": {
        const { result, expected, facts } = expression.scope;
        if (result) return partOf(this, this.valuesOf(result), "awaited", facts.language);
        const signatures = expected ? this.valuesOf(expected).flatMap((value) => functionsOf(this, value)) : [];
        return signatures.flatMap(({ scope, bindings }) => (scope.result ? resultOf(this, scope, bindings) : UNKNOWN));
      }
    }
  }

  private orUnknown(expression: Expression): Value[] {
    const values = this.valuesOf(expression);
    return values.length > 0 ? values : UNKNOWN;
  }

  private referenced(reference: Reference): Value[] {
    const narrowed = narrowedValues(this, reference);
    if (narrowed) return narrowed;
    if (reference.kind === "member" && reference.form === "lookup")
      return this.lookedUp(this.valuesOf(reference.of), reference);
    const meaning = this.meaningOf(reference);
    if (reference.kind === "member" && reference.form === "key" && meaning.others.length > 0) return meaning.others;
    const values =
      reference.kind === "name"
        ? typesLeftByTests(this, reference, this.valuesMeant(reaching(meaning, reference)))
        : this.valuesMeant(meaning);
    return values.flatMap((value) => {
      if (value.kind === "library") {
        const { language } = reference.scope.facts;
        if (hasRole(language, value.name, "self")) return selfAt(this, reference.scope);
        return !reference.call && hasRole(language, value.name, "unknown") ? UNKNOWN : value;
      }
      const lacksArguments =
        reference.space === "type" &&
        value.kind === "defined" &&
        value.scope.generics.length > 0 &&
        value.bindings.size === 0;
      return lacksArguments ? withArguments(this, value, []) : value;
    });
  }

  /** The type of a member. For a type parameter's, that has to wait for the parameter's value. */
  private lookedUp(owners: readonly Value[], member: MemberReference): Value[] {
    return owners.flatMap((owner) => {
      if (owner.kind !== "generic") return this.valuesMeant(this.memberOf([owner], member));
      return { ...owner, project: (bound: Value[]) => this.lookedUp(owner.project?.(bound) ?? bound, member) };
    });
  }

  /** `a[b]` or `A<B>`: an element, or a generic type or function with its arguments. */
  private indexed({ of, items, language, isGeneric }: Extract<Expression, { kind: "index" }>): Value[] {
    if (!isGeneric && !isStaticName(this, of)) return partOf(this, this.valuesOf(of), "element", language);
    // A string among type arguments is a type in quotes.
    const given = items.map((item) =>
      item.kind === "library" && item.name === "plain" ? UNKNOWN : this.orUnknown(item),
    );
    const aliases = isReference(of)
      ? this.meaningOf(of).referents.flatMap(({ entity: { body } }) => (body?.kind === "typealias" ? body : []))
      : [];
    if (aliases.length > 0)
      return aliases.flatMap((alias) =>
        resultOf(this, alias, withArguments(this, definedValue(alias), given).bindings),
      );
    return this.valuesOf(of).flatMap((value) => {
      if (value.kind === "library") return instantiated(language, value, given);
      return value.kind === "defined" ? withArguments(this, value, given) : UNKNOWN;
    });
  }
}

function distinct(values: Value[]): Value[] {
  if (values.length < 2) return values;
  const keys = values.map((value, at) => {
    if (value.kind === "defined")
      return value.bindings.size > 0 ? at : `${value.scope.facts.path}:${value.scope.startUtf16}`;
    if (value.kind === "library") return value.items.length > 0 || value.receiver ? at : value.name;
    return value.kind === "unknown" && !value.entity && !value.mayBeModule ? "?" : at;
  });
  return values.filter((_, at) => keys.indexOf(keys[at] ?? at) === at);
}
