import { callOf, inner, lastName, propertyName, userOf } from "../analysis/expressions";
import { memoized } from "../analysis/memoized";
import { readsOf } from "../analysis/properties";
import { perScript, type Script } from "../analysis/script";
import { ancestors, contains, enclosingFunction, type FunctionNode, is, isCall, type Node } from "../analysis/tree";
import { constantValue, outsideName } from "../analysis/values";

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

const MAX_USES = 200;

/** The uses of a function, then those of the functions that use it, and so on, nearest first. */
export function usesLeadingTo(script: Script, start: Node): Node[] {
  const uses = new Set([start]);
  const seen = new Set<Node>();
  for (const use of uses) {
    const fn = enclosingFunction(use);
    if (!fn || seen.has(fn)) continue;
    seen.add(fn);
    for (const next of usesOf(script, fn).slice(0, Math.max(0, MAX_USES - uses.size))) uses.add(next);
  }
  return [...uses];
}

/** Whether the file has code that would notice if a throw at this place became a rejection. */
export function watchesForThrows(script: Script, place: Node): boolean {
  return hasGuardedCallback(script) || usesLeadingTo(script, place).some(isWatched);
}

const isWatched = memoized((use: Node) => {
  const asserts = ancestors(use).some((node) => isCall(node) && /throw|^expect$/i.test(lastName(node.callee) ?? ""));
  return asserts || (isInTry(use) && !is(userOf(callOf(use) ?? use), "AwaitExpression"));
});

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
