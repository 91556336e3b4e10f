import { callOf, userOf } from "../analysis/expressions";
import { isAssigned } from "../analysis/identifiers";
import type { Script } from "../analysis/script";
import { ancestors, is, isCall, isExported, type Node, parentOf } from "../analysis/tree";
import { outsideName } from "../analysis/values";
import { typeOf } from "./inference";

/** Whether nothing in the file is seen to give a variable or a parameter a value of another type than its first. */
export function isOnlyGiven(script: Script, name: Node, type: string): boolean {
  const assigned = (script.scopes.bindingOf(name)?.references ?? []).filter(isAssigned).map(userOf);
  const values: Node[] = assigned.flatMap((it) => (is(it, "AssignmentExpression") ? it.right : []));
  const [parameter, fn] = ancestors(name);
  if (parameter && is(fn, "FunctionDeclaration")) {
    const index = (fn.params as Node[]).indexOf(parameter);
    values.push(
      ...(script.scopes.bindingOf(fn.id)?.references ?? []).flatMap((use) => callOf(use)?.arguments[index] ?? []),
    );
  }
  return values.every(
    (value) => !is(value, "NullLiteral", "ObjectExpression") && (typeOf(script, value) ?? type) === type,
  );
}

/** Whether a constant is used only where `string` serves as well as its literal's own type. */
export function canWiden(script: Script, name: Node): boolean {
  const uses = script.scopes.bindingOf(name)?.references ?? [];
  return (
    !isExported(parentOf(name) ?? name) &&
    uses.map(userOf).every((user) => {
      if (is(user, "BinaryExpression")) return /^(?:[-+*/%]|\*\*|[<>]=?)$/.test(user.operator);
      if (is(user, "MemberExpression")) return !user.computed;
      if (is(user, "TemplateLiteral")) return is(userOf(user), "ReturnStatement") || isLogged(script, userOf(user));
      return isLogged(script, user);
    })
  );
}

function isLogged(script: Script, user: Node | undefined): boolean {
  return isCall(user) && outsideName(script, user.callee).startsWith("console.");
}
