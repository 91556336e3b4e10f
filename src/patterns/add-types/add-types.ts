import type * as t from "@babel/types";
import type { Script } from "../analysis/script";
import { ancestors, endOf, is, isField, isFunction, type Node, parentOf } from "../analysis/tree";
import { insertAt, type Pattern, type RewriteSite } from "../pattern";
import { isEmptyValue, isLiteralLike, typeOf } from "./inference";
import { tagsFor } from "./jsdoc";
import { typeOfTag } from "./jsdoc-type";
import { signatureSites } from "./signatures";
import { typeObstacle } from "./type-check";
import { typedefSites } from "./typedefs";
import { canWiden, isOnlyGiven } from "./usage";

type Holder = t.VariableDeclarator | t.ClassProperty | t.ClassPrivateProperty | t.ClassAccessorProperty;

/** Adds the annotations that follow from JSDoc, default values, literals, constructors and return expressions. */
export const addTypes: Pattern = (script, { fromJavaScript }) => {
  const early = script.nodes.flatMap((node) =>
    is(node, "VariableDeclarator") || isField(node) ? (holderSite(script, node, fromJavaScript) ?? []) : [],
  );
  const signatures = script.nodes.filter(isFunction).flatMap((fn) => signatureSites(script, fn, fromJavaScript));
  return [...(fromJavaScript ? typedefSites(script) : []), ...early, ...signatures];
};

function holderSite(script: Script, node: Holder, fromJavaScript: boolean): RewriteSite | undefined {
  const isVariable = is(node, "VariableDeclarator");
  const [name, value] = isVariable ? [node.id, node.init] : [node.key, node.value];
  const isTyped = isVariable ? !is(name, "Identifier") || name.typeAnnotation : node.typeAnnotation;
  const isLoopVariable = isVariable && is(ancestors(node)[1], "ForInStatement", "ForOfStatement", "ForStatement");
  if (isTyped || isLoopVariable || ("computed" in node && node.computed) || ("optional" in node && node.optional))
    return undefined;
  const tag = tagsFor(script, node).find(({ kind }) => kind === "type");
  const documented =
    tag && (fromJavaScript || !value || (is(value, "ArrayExpression") && isEmptyValue(value)))
      ? typeOfTag(tag)?.text
      : undefined;
  const obstacle = documented && typeObstacle(script, node, documented, fromJavaScript);
  if (obstacle) return { node, reason: `\`${script.textOf(name)}\` has no type because ${obstacle}` };
  const type = documented ?? (value ? initialType(script, node, name, value) : undefined);
  return type ? { node, splices: [insertAt(endOf(name), `: ${type}`)] } : undefined;
}

function initialType(script: Script, node: Holder, name: Node, value: Node): string | undefined {
  const type = typeOf(script, value);
  if (!type || !isOnlyGiven(script, name, type)) return undefined;
  const declaration = parentOf(node);
  const isFixed = is(declaration, "VariableDeclaration")
    ? declaration.kind === "const"
    : "readonly" in node && node.readonly;
  // A constant keeps its literal's type, and one that holds a test narrows what it tested. An annotation ends both.
  const isNarrow = isFixed && (isLiteralLike(script, value) || type === "boolean");
  return !isNarrow || (is(node, "VariableDeclarator") && canWiden(script, name)) ? type : undefined;
}
