import type * as t from "@babel/types";
import { outer } from "./expressions";
import { is, isMember, type Node, parentOf } from "./tree";

export type Name = t.Identifier | t.JSXIdentifier;

/** The identifiers that a parameter or a destructuring pattern declares. */
export function declaredNames(pattern: Node | null | undefined): t.Identifier[] {
  switch (pattern?.type) {
    case "Identifier":
      return [pattern];
    case "ObjectPattern":
      return pattern.properties.flatMap((item) => declaredNames(is(item, "ObjectProperty") ? item.value : item));
    case "ArrayPattern":
      return pattern.elements.flatMap(declaredNames);
    case "AssignmentPattern":
      return declaredNames(pattern.left);
    case "RestElement":
      return declaredNames(pattern.argument);
    case "TSParameterProperty":
      return declaredNames(pattern.parameter);
    default:
      return [];
  }
}

/** Whether a name that declares nothing stands for a variable, and not for a property, a label or a type. */
export function namesVariable(name: Name): boolean {
  const parent = parentOf(name);
  if (!parent) return false;
  if (is(name, "JSXIdentifier")) {
    if (is(parent, "JSXMemberExpression")) return parent.object === name;
    return is(parent, "JSXOpeningElement", "JSXClosingElement") && !/^[a-z]/.test(name.name);
  }
  if (isMember(parent)) return parent.object === name || parent.computed;
  if ("key" in parent && parent.key === name) return "computed" in parent && parent.computed === true;
  if (is(parent, "ExportSpecifier")) {
    const declaration = parentOf(parent);
    return parent.local === name && is(declaration, "ExportNamedDeclaration") && !declaration.source;
  }
  if (is(parent, "TSQualifiedName")) return parent.left === name;
  if (is(parent, "TSEnumMember")) return parent.initializer === name;
  if (parent.type.startsWith("TS")) return outer(name) !== name || is(parent, "TSTypeQuery", "TSExportAssignment");
  return !is(
    parent,
    "LabeledStatement",
    "BreakStatement",
    "ContinueStatement",
    "MetaProperty",
    "PrivateName",
    "ImportSpecifier",
    "ExportNamespaceSpecifier",
  );
}

/** Whether the expression is the target of an assignment, an update, a loop head or a destructuring. */
export function isAssigned(node: Node): boolean {
  const target = outer(node);
  const parent = parentOf(target);
  if (is(parent, "AssignmentExpression", "AssignmentPattern", "ForInStatement", "ForOfStatement")) {
    return parent.left === target;
  }
  if (is(parent, "ObjectProperty")) return parent.value === target && is(parentOf(parent), "ObjectPattern");
  return is(parent, "UpdateExpression", "ArrayPattern", "RestElement");
}
