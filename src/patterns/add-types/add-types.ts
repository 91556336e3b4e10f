import type * as t from "@babel/types";
import type { Script } from "../analysis/script";
import { ancestors, endOf, is, isField, isFunction } from "../analysis/tree";
import { insertAt, type Pattern, type RewriteSite } from "../pattern";
import { isEmptyValue } from "./inference";
import { tagsFor } from "./jsdoc";
import { typeOfTag } from "./jsdoc-type";
import { signatureSites } from "./signatures";
import { typeObstacle } from "./type-check";
import { typedefSites } from "./typedefs";

type Holder = t.VariableDeclarator | t.ClassProperty | t.ClassPrivateProperty | t.ClassAccessorProperty;

/** Annotates parameters and results, from JSDoc, default values and return expressions. */
export const addTypes: Pattern = (script, { fromJavaScript }) => {
  const early = script.nodes.flatMap((node) =>
    is(node, "VariableDeclarator") || isField(node) ? (holderSite(script, node, fromJavaScript) ?? []) : [],
  );
  const signatures = script.nodes.filter(isFunction).flatMap((fn) => signatureSites(script, fn, fromJavaScript));
  return [...(fromJavaScript ? typedefSites(script) : []), ...early, ...signatures];
};

/** A variable or a field gets only the type that its JSDoc states: the compiler infers any other. */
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
  return documented ? { node, splices: [insertAt(endOf(name), `: ${documented}`)] } : undefined;
}
