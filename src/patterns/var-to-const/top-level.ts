import { inner, propertyName, userOf } from "../analysis/expressions";
import { perScript, type Script } from "../analysis/script";
import { ancestors, is, isClass, isMember, type Node } from "../analysis/tree";
import { GLOBAL_OBJECTS } from "../analysis/values";

/** Node wraps a CommonJS file in a function with these parameters; a `let` may not repeat them. */
const WRAPPER_PARAMETERS = ["exports", "require", "module", "__filename", "__dirname"];
/** A script cannot declare these with `let`, since the global object's own cannot be removed. */
const FIXED_GLOBALS = ["undefined", "NaN", "Infinity", "window", "document", "location", "top"];
const ANY_NAME = "*";

/** Why a `var` at the top of a file that is no ES module has to stay one. */
export function topLevelObstacle(script: Script, name: string): string | undefined {
  if (script.isModule) return undefined;
  if (WRAPPER_PARAMETERS.includes(name)) return "is also a parameter of Node's module wrapper";
  if (isCommonJs(script)) return undefined;
  if (FIXED_GLOBALS.includes(name)) return "is a global that a script cannot declare again";
  const exposed = exposedGlobals(script);
  return exposed.has(name) || exposed.has(ANY_NAME) ? "is used as a property of the global object" : undefined;
}

/** A file that asks whether `module` exists is meant to run as a plain script too. */
const isCommonJs = perScript((script) => {
  const uses = WRAPPER_PARAMETERS.flatMap((name) => script.scopes.global(name).references);
  const isProbed = uses.some((use) => is(userOf(use), "UnaryExpression"));
  return /\.c[jt]s$/i.test(script.path) || (uses.length > 0 && !isProbed);
});

/** The names that a script reads off the global object, or marks with an `exported` comment. */
const exposedGlobals = perScript((script) => {
  const objects = [
    ...GLOBAL_OBJECTS.flatMap((name) => script.scopes.global(name).references),
    ...script.all("ThisExpression").filter((node) => !ancestors(node).some(hasOwnThis)),
  ];
  const marked = script.comments.flatMap(({ value }) => /^\s*exported\s(.*)/s.exec(value)?.[1]?.split(/[\s,]+/) ?? []);
  return new Set([...marked, ...objects.flatMap((object) => namesReadOff(script, object))]);
});

function namesReadOff(script: Script, object: Node): string[] {
  const user = userOf(object);
  if (isMember(user) && inner(user.object) === object) return [propertyName(user) ?? ANY_NAME];
  if (is(user, "UnaryExpression")) return [];
  if (is(user, "BinaryExpression")) return is(user.left, "StringLiteral") ? [user.left.value] : [];
  // It is passed on under another name, so any property that the file names could be one of its own.
  return script.all("MemberExpression", "StringLiteral").flatMap((node) => {
    return (is(node, "StringLiteral") ? node.value : propertyName(node)) ?? [];
  });
}

function hasOwnThis(node: Node): boolean {
  return isClass(node) || is(node, "FunctionDeclaration", "FunctionExpression", "ObjectMethod");
}
