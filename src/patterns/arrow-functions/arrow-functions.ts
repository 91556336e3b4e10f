import type * as t from "@babel/types";
import type { Splice } from "../../text/splice";
import { callOf, outer, propertyName, userOf } from "../analysis/expressions";
import { declaredNames } from "../analysis/identifiers";
import { ownContext } from "../analysis/own-context";
import { storedUnder } from "../analysis/properties";
import type { Script } from "../analysis/script";
import { ancestors, endOf, is, isCall, type Node, parentOf, startOf } from "../analysis/tree";
import { isTypeScriptPath } from "../dialects";
import { insertAt, type Pattern, replaceRange } from "../pattern";
import { identityObstacle } from "./identity";

const THIS_TAKING_METHODS = /^(?:map|flatMap|forEach|filter|some|every|find(?:Last)?(?:Index)?)$/;

/** Turns function expressions, and those followed by `.bind(this)`, into arrow functions. */
export const arrowFunctions: Pattern = (script) =>
  script.all("FunctionExpression").map((node) => {
    const bound = boundToThis(node);
    const given = thisArgument(script, node);
    const reason = syntaxObstacle(script, node, bound, !!(bound ?? given)) ?? identityObstacle(script, node, bound);
    if (reason) return { node, reason: `the function ${reason}` };
    const dropped = given ? [replaceRange(endOf(node), endOf(given), "")] : [];
    return { node, splices: [...respell(script, node, bound), ...dropped] };
  });

/** The last word of `list.map(function () {}, this)`. */
function thisArgument(script: Script, fn: Node): Node | undefined {
  const call = parentOf(fn);
  const [callback, given, another] = isCall(call) ? call.arguments : [];
  if (!isCall(call) || callback !== fn || !is(given, "ThisExpression") || another) return undefined;
  const method = propertyName(call.callee) ?? "";
  const isOfArray = THIS_TAKING_METHODS.test(method) && storedUnder(script, method).length === 0;
  return isOfArray && !script.hasComment(endOf(fn), endOf(given)) ? given : undefined;
}

/** The whole of `function () {}.bind(this)`. */
function boundToThis(fn: Node): Node | undefined {
  const member = userOf(fn);
  if (!is(member, "MemberExpression") || member.object !== outer(fn) || propertyName(member) !== "bind")
    return undefined;
  const call = parentOf(member);
  if (!is(call, "CallExpression") || call.callee !== member || call.arguments.length !== 1) return undefined;
  const isPlain = ancestors(fn, member).every((node) => is(node, "ParenthesizedExpression"));
  return isPlain && is(call.arguments[0], "ThisExpression") ? call : undefined;
}

/** `sharesThis` if the function is given the `this` of the code around it. */
function syntaxObstacle(
  script: Script,
  fn: t.FunctionExpression,
  bound: Node | undefined,
  sharesThis: boolean,
): string | undefined {
  if (fn.generator) return "is a generator";

  const names = fn.params.flatMap(declaredNames).map(({ name }) => name);
  if (names[0] === "this") return "declares a `this` parameter";
  const used = ownContext(script, fn).find((word) => word !== "this" || !sharesThis);
  if (used) return `uses \`${used}\``;
  if (new Set(names).size < names.length) return "repeats a parameter's name";
  if (fn.id && script.scopes.bindingOf(fn.id)?.references.length) return `refers to itself as \`${fn.id.name}\``;
  const whole = bound ?? fn;
  const losesComment =
    script.hasComment(startOf(whole), headEnd(script, fn)) || script.hasComment(endOf(fn), endOf(whole));
  return losesComment ? "has a comment where the arrow has no room for one" : undefined;
}

/** Where `async function name` ends. */
function headEnd(script: Script, fn: t.FunctionExpression): number {
  return fn.typeParameters ? startOf(fn.typeParameters) : script.code.indexOf("(", startOf(fn));
}

