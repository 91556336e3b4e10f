import { callOf, inner, lastName, propertyName, rootOf, userOf } from "../analysis/expressions";
import { readsOf } from "../analysis/properties";
import { perScript, type Script } from "../analysis/script";
import * as tree from "../analysis/tree";
import { ancestors, contains, enclosingFunction, type FunctionNode, is, isCall, type Node } from "../analysis/tree";
import { constantValue, outsideName } from "../analysis/values";
import { endsChain } from "./chain";
import { isNativePromise } from "./promises";

/** The places in the file that name a function, or the function itself where it is passed on without a name. */
export function usesOf(script: Script, fn: FunctionNode): readonly Node[] {
  const holder = is(fn, "FunctionExpression", "ArrowFunctionExpression") ? userOf(fn) : fn;
  const target = is(holder, "AssignmentExpression")
    ? holder.left
    : is(holder, "VariableDeclarator", "FunctionDeclaration")
      ? holder.id
      : holder;
  const property = propertyName(target ?? undefined);
  return script.scopes.bindingOf(target)?.references ?? (property === undefined ? [fn] : readsOf(script, property));
}

const MAX_CALLERS = 100;

/** The uses of a function, then those of the functions that use it, and so on, nearest first. */
function usesLeadingTo(script: Script, start: Node): Node[] {
  const uses = new Set([start]);
  const seen = new Set<Node>();
  for (const use of uses) {
    const fn = enclosingFunction(use);
    if (!fn || seen.has(fn) || seen.size >= MAX_CALLERS) continue;
    seen.add(fn);
    for (const next of usesOf(script, fn)) uses.add(next);
  }
  return [...uses];
}

/** Whether the file has code that would notice if a throw at this place became a rejection. */
export function watchesForThrows(script: Script, place: Node): boolean {
  return (
    hasGuardedCallback(script) ||
    usesLeadingTo(script, place).some((use) => {
      const asserts = ancestors(use).some(
        (node) => isCall(node) && /throw|^expect$/i.test(lastName(node.callee) ?? ""),
      );
      return asserts || (isInTry(use) && !is(userOf(callOf(use) ?? use), "AwaitExpression"));
    })
  );
}

export function isInTry(node: Node): boolean {
  return ancestors(node, enclosingFunction(node)).some(
    (it) =>
      is(it, "TryStatement") &&
      !(it.finalizer && contains(it.finalizer, node)) &&
      (!!it.finalizer || contains(it.block, node)),
  );
}

/** Whether some `try` calls a function that it was handed, which could be any. */
const hasGuardedCallback = perScript((script) =>
  script.all("CallExpression").some(({ callee }) => {
    const binding = script.scopes.bindingOf(inner(callee));
    return !!binding && !constantValue(binding) && !outsideName(script, callee) && isInTry(callee);
  }),
);

/**
 * The line of a promise that the file starts side by side with the one made at this place. `await` takes fewer
 * microtasks than a chain, which could change the order in which the two finish.
 */
export function rivalOf(script: Script, place: Node): number | undefined {
  for (const use of usesLeadingTo(script, place)) {
    const starts = promiseStarts(script).get(enclosingFunction(use)) ?? [];
    const loose = starts.filter((start) => !isWaitedFor(start));
    const rival = loose.find((start) => starts.length > 1 || isRepeated(start)) ?? starts.find(isMapped);
    if (rival) return script.lineOf(rival);
  }
  return undefined;
}

/** Whether a promise is settled by the world outside, so that a few microtasks make no difference. */
export function dependsOnOutside(script: Script, head: Node): boolean {
  const root = rootOf(head);
  if (!isCall(root)) return is(root, "ImportExpression");
  const name = outsideName(script, root.callee);
  return name === ""
    ? isCall(rootOf(root.callee)) && dependsOnOutside(script, root.callee)
    : !name.startsWith("Promise");
}

/** The expressions that set promise work going, by the function that they stand in. */
const promiseStarts = perScript((script) => {
  const starts = script.all("CallExpression").filter((call) => {
    const name = outsideName(script, call.callee);
    if (endsChain(call) || name === "queueMicrotask" || name === "process.nextTick") return true;
    const isChained = /^(?:then|catch|finally)$/.test(propertyName(userOf(call)) ?? "");
    return !isChained && name === "" && isNativePromise(script, call);
  });
  return Map.groupBy(starts, enclosingFunction);
});

function isWaitedFor(start: Node): boolean {
  return is(userOf(start), "AwaitExpression", "ReturnStatement", "ArrowFunctionExpression");
}

function isRepeated(start: Node): boolean {
  const fn = enclosingFunction(start);
  return (
    ancestors(start, fn).some(tree.isLoop) ||
    isMapped(start) ||
    (!!fn && !fn.async && !callOf(fn) && !tree.isCall(userOf(fn)))
  );
}

/** Whether it runs once for each item of a list, with no wait in between. */
function isMapped(start: Node): boolean {
  const fn = enclosingFunction(start);
  const taker = fn && userOf(fn);
  return isCall(taker) && /^(?:map|flatMap|forEach|from)$/.test(lastName(taker.callee) ?? "");
}
