import { userOf } from "../analysis/expressions";
import type { Script } from "../analysis/script";
import { enclosingFunction, is, type Node, parentOf } from "../analysis/tree";
import type { RewriteSite } from "../pattern";
import { watchesForThrows } from "./callers";
import type { Chain } from "./chain";
import { ChainWriter, handlerOf, type Outlet } from "./chain-writer";
import { lossObstacle, skipChain } from "./chains";
import { type Claims, Names } from "./inlining";
import { Layout } from "./layout";
import { linksObstacle } from "./links";
import { mayBeNarrowed } from "./narrowing";
import { isNativePromise, mayBeForeign } from "./promises";
import { startsOutsideTry, throwCheckOf } from "./throws";
import { dependsOnOutside, runsAlone } from "./timing";
import { hostFor, inOwnFunction, unawaitedSplices } from "./unawaited";

/** The statement that consists of a chain, perhaps after `void`. `end` is the chain's last call. */
export function statementOf(end: Node): Node | undefined {
  const user = userOf(end);
  const statement = is(user, "UnaryExpression") && user.operator === "void" ? parentOf(user) : user;
  return is(statement, "ExpressionStatement") ? statement : undefined;
}

/** Rewrites a chain that nothing waits for. */
export function unawaitedChainSite(
  script: Script,
  statement: Node,
  end: Node,
  chain: Chain,
  claims: Claims,
): RewriteSite {
  const { head, links } = chain;
  const check = throwCheckOf(script, !watchesForThrows(script, statement));
  const reason =
    worthObstacle(chain) ??
    linksObstacle(script, links, true, true) ??
    lossObstacle(script, statement, chain, end) ??
    promiseObstacle(script, chain, end);
  if (reason) return skipChain(end, reason);
  const mayThrow = check.mayThrow(head, true) || startsOutsideTry(script, chain);
  const host = mayThrow ? undefined : hostFor(script, statement, check);
  const handlers = links.flatMap((link) => handlerOf(link) ?? []);
  const names = new Names(script, host ?? statement, handlers, claims);
  if (names.clash) return skipChain(end, `a handler's \`${names.clash}\` would clash with another`);

  // Nothing reads the chain's value, so it is returned only for the sake of a handler that returns early.
  const returnsEarly = linksObstacle(script, links, false, true) !== undefined;
  const outlet: Outlet = returnsEarly
    ? { kind: "return", awaited: false, isLast: true }
    : { kind: "discard", isLast: true };
  const layout = new Layout(script, statement, names.renames);
  const writer = new ChainWriter(script, layout, names);
  if (host || !(mayThrow || mayBeNarrowed(script, head))) {
    const write = (indent: string) => writer.write(chain, outlet, indent, false);
    return { node: end, splices: unawaitedSplices(script, layout, host, write) };
  }
  // Left where it stands, the head throws as it did and keeps its types.
  const promise = new Names(script, enclosingFunction(statement) ?? script.program, [], claims).fresh("promise");
  const body = layout.replace((indent) => [
    `${indent}const ${promise} = ${layout.copy(head, indent)}${layout.end}`,
    ...inOwnFunction(layout, indent, (deeper) => writer.links(() => promise, links, outlet, deeper)),
  ]);
  return { node: end, splices: [body] };
}

/** `main().catch(report)` is how async code is set going, and would only grow. */
function worthObstacle({ links }: Chain): string | undefined {
  const hasSteps = links.some((link) => link.method === "then" && handlerOf(link));
  return hasSteps ? undefined : "nothing waits for it, and it has no `then` handler written in place";
}

/** One `then` runs in the very microtask that `await` does. Later links may run sooner. */
function promiseObstacle(script: Script, { head, links }: Chain, end: Node): string | undefined {
  if (!isNativePromise(script, head) && mayBeForeign(script, head)) return "it may not start from a native promise";
  const keepsOrder = links.length === 1 || dependsOnOutside(script, head) || runsAlone(script, end);
  return keepsOrder ? undefined : "nothing waits for it, so it could overtake other promises";
}
