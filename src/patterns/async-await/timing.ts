import { callOf, chainRoot, inner, lastName, propertyName, returnedValues, userOf } from "../analysis/expressions";
import { memoized, memoizedTest } from "../analysis/memoized";
import { storedUnder } from "../analysis/properties";
import { perScript, type Script } from "../analysis/script";
import {
  ancestors,
  enclosingFunction,
  is,
  isCall,
  isFunction,
  isLoop,
  isMember,
  type Node,
  type NodeOf,
} from "../analysis/tree";
import { constantValue, outsideName, sourceOfValue } from "../analysis/values";
import { usesLeadingTo, usesOf } from "./callers";
import { chainEndingAt, endsChain } from "./chain";
import { isNativePromise, localCallees } from "./promises";

/**
 * The line of a promise that the file starts side by side with the one made at this place. `await` takes fewer
 * microtasks than a chain, which could change the order in which the two finish.
 */
export function rivalOf(script: Script, place: Node): number | undefined {
  for (const use of usesLeadingTo(script, place)) {
    const rival = rivals(script).get(enclosingFunction(use));
    if (rival) return script.lineOf(rival);
  }
  return undefined;
}

/** Whether a chain runs once, and is the only promise work in the file that nothing waits for. */
export function runsAlone(script: Script, end: Node): boolean {
  const runsOnce = usesLeadingTo(script, end).every((use) => {
    const fn = enclosingFunction(use);
    const [call, another] = fn ? usesOf(script, fn) : [];
    return !ancestors(use, fn).some(isLoop) && !fn?.async && !another && (!call || !!callOf(call));
  });
  return runsOnce && unawaitedWork(script).every((start) => start === end);
}

/** Whether a promise is settled by the world outside, so that a few microtasks make no difference. */
export function dependsOnOutside(script: Script, promise: Node): boolean {
  return outsideTest(script)(promise);
}

const outsideTest = perScript((script) =>
  memoizedTest((promise: Node): boolean => {
    const first = firstPromiseOf(promise) ?? chainEndingAt(promise)?.head;
    if (first) return dependsOnOutside(script, first);
    const root = chainRoot(promise);
    if (is(root, "NewExpression")) return isSettledByCallback(script, root);
    if (!isCall(root)) return is(root, "ImportExpression");
    const name = outsideName(script, root.callee);
    if (name !== "") return !name.startsWith("Promise");
    const local = localCallees(script, root.callee);
    if (local.length > 0) return local.every((fn) => isFunction(fn) && dependsOnOutside(script, fn));
    const callee = inner(root.callee);
    return isOutsideObject(script, isMember(callee) ? callee.object : callee);
  }),
);

/** Whether another file made it. A field that the file never fills, or fills with a parameter, was handed in. */
function isOutsideObject(script: Script, object: Node): boolean {
  const isMadeOutside = (value: Node) =>
    is(value, "NewExpression")
      ? sourceOfValue(script, value.callee)?.module !== undefined
      : isCall(value) && dependsOnOutside(script, value);
  const owner = chainRoot(object);
  if (!is(owner, "ThisExpression")) return isMadeOutside(constantValue(script.scopes.bindingOf(owner)) ?? owner);
  return storedUnder(script, propertyName(object) ?? "").every(
    (value) => isMadeOutside(value) || script.scopes.bindingOf(value)?.declarations[0]?.kind === "parameter",
  );
}

/** Whether it is a `new Promise` that only a timer, or a function of another module, gets to settle. */
function isSettledByCallback(script: Script, { callee, arguments: [executor] }: NodeOf<"NewExpression">): boolean {
  if (outsideName(script, callee) !== "Promise" || !isFunction(executor)) return false;
  const callsLater = (node: Node) =>
    isCall(node) && /^set(?:Timeout|Immediate)$|:/.test(outsideName(script, node.callee));
  const uses = executor.params.flatMap((it) => script.scopes.bindingOf(it)?.references ?? []);
  return uses.every((use) => ancestors(use, executor).some(callsLater));
}

/** What a function waits for, or returns, before it can finish in any other way. */
function firstPromiseOf(fn: Node): Node | undefined {
  if (!isFunction(fn)) return undefined;
  if (!is(fn.body, "BlockStatement")) return withoutAwait(fn.body);
  const [opening] = fn.body.body;
  for (const statement of is(opening, "TryStatement") ? opening.block.body : fn.body.body) {
    if (is(statement, "ReturnStatement")) return returnedValues(fn).map(withoutAwait)[0];
    if (!is(statement, "ExpressionStatement", "VariableDeclaration")) return undefined;
    const value = is(statement, "ExpressionStatement") ? statement.expression : statement.declarations[0]?.init;
    if (is(value, "AwaitExpression")) return value.argument;
  }
  return undefined;
}

function withoutAwait(value: Node): Node {
  const node = inner(value);
  return is(node, "AwaitExpression") ? node.argument : node;
}

/** The expressions that set promise work going. */
const promiseStarts = perScript((script) =>
  script.all("CallExpression").filter((call) => {
    const name = outsideName(script, call.callee);
    if (endsChain(call) || name === "queueMicrotask" || name === "process.nextTick") return true;
    const isChained = /^(?:then|catch|finally)$/.test(propertyName(userOf(call)) ?? "");
    return (
      !isChained && name === "" && (isNativePromise(script, call) || returnChains(localCallees(script, call.callee)))
    );
  }),
);

const returnChains = memoized((callees: readonly Node[]) =>
  callees.some((fn) => isFunction(fn) && returnedValues(fn).some((value) => chainEndingAt(value))),
);

const unawaitedWork = perScript((script) => [
  ...promiseStarts(script).filter((start) => !isWaitedFor(start) || isMapped(start)),
  ...script.all("AwaitExpression").filter((wait) => !enclosingFunction(wait)),
  ...script.nodes.filter((node) => isFunction(node) && node.async && isPassedOn(node)),
]);

/** For each function, an expression in it that sets promise work going beside other such work. */
const rivals = perScript((script) => {
  const rivalAmong = (own: Node[]) =>
    own.find((start) => !isWaitedFor(start) && (own.length > 1 || isRepeated(start))) ?? own.find(isMapped);
  return new Map([...Map.groupBy(promiseStarts(script), enclosingFunction)].map(([fn, own]) => [fn, rivalAmong(own)]));
});

/** A chain waits for its handlers; whatever else takes a function may not. */
function isPassedOn(fn: Node): boolean {
  const taker = userOf(fn);
  return is(taker, "NewExpression") || (isCall(taker) && !chainEndingAt(taker));
}

function isWaitedFor(start: Node): boolean {
  return is(userOf(start), "AwaitExpression", "ReturnStatement", "ArrowFunctionExpression");
}

function isRepeated(start: Node): boolean {
  const fn = enclosingFunction(start);
  return (
    ancestors(start, fn).some(isLoop) || isMapped(start) || (!!fn && !fn.async && !callOf(fn) && !isCall(userOf(fn)))
  );
}

/** Whether it runs once for each item of a list, with no wait in between. */
function isMapped(start: Node): boolean {
  const fn = enclosingFunction(start);
  const taker = fn && userOf(fn);
  return isCall(taker) && /^(?:map|flatMap|forEach|from)$/.test(lastName(taker.callee) ?? "");
}
