import { userOf } from "../analysis/expressions";
import type { Script } from "../analysis/script";
import { endOf, type FunctionNode, is, isField, type Node, parentOf, startOf } from "../analysis/tree";
import { insertAt, type Site } from "../pattern";
import { isPrimitiveType, returnTypeOf, typeOf } from "./inference";
import { type Tag, tagsFor } from "./jsdoc";
import { type DocType, listOf, typeOfTag, unionOf } from "./jsdoc-type";
import { typeObstacle } from "./type-check";
import { isOnlyGiven } from "./usage";

/** Types for a function's parameters, and once those are done, for its result. */
export function signatureSites(script: Script, fn: FunctionNode, fromJavaScript: boolean): Site[] {
  const hasContext = hasContextualType(fn);
  const tags = hasContext && !fromJavaScript ? [] : tagsFor(script, fn);
  const generics = genericsSite(script, fn, tags);
  if (generics) return [generics];
  const parameters = fn.params.flatMap((_, index) => parameterSite(script, fn, index, tags, fromJavaScript) ?? []);
  if (parameters.some((site) => "splices" in site)) return parameters;
  const takesNone = "kind" in fn && (fn.kind === "constructor" || fn.kind === "set");
  const type = fn.returnType || takesNone ? undefined : resultType(script, fn, tags, fromJavaScript);
  if (!type) return parameters;
  const bare = bareParameter(script, fn);
  if (bare) return [{ node: fn, splices: [insertAt(startOf(bare), "("), insertAt(endOf(bare), `): ${type}`)] }];
  const end = script.code.lastIndexOf(")", startOf(fn.body) - 1) + 1;
  return [...parameters, { node: fn, splices: [insertAt(end, `: ${type}`)] }];
}

/** Whether the compiler takes the function's types from the place where it stands. */
function hasContextualType(fn: FunctionNode): boolean {
  if (is(fn, "FunctionDeclaration", "ClassMethod", "ClassPrivateMethod")) return false;
  const user = parentOf(fn);
  if (is(user, "VariableDeclarator")) return "typeAnnotation" in user.id && !!user.id.typeAnnotation;
  return isField(user) ? !!user.typeAnnotation : !is(userOf(fn), "ExportDefaultDeclaration");
}

function genericsSite(script: Script, fn: FunctionNode, tags: readonly Tag[]): Site | undefined {
  const names = templateNames(tags);
  if (names.length === 0 || fn.typeParameters || ("kind" in fn && fn.kind !== "method") || bareParameter(script, fn))
    return undefined;
  const opening = script.code.indexOf("(", "key" in fn ? endOf(fn.key) : startOf(fn));
  const comma = is(fn, "ArrowFunctionExpression") && !/\.ts$/i.test(script.path) ? "," : "";
  return { node: fn, splices: [insertAt(opening, `<${names.join(", ")}${comma}>`)] };
}

export function templateNames(tags: readonly Tag[]): string[] {
  return tags.flatMap((tag) => {
    const names = tag.kind === "template" ? (/^\w+(?:, *\w+)*/.exec(tag.rest)?.[0].split(/, */) ?? []) : [];
    const bound = typeOfTag(tag)?.text;
    return names.map((name, index) => (bound && index === 0 ? `${name} extends ${bound}` : name));
  });
}

/** The `x` of `x => …`, which needs parentheses before it can have a type. */
function bareParameter(script: Script, fn: FunctionNode): Node | undefined {
  const [first] = fn.params;
  return first && !script.code.slice(startOf(fn), startOf(first)).includes("(") ? first : undefined;
}

function parameterSite(
  script: Script,
  fn: FunctionNode,
  index: number,
  tags: readonly Tag[],
  fromJavaScript: boolean,
): Site | undefined {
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
  if (!type)
    return target === node || fromJavaScript ? { node, reason: `nothing shows the type of ${label}` } : undefined;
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

function resultType(
  script: Script,
  fn: FunctionNode,
  tags: readonly Tag[],
  fromJavaScript: boolean,
): string | undefined {
  const promised = (type: string | undefined) =>
    type && fn.async && !/^(?:Promise|Async\w+)</.test(type) ? `Promise<${type}>` : type;
  const inferred = hasContextualType(fn) ? undefined : returnTypeOf(script, fn);
  const tag = tags.find(({ kind }) => kind === "returns");
  const documented = tag && typeOfTag(tag)?.text;
  if (!documented || typeObstacle(script, fn, documented, fromJavaScript)) return promised(inferred);
  // The compiler has never checked a TypeScript file's comments, so one counts only where it is the source of the types.
  const parameterTags = tags.filter((it) => it.kind === "param" && it.type);
  const isTrusted =
    fromJavaScript ||
    (!inferred &&
      (isPrimitiveType(documented) || parameterTags.length > 0) &&
      parameterTags.length >= fn.params.length);
  return promised(isTrusted ? documented : inferred);
}