function respell(script: Script, fn: t.FunctionExpression, bound: Node | undefined): Splice[] {
  const whole = bound ?? fn;
  const wraps = needsParentheses(script, whole);
  const borrowed = wraps ? parenthesesToBorrow(whole) : undefined;
  const opening = `${wraps && !borrowed ? "(" : ""}${fn.async ? "async " : ""}`;
  const splices = [
    replaceRange(startOf(whole), headEnd(script, fn), opening),
    ...disambiguateGenerics(script, fn),
    ...respellBody(script, fn),
  ];
  if (bound || wraps) splices.push(replaceRange(endOf(fn), endOf(whole), wraps ? ")" : ""));
  if (borrowed) splices.push(replaceRange(endOf(borrowed) - 1, endOf(borrowed), ""));
  return splices;
}

function needsParentheses(script: Script, node: Node): boolean {
  const parent = parentOf(node);
  if (is(parent, "CallExpression", "OptionalCallExpression", "NewExpression")) return parent.callee === node;
  // TypeScript would read `a ? () => (b) : c` as the start of a return type.
  if (is(parent, "ConditionalExpression")) {
    return parent.test === node || (parent.consequent === node && isTypeScriptPath(script.path));
  }
  return !is(
    parent,
    ...(["ParenthesizedExpression", "VariableDeclarator", "AssignmentExpression", "AssignmentPattern"] as const),
    ...(["ArrayExpression", "ObjectProperty", "ClassProperty", "ClassPrivateProperty", "SequenceExpression"] as const),
    ...(["ReturnStatement", "ArrowFunctionExpression", "JSXExpressionContainer", "TSExportAssignment"] as const),
  );
}

/** The parentheses of `(function () {}())`, which can close after the function instead: `(() => {})()`. */
function parenthesesToBorrow(node: Node): Node | undefined {
  const call = callOf(node);
  const parentheses = call && parentOf(call);
  if (!is(parentheses, "ParenthesizedExpression")) return undefined;
  const isFree = is(parentOf(parentheses), "ExpressionStatement", "VariableDeclarator", "AssignmentExpression");
  return isFree && call && endOf(parentheses) === endOf(call) + 1 ? parentheses : undefined;
}

/** Outside `.ts` files `<T>` would open an element, and `<T,>` does not. */
function disambiguateGenerics(script: Script, fn: t.FunctionExpression): Splice[] {
  if (!is(fn.typeParameters, "TSTypeParameterDeclaration") || /\.ts$/i.test(script.path)) return [];
  const [only, another] = fn.typeParameters.params;
  const hasComma = only && script.code.slice(endOf(only), endOf(fn.typeParameters)).includes(",");
  return only && !another && !only.constraint && !hasComma ? [insertAt(endOf(only), ",")] : [];
}

/** A body that is one `return` on one line becomes an expression; any other keeps its layout. */
function respellBody(script: Script, { body }: t.FunctionExpression): Splice[] {
  const signatureEnd = script.tokenEndBefore(startOf(body));
  const [only, another] = body.body;
  const value = is(only, "ReturnStatement") && !another && body.directives.length === 0 ? only.argument : undefined;
  const isInLoopHead = ancestors(body).some(
    (node) => is(node, "ForStatement", "ForInStatement") && endOf(body) <= startOf(node.body),
  );
  const isOneLine = !/[\r\n]/.test(script.text.slice(signatureEnd, endOf(body)));
  if (!value || isInLoopHead || !isOneLine || script.hasComment(signatureEnd, endOf(body))) {
    return [insertAt(signatureEnd, signatureEnd === startOf(body) ? " => " : " =>")];
  }
  const wraps = script.text[startOf(value)] === "{" || is(value, "SequenceExpression");
  return [
    replaceRange(signatureEnd, startOf(value), wraps ? " => (" : " => "),
    replaceRange(endOf(value), endOf(body), wraps ? ")" : ""),
  ];
}
