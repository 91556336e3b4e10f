import { type FunctionNode, is, isCall, isMember, type Node, parentOf, returnsOf } from "./tree";

/** Syntax that leaves a value as it is. */
const WRAPPERS = [
  "ParenthesizedExpression",
  "TSAsExpression",
  "TSSatisfiesExpression",
  "TSNonNullExpression",
  "TSTypeAssertion",
  "TSInstantiationExpression",
] as const;

/** The expression inside any parentheses and type assertions. */
export function inner(node: Node): Node {
  return is(node, ...WRAPPERS) ? inner(node.expression) : node;
}

/** The expression with the parentheses and type assertions around it. */
export function outer(node: Node): Node {
  const parent = parentOf(node);
  return is(parent, ...WRAPPERS) && parent.expression === node ? outer(parent) : node;
}

/** The node that takes an expression's value. */
export function userOf(node: Node): Node | undefined {
  return parentOf(outer(node));
}

/** The call that has `node` as its callee, if there is one. */
export function callOf(node: Node) {
  const user = userOf(node);
  return isCall(user) && user.callee === outer(node) ? user : undefined;
}

/** The name in `a.name`, `a["name"]` or `{ name: … }`. */
export function propertyName(node: Node | undefined): string | undefined {
  const key = isMember(node) ? node.property : node && "key" in node ? node.key : undefined;
  if (is(key, "StringLiteral")) return key.value;
  if (is(key, "PrivateName")) return `#${key.id.name}`;
  return is(key, "Identifier") && !(node && "computed" in node && node.computed) ? key.name : undefined;
}

/** The `f` of `f` and of `a.f`. */
export function lastName(node: Node): string | undefined {
  const value = inner(node);
  return is(value, "Identifier") ? value.name : propertyName(value);
}

/** The `a` of `a.b[c].d`. */
export function chainRoot(node: Node): Node {
  const value = inner(node);
  return isMember(value) ? chainRoot(value.object) : value;
}

export function isPrimitiveLiteral(node: Node): boolean {
  return is(node, "StringLiteral", "NumericLiteral", "BooleanLiteral", "NullLiteral", "BigIntLiteral");
}

/** The expressions that a function returns. */
export function returnedValues(fn: FunctionNode): Node[] {
  return is(fn.body, "BlockStatement") ? returnsOf(fn).flatMap(({ argument }) => argument ?? []) : [fn.body];
}

/** Whether a function never ends without a value. */
export function alwaysGivesValue(fn: FunctionNode): boolean {
  return !is(fn.body, "BlockStatement") || (alwaysExits(fn.body) && returnsOf(fn).every((it) => it.argument));
}

/** Whether control can never run off the statement's end. */
export function alwaysExits(statement: Node | null | undefined): boolean {
  if (is(statement, "BlockStatement")) return statement.body.some(alwaysExits);
  if (is(statement, "IfStatement")) return alwaysExits(statement.consequent) && alwaysExits(statement.alternate);
  if (is(statement, "TryStatement")) {
    return alwaysExits(statement.block) && (!statement.handler || alwaysExits(statement.handler.body));
  }
  return is(statement, "ReturnStatement", "ThrowStatement");
}
