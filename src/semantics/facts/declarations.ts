import { beside, type Capture, type Captures, innermostOf, outermostFirst } from "./captures";
import type { Contexts } from "./contexts";
import type { Expressions } from "./expressions";
import {
  closest,
  type Entity,
  type Expression,
  type Extent,
  hasFlag,
  hasMembers,
  type LexicalScope,
  SCOPE_KINDS,
} from "./facts";
import type { ScopeTree } from "./scope-tree";

/** What the steps of reading one file share. */
export interface FactReader {
  captures: Captures;
  scopes: ScopeTree;
  expressions: Expressions;
  contexts: Contexts;
  /** By the offset of its name. */
  declared: Map<number, Entity>;
}

/** Declares the functions and types, which have scopes of their own. */
export function declareNamed({ captures, scopes, declared }: FactReader): void {
  for (const name of captures.all("name")) {
    const whole = name.siblings.find((capture) => SCOPE_KINDS.some((kind) => kind === capture.name));
    const body = whole && scopes.exactly(whole);
    if (!body?.parent || body.entity || declared.has(name.startUtf16)) continue;
    const kind = body.kind === "function" || body.kind === "namespace" ? body.kind : "type";
    const { startUtf16: offsetUtf16, flags } = name;
    body.entity = scopes.declare({
      name: flags.name ?? captures.textOf(name),
      kind,
      offsetUtf16,
      scope: body.parent,
      body,
      flags,
    });
    declared.set(offsetUtf16, body.entity);
  }
}

export function declareImports({ captures, scopes, expressions, declared }: FactReader): void {
  const matches = new Map([...captures.all("alias"), ...captures.all("imported")].map((part) => [part.match, part]));
  for (const part of matches.values()) {
    const { flags } = part;
    const [alias, imported, module] = ["alias", "imported", "module"].map((name) => beside(part, name));
    const token = alias ?? part;
    const scope = hasFlag(part, "exported") ? scopes.root : scopes.around(token);
    const source = module && expressions.of(module);
    const member = flags.imported ?? (imported && captures.textOf(imported));
    const at = { scope, offsetUtf16: (imported ?? token).startUtf16, space: "any" as const };
    const value: Expression | undefined =
      source && member !== undefined
        ? { kind: "member", of: source, name: member, ...at }
        : (source ?? (imported && expressions.of(imported)));
    const name = flags.alias ?? captures.textOf(token);
    if (!value || declared.get(token.startUtf16)?.name === name) continue;
    const entity = scopes.declare({ name, kind: "import", offsetUtf16: token.startUtf16, scope, value, flags });
    // `use cart::cart` does not start at its own name.
    const first = firstOffsetOf(value);
    entity.hiddenIn = { startUtf16: first, endUtf16: first + 1 };
    if (alias || flags.alias === undefined) declared.set(token.startUtf16, entity);
  }
  for (const wildcard of captures.all("wildcard")) scopes.around(wildcard).wildcards.push(expressions.of(wildcard));
}

function firstOffsetOf(expression: Expression): number {
  return expression.kind === "member"
    ? firstOffsetOf(expression.of)
    : expression.kind === "name"
      ? expression.offsetUtf16
      : -2;
}

export function declareVariables({ captures, scopes, contexts, declared }: FactReader): void {
  const { isStatic } = scopes.facts.language.scoping;
  const branchAt = innermostOf(captures.all("branch"));
  const loops: Extent[] = [];
  for (const loop of captures.all("loop").toSorted(outermostFirst))
    if (loop.startUtf16 >= (loops.at(-1)?.endUtf16 ?? 0)) loops.push(loop);
  const loopAt = innermostOf(loops);
  const parameterAt = innermostOf(captures.all("parameter"));
  const boundAt = innermostOf(captures.all("value").flatMap(boundTarget));
  for (const body of captures.all("body")) scopes.around(body).bodyUtf16 = body.startUtf16;
  const selves = captures.starts("self");
  const outside = new Set(
    captures.all("global").map((name) => `${scopes.at(name.startUtf16).startUtf16} ${captures.textOf(name)}`),
  );

  for (const token of ["generic", "field", "local", "variable"].flatMap((name) => captures.all(name))) {
    const { startUtf16: offsetUtf16 } = token;
    if (declared.has(offsetUtf16)) continue;
    const name = token.flags.name ?? captures.textOf(token);
    const here = scopes.at(offsetUtf16);
    if (outside.size > 0 && token.name !== "field" && outside.has(`${here.startUtf16} ${name}`)) continue;
    const scope = hasFlag(token, "exported") ? scopes.root : homeOf(token, here);
    if (selves.has(offsetUtf16) && hasFlag(here, "takesSelf")) continue;
    if (!scope) continue;
    const isParameter = (parameterAt(offsetUtf16)?.startUtf16 ?? -2) >= here.startUtf16;
    const kind =
      token.name === "generic" ? "generic" : isParameter && token.name !== "field" ? "parameter" : "variable";
    const flags = {
      ...token.flags,
      data: token.name === "variable" ? null : token.flags.data,
      typed: contexts.typeOf(token) ? null : undefined,
    };
    const value = hasFlag(token, "variant") ? { kind: "scope" as const, scope } : contexts.of(token);
    const entity = scopes.declare({
      name,
      kind,
      offsetUtf16,
      scope,
      value,
      flags,
      branch: branchAt(offsetUtf16),
      loop: loopAt(offsetUtf16),
    });
    declared.set(offsetUtf16, entity);
    if (isParameter && scope !== here) scopes.makeVisible(entity, here);
    if (value?.kind === "scope" && !hasFlag(token, "variant")) value.scope.entity ??= entity;

    const bound = boundAt(offsetUtf16)?.value;
    if (kind === "parameter" && here.bodyUtf16)
      entity.hiddenIn = { startUtf16: here.startUtf16, endUtf16: here.bodyUtf16 };
    else if (bound && hasFlag(bound, "outside"))
      entity.hiddenIn = { startUtf16: bound.startUtf16, endUtf16: bound.endUtf16 };
    else if (
      isStatic &&
      kind === "variable" &&
      !hasFlag(token, "item") &&
      (scope.kind === "scope" || scope.kind === "function")
    ) {
      entity.hiddenIn = { startUtf16: scope.startUtf16, endUtf16: Math.max(bound?.endUtf16 ?? 0, offsetUtf16) };
    }
  }
}

function homeOf(token: Capture, here: LexicalScope): LexicalScope | undefined {
  if (token.name === "field") {
    const home = closest(
      here,
      (scope) => hasMembers(scope) || (hasFlag(scope, "rebindsSelf") && scope.parent?.kind !== "class"),
    );
    return home?.kind === "class" ? home : undefined;
  }
  return hasFlag(token, "hoisted") ? closest(here, (scope) => scope.kind !== "scope") : here;
}

function boundTarget(value: Capture): (Extent & { value: Capture })[] {
  const target = value.siblings.find(({ name }) => name === "target" || name === "local" || name === "variable");
  return target ? [{ startUtf16: target.startUtf16, endUtf16: target.endUtf16, value }] : [];
}
