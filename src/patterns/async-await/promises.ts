import {
  alwaysGivesValue,
  chainRoot,
  inner,
  isPrimitiveLiteral,
  propertyName,
  returnedValues,
} from "../analysis/expressions";
import { memoized, memoizedTest } from "../analysis/memoized";
import { storedUnder } from "../analysis/properties";
import { perScript, type Script } from "../analysis/script";
import { is, isCall, isFunction, isMember, type Node } from "../analysis/tree";
import { constantValue, knownFunction, outsideName, requiredModule, sourceOfValue } from "../analysis/values";
import { chainEndingAt } from "./chain";

/** Functions of the platform that return a promise and report every failure through it. */
const PROMISE_MAKERS =
  /^(?:Promise\.(?:resolve|reject|all|allSettled|race|any)|(?:window\.|globalThis\.)?fetch|(?:fs|dns|timers)(?::promises\.|\/promises:)(?!watch|glob|setInterval)\w+)$/;
const PROMISE_LIBRARIES =
  /^(?:bluebird|q|when|rsvp|jquery|promise|es6-promise|pinkie(?:-promise)?|lie|vow|p-cancelable)(?:\/|$)/;
const LIBRARY_GLOBALS = /^(?:\$\w*|jQuery|cy|Q)$/;

export function isPromiseMaker(script: Script, callee: Node): boolean {
  return PROMISE_MAKERS.test(outsideName(script, callee));
}

/** Whether the file itself shows that an expression gives a native promise. */
export function isNativePromise(script: Script, expression: Node): boolean {
  return nativeTest(script)(inner(expression));
}

const nativeTest = perScript((script) =>
  memoizedTest((node: Node): boolean => {
    const earlier = chainEndingAt(node)?.head ?? constantValue(script.scopes.bindingOf(node));
    if (earlier) return isNativePromise(script, earlier);
    if (is(node, "NewExpression")) return outsideName(script, node.callee) === "Promise";
    if (!isCall(node)) return is(node, "ImportExpression");
    if (isPromiseMaker(script, node.callee)) return true;
    const callees = localCallees(script, node.callee);
    return callees.length > 0 && callees.every((fn) => returnsNativePromise(script, fn));
  }),
);

function returnsNativePromise(script: Script, fn: Node): boolean {
  if (!isFunction(fn) || fn.generator) return false;
  return !!fn.async || (alwaysGivesValue(fn) && returnedValues(fn).every((value) => isNativePromise(script, value)));
}

/** What the file defines that a callee may be: the function that it names, or every method of its name. */
export function localCallees(script: Script, callee: Node): readonly Node[] {
  const target = inner(callee);
  if (!isMember(target)) return [knownFunction(script, target) ?? []].flat();
  return sourceOfValue(script, target) ? [] : asFunctions(script)(storedUnder(script, propertyName(target) ?? ""));
}

const asFunctions = perScript((script) =>
  memoized((values: readonly Node[]) => values.map((value) => knownFunction(script, value) ?? value)),
);

/** Whether there are signs that a value's `then` is not the native one, whose timing and result may differ. */
export function mayBeForeign(script: Script, expression: Node): boolean {
  const root = chainRoot(expression);
  if (isCall(root)) return mayBeForeign(script, root.callee);
  return hasOtherPromises(script) || (is(root, "Identifier") && LIBRARY_GLOBALS.test(root.name));
}

const hasOtherPromises = perScript((script) => {
  const modules = script.nodes.map((node) =>
    is(node, "ImportDeclaration") ? node.source.value : requiredModule(node),
  );
  return (
    ["then", "catch", "finally"].some((name) => storedUnder(script, name).length > 0) ||
    modules.some((name) => name !== undefined && PROMISE_LIBRARIES.test(name)) ||
    script.all("Identifier").some((node) => node.name === "Promise" && script.scopes.bindingOf(node)?.scope) ||
    /\bextends\s+Promise\b/.test(script.code)
  );
});

/** Whether a value is sure not to be a promise, so that it needs no `await`. */
export function isPlainValue(script: Script, expression: Node): boolean {
  const node = inner(expression);
  if (is(node, "ObjectExpression")) return node.properties.every((item) => (propertyName(item) ?? "then") !== "then");
  if (is(node, "Identifier")) return outsideName(script, node) === "undefined";
  if (isCall(node)) return /^(?:console\.\w+|JSON\.\w+|String|Number|Boolean)$/.test(outsideName(script, node.callee));
  const isOperation = is(node, "BinaryExpression", "UnaryExpression", "UpdateExpression", "AwaitExpression");
  return isOperation || isPrimitiveLiteral(node) || is(node, "TemplateLiteral", "ArrayExpression");
}
