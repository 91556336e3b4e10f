import { beside, outermostFirst } from "./captures";
import type { FactReader } from "./declarations";
import { closest, type Expression, hasFlag, hasMembers, type Parameter } from "./facts";

/** Gives each function its parameters. This comes before the variables, which take their values from it. */
export function readParameters({ captures, scopes, contexts }: FactReader): Map<number, Parameter> {
  const byStart = new Map<number, Parameter>();
  const receivers = new Set<number>();
  for (const self of captures.all("self")) {
    const scope = scopes.around(self);
    if (!scope.parent || !hasMembers(scope.parent)) continue;
    scope.flags = { ...scope.flags, takesSelf: null };
    receivers.add(self.startUtf16);
  }
  const byKey = Map.groupBy(captures.all("parameter").toSorted(outermostFirst), ({ key }) => key);
  for (const all of byKey.values()) {
    const [first] = all;
    if (!first || receivers.has(first.startUtf16)) continue;
    const scope = scopes.around(first);
    const targets = all.flatMap(
      (capture) => beside(capture, "target") ?? beside(capture, "local") ?? beside(capture, "variable") ?? [],
    );
    const target = targets[0] ?? first;
    const parameter = { type: contexts.typeOf(target), flags: Object.assign({}, ...all.map(({ flags }) => flags)) };
    scope.parameters ??= [];
    const position = scope.parameters.push(parameter) - 1;
    if (!hasFlag(parameter, "rest")) contexts.inherit(target, () => ({ kind: "parameter", scope, position }));
    byStart.set(target.startUtf16, parameter);
  }
  return byStart;
}

/** Gives each scope its type parameters, bases, result and owner, and each entity the flags that mark it. */
export function readSignatures({ captures, scopes, expressions, contexts, declared }: FactReader): void {
  for (const generic of [...captures.all("generic"), ...captures.all("generic.use")].sort(outermostFirst)) {
    scopes.at(generic.startUtf16).generics.push(expressions.name(generic, captures.textOf(generic)));
  }
  for (const fallback of captures.all("fallback")) {
    const entity = declared.get(beside(fallback, "generic")?.startUtf16 ?? -1);
    if (entity) entity.fallback = expressions.of(fallback);
  }
  for (const base of captures.all("base").toSorted(outermostFirst)) {
    const type = beside(base, "class");
    const scope = (type && scopes.exactly(type)) ?? closest(scopes.around(base), hasMembers);
    scope?.bases.push(expressions.of(base));
    if (scope) scope.basesEndUtf16 = base.endUtf16;
  }
  for (const result of captures.all("result")) {
    const scope = scopes.around(result);
    scope.result ??= expressions.taken(expressions.of(result), result.flags, result);
  }
  for (const name of ["return", "yield"]) {
    for (const returned of captures.all(name)) {
      const value = expressions.of(returned);
      const result: Expression =
        name === "return" ? value : { kind: "library", name: "list", items: [value], language: expressions.language };
      const scope = closest(scopes.around(returned), ({ kind }) => kind === "function");
      scope?.returns.push(result);
      if (scope && name === "yield") scope.flags = { ...scope.flags, yields: null };
    }
  }
  for (const owner of captures.all("owner")) {
    const whole = beside(owner, "function") ?? beside(owner, "extension");
    const scope = (whole && scopes.exactly(whole)) ?? scopes.around(owner);
    const entity = declared.get(
      (beside(owner, "name") ?? beside(owner, "marked") ?? beside(owner, "local"))?.startUtf16 ?? -1,
    );
    if (entity) entity.owner = expressions.of(owner);
    if (!beside(owner, "marked")) scope.owner ??= expressions.of(owner);
  }
  for (const whole of [...captures.all("function"), ...captures.all("object")]) {
    const scope = scopes.exactly(whole);
    if (scope) scope.expected ??= contexts.of(whole);
  }
  for (const whole of captures.all("expression")) {
    const call = beside(whole, "callee") && expressions.of(whole);
    if (call?.kind === "call" && call.arguments.some(({ value }) => value.kind === "scope"))
      call.expected = contexts.of(whole);
  }
  for (const { startUtf16, flags } of captures.all("marked")) {
    const entity = declared.get(startUtf16);
    if (entity) entity.flags = { ...entity.flags, ...flags };
  }
  for (const scope of scopes.facts.scopes) {
    if (hasFlag(scope, "variant") && scope.parent) scope.bases.push({ kind: "scope", scope: scope.parent });
  }
}
