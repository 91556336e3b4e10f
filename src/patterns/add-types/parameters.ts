import { callOf, userOf } from "../analysis/expressions";
import { isAssigned } from "../analysis/identifiers";
import type { Script } from "../analysis/script";
import { ancestors, endOf, type FunctionNode, is, isField, type Node, parentOf, startOf } from "../analysis/tree";
import { insertAt, type RewriteSite } from "../pattern";
import { isEmptyValue, typeOf } from "./inference";
import type { Tag } from "./jsdoc";
import { type DocType, listOf, typeOfTag, unionOf } from "./jsdoc-type";
import { typeObstacle } from "./type-check";

/** Whether the compiler takes the function's types from the place where it stands. */
export function hasContextualType(fn: FunctionNode): boolean {
  if (is(fn, "FunctionDeclaration", "ClassMethod", "ClassPrivateMethod")) return false;
  const user = parentOf(fn);
  if (is(user, "VariableDeclarator")) return "typeAnnotation" in user.id && !!user.id.typeAnnotation;
  return isField(user) ? !!user.typeAnnotation : !is(userOf(fn), "ExportDefaultDeclaration");
}

/** The `x` of `x => …`, which needs parentheses before it can have a type. */
export function bareParameter(script: Script, fn: FunctionNode): Node | undefined {
  const [first] = fn.params;
  return first && !script.code.slice(startOf(fn), startOf(first)).includes("(") ? first : undefined;
}

export function parameterSite(
  script: Script,
  fn: FunctionNode,
  index: number,
  tags: readonly Tag[],
  fromJavaScript: boolean,
): RewriteSite | undefined {
  const given: Node = fn.params[index] ?? fn;
  const node = is(given, "TSParameterProperty") ? given.parameter : given;
  const target = is(node, "AssignmentPattern") ? node.left : node;
  if ("typeAnnotation" in target && target.typeAnnotation) return undefined;
  const label = is(target, "Identifier") ? `\`${target.name}\`` : `parameter ${index + 1}`;
  const documented = documentedType(fn, index, target, tags);
  const written = documented && spellParameter(fn, index, documented, tags);
  const obstacle = written && typeObstacle(script, fn, written.type, fromJavaScript);
  if (obstacle) return { node, reason: `${label} has no type because ${obstacle}` };
  if (!written && hasContextualType(fn)) return undefined;
  const initial = is(node, "AssignmentPattern") && is(target, "Identifier") ? typeOf(script, node.right) : undefined;
  const type = written?.type ?? (initial && isOnlyGiven(script, target, initial) ? initial : undefined);
  const isUnknown = fromJavaScript || !is(node, "AssignmentPattern") || isEmptyValue(node.right);
  if (!type) return isUnknown ? { node, reason: `nothing shows the type of ${label}` } : undefined;
  const annotation = `${written?.isOptional && !("optional" in target && target.optional) ? "?" : ""}: ${type}`;
  if (!bareParameter(script, fn)) return { node, splices: [insertAt(endOf(target), annotation)] };
  return { node, splices: [insertAt(startOf(node), "("), insertAt(endOf(node), `${annotation})`)] };
}

/** A named parameter's tag is found by name; a destructured one's by position. */
function documentedType(fn: FunctionNode, index: number, target: Node, tags: readonly Tag[]): DocType | undefined {
  const all = tags.filter(({ kind }) => kind === "param");
  const whole = all.filter(({ name }) => !name.includes("."));
  const named = is(target, "RestElement") ? target.argument : target;
  const tag = is(named, "Identifier")
    ? whole.find(({ name }) => name === named.name)
    : whole.length === fn.params.length
      ? whole[index]
      : undefined;
  return tag && typeOfTag(tag, all);
}

function spellParameter(fn: FunctionNode, index: number, { text, isOptional, isRest }: DocType, tags: readonly Tag[]) {
  const node = fn.params[index];
  if (is(node, "RestElement"))
    return { type: isRest || !/\[\]$|^Array<|^\[/.test(text) ? listOf(text) : text, isOptional: false };
  if (isRest) return undefined;
  if (!isOptional || is(node, "AssignmentPattern") || text === "unknown") return { type: text, isOptional: false };
  // A `?` may be followed only by parameters that can be left out too.
  const isLast = fn.params.every((it, at) => {
    if (at <= index || is(it, "AssignmentPattern", "RestElement")) return true;
    const later = is(it, "Identifier") && !it.typeAnnotation ? documentedType(fn, at, it, tags) : undefined;
    return ("optional" in it && it.optional) || (later?.isOptional && later.text !== "unknown");
  });
  const canBeMarked = isLast && is(node, "Identifier") && !("kind" in fn && fn.kind === "set");
  return canBeMarked ? { type: text, isOptional: true } : { type: unionOf(text, "undefined"), isOptional: false };
}

/** Whether nothing in the file is seen to give a parameter a value of another type than its default. */
function isOnlyGiven(script: Script, name: Node, type: string): boolean {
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
