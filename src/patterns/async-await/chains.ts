import { outer, returnedValues, userOf } from "../analysis/expressions";
import { declaredNames } from "../analysis/identifiers";
import type { Script } from "../analysis/script";
import {
  ancestors,
  contains,
  enclosingFunction,
  endOf,
  type FunctionNode,
  is,
  type Node,
  parentOf,
  startOf,
} from "../analysis/tree";
import type { RewriteSite } from "../pattern";
import { isInTry, watchesForThrows } from "./callers";
import type { Chain } from "./chain";
import { ChainWriter, declaring, handlerOf, type Outlet } from "./chain-writer";
import { asyncObstacle, markAsync, resultObstacle } from "./host";
import { type Claims, Names } from "./inlining";
import { Layout } from "./layout";
import { linksObstacle } from "./links";
import { isNativePromise, mayBeForeign } from "./promises";
import { startsOutsideTry, type ThrowCheck, throwCheckOf } from "./throws";
import { dependsOnOutside, rivalOf } from "./timing";

/** The statement, or the arrow's body, that consists of a chain. */
interface Place {
  node: Node;
  host: FunctionNode | undefined;
  isAwaited: boolean;
  isReturned: boolean;
}

/** Rewrites a chain that is returned or awaited. `end` is its last call. */
export function chainSite(script: Script, end: Node, chain: Chain, claims: Claims): RewriteSite {
  const place = placeOf(end);
  if (!place) return skipChain(end, "its promise is stored, passed on or part of a larger expression");
  const { node, host } = place;
  const check = throwCheckOf(script, !watchesForThrows(script, node));
  const reason =
    linksObstacle(script, chain.links, place.isReturned, place.isAwaited) ??
    lossObstacle(script, node, chain, end) ??
    placeObstacle(script, place, end) ??
    (host && !host.async ? hostObstacle(script, host, check) : undefined) ??
    promiseObstacle(script, place, chain);
  if (reason) return skipChain(end, reason);
  const names = new Names(
    script,
    host ?? script.program,
    chain.links.flatMap((link) => handlerOf(link) ?? []),
    claims,
  );
  if (names.clash) return skipChain(end, `a handler's \`${names.clash}\` would clash with another`);

  const layout = new Layout(script, node, names.renames);
  const writer = new ChainWriter(script, layout, names);
  const body = layout.replace((indent) =>
    writer.write(chain, outletOf(script, layout, place, indent), indent, startsOutsideTry(script, chain)),
  );
  return { node: end, splices: [...(host ? markAsync(script, host) : []), body] };
}

export function skipChain(end: Node, reason: string): RewriteSite {
  return { node: end, reason: `the chain stays because ${reason}` };
}

/** What stands around the chain in `statement` and would have no place among the new statements. */
export function lossObstacle(script: Script, statement: Node, { head }: Chain, end: Node): string | undefined {
  if (script.hasComment(startOf(statement), startOf(head)) || script.hasComment(endOf(end), endOf(statement))) {
    return "a comment around it would be lost";
  }
  const isAsserted = [...ancestors(head, statement), statement].some((it) => it.type.startsWith("TS"));
  return isAsserted ? "a type assertion around it would be lost" : undefined;
}

function placeOf(end: Node): Place | undefined {
  const waiter = userOf(end);
  const isAwaited = is(waiter, "AwaitExpression");
  const value = outer(isAwaited ? waiter : end);
  const [user, above, list] = ancestors(value);
  const host = enclosingFunction(value);
  if (is(user, "ArrowFunctionExpression")) return { node: value, host, isAwaited, isReturned: true };
  if (is(user, "ReturnStatement") && host) return { node: user, host, isAwaited, isReturned: true };
  const isDeclaration =
    is(above, "VariableDeclaration") && above.declarations.length === 1 && /^(?:const|let)$/.test(above.kind);
  const node = is(user, "ExpressionStatement")
    ? user
    : isDeclaration && is(list, "BlockStatement", "Program")
      ? above
      : undefined;
  return node && isAwaited ? { node, host, isAwaited, isReturned: false } : undefined;
}

function placeObstacle(script: Script, { node, host, isAwaited, isReturned }: Place, end: Node) {
  const declared = is(node, "VariableDeclaration") ? declaredNames(node.declarations[0]?.id) : [];
  if (declared.some((name) => script.scopes.bindingOf(name)?.references.some((use) => contains(end, use)))) {
    return "a handler uses the variable that it initialises";
  }
  if (host?.generator) return "it is in a generator";
  if (!isReturned || isAwaited) return undefined;
  if (isInTry(node)) return "the `try` around it would start to see its failures";
  const closesFirst = ancestors(node, host).some((it) => is(it, "ForOfStatement") || declaresResource(it));
  return closesFirst ? "a loop or a resource around it would be closed later" : undefined;
}

function declaresResource(node: Node): boolean {
  return (
    is(node, "BlockStatement") && node.body.some((it) => is(it, "VariableDeclaration") && it.kind.includes("using"))
  );
}

function hostObstacle(script: Script, host: FunctionNode, check: ThrowCheck): string | undefined {
  const reason = asyncObstacle(script, host) ?? resultObstacle(script, host);
  return reason ?? (check.bodyMayThrow(host, true) ? "its function may throw before it returns a promise" : undefined);
}

function promiseObstacle(script: Script, { node, host }: Place, { head, links }: Chain): string | undefined {
  if (!isNativePromise(script, head)) {
    // Schema builders and argument parsers have a `catch` too.
    const isPromiseLike = links.some((it) => it.method === "then") || host?.async || host?.returnType;
    if (!isPromiseLike || mayBeForeign(script, head)) return "it may not start from a native promise";
  }
  const [only, second] = links;
  const isOneStep = only && !second && only.method !== "finally" && !handlerOf(only)?.async;
  const keepsTiming = isOneStep && host && !host.async && returnedValues(host).length === 1;
  const rival = keepsTiming || dependsOnOutside(script, head) ? undefined : rivalOf(script, node);
  return rival === undefined ? undefined : `it could overtake the promise started on line ${rival}`;
}

function outletOf(
  script: Script,
  layout: Layout,
  { node, host, isAwaited, isReturned }: Place,
  indent: string,
): Outlet {
  const block = parentOf(node);
  const isLast = block === host || (is(block, "BlockStatement") && block === host?.body && block.body.at(-1) === node);
  if (isReturned) return { kind: "return", awaited: isAwaited, isLast };
  if (!is(node, "VariableDeclaration") || !node.declarations[0]) return { kind: "discard" };
  return { ...declaring(script, layout, node.declarations[0].id, indent), keyword: node.kind };
}
