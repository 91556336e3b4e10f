import { inner, isPrimitiveLiteral, propertyName } from "../analysis/expressions";
import { perScript, type Script } from "../analysis/script";
import { is, isFunction, type Node } from "../analysis/tree";

/** Whether running a piece of code is sure to call none of the file's functions and to reach its end. */
export function isInert(script: Script, part: Node | null | undefined): boolean {
  if (!part) return true;
  const node = inner(part);
  const inert = (child: Node | null | undefined) => isInert(script, child);
  switch (node.type) {
    case "ExpressionStatement":
      return inert(node.expression);
    case "VariableDeclarator":
      return is(node.id, "Identifier") && inert(node.init);
    case "AssignmentExpression":
      return (
        node.operator === "=" && !is(node.left, "ObjectPattern", "ArrayPattern") && [node.left, node.right].every(inert)
      );
    case "MemberExpression":
      return !node.computed && !hasAccessors(script) && inert(node.object);
    case "ArrayExpression":
      return node.elements.every(inert);
    case "ObjectExpression":
      return node.properties.every(inert);
    case "ObjectProperty":
      return !node.computed && inert(node.value);
    case "ObjectMethod":
      return !node.computed;
    case "UnaryExpression":
      return isPrimitiveLiteral(node.argument);
    default:
      return (
        isFunction(node) ||
        isPrimitiveLiteral(node) ||
        is(node, "Identifier", "ThisExpression", "RegExpLiteral", "EmptyStatement")
      );
  }
}

/** Whether reading or writing a property could run code of this file. */
const hasAccessors = perScript(
  (script) =>
    /\b(?:Proxy|definePropert(?:y|ies)|__define[GS]etter__)\b/.test(script.code) ||
    script.all("ObjectMethod", "ClassMethod").some(({ kind }) => kind === "get" || kind === "set"),
);

/** Whether writing a property could run code of this file. */
export const hasSetters = perScript(
  (script) =>
    script.all("ObjectMethod", "ClassMethod").some(({ kind }) => kind === "set") ||
    script.all("ObjectMethod", "ObjectProperty").some((node) => propertyName(node) === "set"),
);
