import type { Script } from "../analysis/script";
import { endOf, type FunctionNode, is, startOf } from "../analysis/tree";
import { insertAt, type RewriteSite } from "../pattern";
import { isPrimitiveType, returnTypeOf } from "./inference";
import { type Tag, tagsFor } from "./jsdoc";
import { typeOfTag } from "./jsdoc-type";
import { bareParameter, hasContextualType, parameterSite } from "./parameters";
import { typeObstacle } from "./type-check";

/** Types for a function's parameters and its result. An inferred result waits for the parameters' types. */
export function signatureSites(script: Script, fn: FunctionNode, fromJavaScript: boolean): RewriteSite[] {
  const hasContext = hasContextualType(fn);
  const tags = hasContext && !fromJavaScript ? [] : tagsFor(script, fn);
  const generics = genericsSite(script, fn, tags);
  if (generics) return [generics];
  const parameters = fn.params.flatMap((_, index) => parameterSite(script, fn, index, tags, fromJavaScript) ?? []);
  const takesNone = "kind" in fn && (fn.kind === "constructor" || fn.kind === "set");
  if (fn.returnType || takesNone) return parameters;
  // The compiler has never checked a TypeScript file's comments, so one counts only where the code has no types yet.
  const isTrusted = fromJavaScript || (fn.params.length > 0 && parameters.length === fn.params.length);
  const documented = documentedResult(script, fn, tags, fromJavaScript);
  const isWaiting = parameters.some((site) => "splices" in site);
  const inferred = hasContext || isWaiting ? undefined : returnTypeOf(script, fn);
  const isModest = fn.params.length === 0 && isPrimitiveType(documented) && !inferred;
  const result = ((isTrusted || isModest) && documented) || inferred;
  if (!result) return parameters;
  const type = fn.async && !/^(?:Promise|Async\w+)</.test(result) ? `Promise<${result}>` : result;
  const bare = bareParameter(script, fn);
  if (!bare)
    return [
      ...parameters,
      { node: fn, splices: [insertAt(script.code.lastIndexOf(")", startOf(fn.body) - 1) + 1, `: ${type}`)] },
    ];
  const [own] = parameters;
  const parentheses =
    own && "splices" in own ? own.splices : [insertAt(startOf(bare), "("), insertAt(endOf(bare), ")")];
  return [{ node: fn, splices: [...parentheses, insertAt(endOf(bare), `: ${type}`)] }];
}

function documentedResult(
  script: Script,
  fn: FunctionNode,
  tags: readonly Tag[],
  fromJavaScript: boolean,
): string | undefined {
  const tag = tags.find(({ kind }) => kind === "returns");
  const type = tag && typeOfTag(tag)?.text;
  return type && !typeObstacle(script, fn, type, fromJavaScript) ? type : undefined;
}

function genericsSite(script: Script, fn: FunctionNode, tags: readonly Tag[]): RewriteSite | undefined {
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
