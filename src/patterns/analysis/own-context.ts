import type { Script } from "./script";
import {
  ancestors,
  contains,
  descendants,
  type FunctionNode,
  is,
  isField,
  isFunction,
  isInKey,
  type Node,
} from "./tree";

/** The words in a function that would mean something else if its body became part of the code around it. */
export function ownContext(script: Script, fn: FunctionNode): string[] {
  const words = new Set<string>();
  const isOwn = (node: Node) => !ancestors(node, fn).some((above) => hasOwnContext(above) && !isInKey(above, node));
  for (const node of descendants(fn, (it) => !is(it, "FunctionExpression", "FunctionDeclaration"))) {
    const word = contextWord(script, node);
    if (word && isOwn(node)) words.add(word);
  }
  if (script.scopes.evals.some((call) => contains(fn, call))) words.add("eval");
  return [...words];
}

function contextWord(script: Script, node: Node): string | undefined {
  if (is(node, "ThisExpression", "TSThisType")) return "this";
  if (is(node, "MetaProperty") && node.meta.name === "new") return "new.target";
  const name = script.scopes.bindingOf(node)?.name;
  return name && ["this", "arguments", "await", "yield"].includes(name) ? name : undefined;
}

function hasOwnContext(node: Node): boolean {
  return (isFunction(node) && !is(node, "ArrowFunctionExpression")) || isField(node) || is(node, "StaticBlock");
}
