import { memoized } from "../analysis/memoized";
import { perScript, type Script } from "../analysis/script";
import { descendants, enclosingFunction, is, isFunction, isMember, type Node, startOf } from "../analysis/tree";
import { isTypeScriptPath } from "../dialects";

/**
 * Whether an expression may rely on a type that an earlier test or assignment narrowed. The compiler forgets that
 * inside a new function, for a property or a variable that changes.
 */
export function mayBeNarrowed(script: Script, expression: Node): boolean {
  return (
    isTypeScriptPath(script.path) && changeableIn(script, expression).some((it) => isNarrowedAt(script, expression, it))
  );
}

/** The reverse: outside its own function, a handler's comparison may meet a narrowed type, and be called pointless. */
export function comparesNarrowed(script: Script, handler: Node): boolean {
  if (!isTypeScriptPath(script.path)) return false;
  return descendants(handler, (node) => !isFunction(node))
    .flatMap((node) => (is(node, "BinaryExpression") && /^[=!]=/.test(node.operator) ? [node.left, node.right] : []))
    .some((side) => isNarrowedAt(script, handler, side));
}

function isNarrowedAt(script: Script, place: Node, subject: Node): boolean {
  const first = narrowedIn(script)(enclosingFunction(place) ?? script.program).get(spelling(script, subject));
  return first !== undefined && first < startOf(place);
}

/** Where a function first tests or assigns each thing. */
const narrowedIn = perScript((script) =>
  memoized((root: Node) => {
    const subjects = descendants(root, (node) => !isFunction(node)).flatMap((node) => {
      if (is(node, "IfStatement", "WhileStatement")) return changeableIn(script, node.test);
      if (is(node, "SwitchStatement")) return changeableIn(script, node.discriminant);
      return is(node, "AssignmentExpression") ? [node.left] : [];
    });
    const lastFirst = subjects.sort((a, b) => startOf(b) - startOf(a));
    return new Map(lastFirst.map((node) => [spelling(script, node), startOf(node)]));
  }),
);

function changeableIn(script: Script, expression: Node): Node[] {
  const nodes = [expression, ...descendants(expression, (node) => !isFunction(node))];
  return nodes.filter((node) => isMember(node) || script.scopes.bindingOf(node)?.isReassigned);
}

function spelling(script: Script, node: Node): string {
  return script.textOf(node).replace(/[\s?!]/g, "");
}
