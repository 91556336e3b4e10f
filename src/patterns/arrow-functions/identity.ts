import type * as t from "@babel/types";
import { callOf, chainRoot, inner, lastName, outer, propertyName, userOf } from "../analysis/expressions";
import { constructed, named, printed } from "../analysis/inspected";
import { storedUnder } from "../analysis/properties";
import type { Script } from "../analysis/script";
import { descendants, is, isCall, isExported, isMember, type Node, parentOf } from "../analysis/tree";
import { constantValue, GLOBAL_OBJECTS, outsideName, sourceOfValue } from "../analysis/values";

/** Functions and methods of the platform that do nothing with a callback but call it. */
const CALLING_FUNCTIONS =
  /^(?:set(?:Timeout|Interval|Immediate)|queueMicrotask|requestAnimationFrame|process\.nextTick|Promise|Array\.from)$/;
const CALLING_METHODS =
  /^(?:map|flatMap|forEach|filter|reduce(?:Right)?|some|every|find(?:Last)?(?:Index)?|sort|toSorted|replace(?:All)?|then|catch|finally|on|once|addEventListener)$/;

/** Why code that holds the function could tell it from an arrow, which has no name of its own and no prototype. */
export function identityObstacle(
  script: Script,
  fn: t.FunctionExpression,
  bound: Node | undefined,
): string | undefined {
  const value = bound ?? fn;
  const { functions, untraced } = constructed(script);
  if (functions.has(fn)) return "is used as a constructor";
  if (printed(script).functions.has(fn)) return "has its source text or its caller read";
  if (bound && named(script).functions.has(fn)) return "has its name read";
  const losesName = fn.id && (bound || fn.id.name !== inferredName(fn));
  if (isOnlyCalled(script, value)) return undefined;
  if (losesName) return `would lose its name \`${fn.id?.name}\``;
  if (untraced && !isHandedAway(script, value))
    return `may be what line ${script.lineOf(untraced)} uses as a constructor`;
  return !bound && talksToOtherFiles(script) ? constructorLikeness(fn) : undefined;
}

/** The name that the language gives to an anonymous function in this place. */
function inferredName(fn: Node): string | undefined {
  const user = parentOf(fn);
  if (is(user, "ObjectProperty")) return propertyName(user);
  const target = is(user, "VariableDeclarator") ? user.id : is(user, "AssignmentExpression") ? user.left : undefined;
  return is(target, "Identifier") ? target.name : undefined;
}

function isOnlyCalled(script: Script, value: Node): boolean {
  const user = userOf(value);
  if (!is(user, "VariableDeclarator")) return isCalledHere(script, value);

  const uses = script.scopes.bindingOf(user.id)?.references;
  return !isExported(user) && script.scopes.evals.length === 0 && !!uses?.every((use) => isCalledHere(script, use));
}

function isCalledHere(script: Script, value: Node): boolean {
  if (callOf(value)) return true;
  const user = userOf(value);
  if (isMember(user)) return /^(?:call|apply)$/.test(propertyName(user) ?? "") && !!callOf(user);
  if (!isCall(user) && !is(user, "NewExpression")) return false;
  if (user.callee === outer(value)) return false;
  if (CALLING_FUNCTIONS.test(outsideName(script, user.callee))) return true;
  const method = isMember(inner(user.callee)) ? (lastName(user.callee) ?? "") : "";
  const isCallback = method.startsWith("reduce") ? user.arguments[0] === outer(value) : CALLING_METHODS.test(method);
  return isCallback && storedUnder(script, method).length === 0;
}

/** Whether it is given to another file's function whose result is dropped, as a route's handler or a test is. */
function isHandedAway(script: Script, value: Node): boolean {
  const call = userOf(value);
  if (!isCall(call) || !is(userOf(call), "ExpressionStatement")) return false;
  const owner = chainRoot(call.callee);
  const made = constantValue(script.scopes.bindingOf(owner));
  const origin =
    sourceOfValue(script, owner) ?? (isCall(made) ? sourceOfValue(script, chainRoot(made.callee)) : undefined);
  // `Object`, `Reflect` and the like store what they are given in the file's own objects.
  return !!origin && (origin.module !== undefined || /^[a-z$_]/.test(origin.path[0] ?? ""));
}

function talksToOtherFiles(script: Script): boolean {
  const isUsed = (name: string) => script.scopes.global(name).references.length > 0;
  return script.isModule || ["require", "module", "exports", "define", ...GLOBAL_OBJECTS].some(isUsed);
}

/** Other files are out of sight, so a function that they might well construct is left alone. */
function constructorLikeness(fn: t.FunctionExpression): string | undefined {
  if (fn.async) return undefined;
  if (fn.body.body.length === 0) return "is empty, as a stand-in for a constructor is";
  const names = namesGivenTo(fn);
  const isComponent = () => descendants(fn).some((node) => is(node, "JSXElement", "JSXFragment"));
  if (names.some((name) => /^(?:[A-Z]|constructor$)/.test(name)) && !isComponent())
    return "is named like a constructor";
  const isWholeModule = names.includes("exports") || is(userOf(fn), "ExportDefaultDeclaration", "TSExportAssignment");
  return isWholeModule ? "is the whole module, which other files may call with `new`" : undefined;
}

function namesGivenTo(value: Node): string[] {
  const user = userOf(value);
  if (is(user, "AssignmentExpression")) return [lastName(user.left) ?? "", ...namesGivenTo(user)];
  if (is(user, "LogicalExpression", "ConditionalExpression")) return namesGivenTo(user);
  return [
    (is(user, "VariableDeclarator") ? lastName(user.id) : is(user, "ObjectProperty") && propertyName(user)) || "",
  ];
}
