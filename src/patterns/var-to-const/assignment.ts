import { inner } from "../analysis/expressions";
import type { Binding } from "../analysis/scopes";
import type { Script } from "../analysis/script";
import { ancestors, is, type Node } from "../analysis/tree";

/** Whether every way from the start of `region` to a use of a variable assigns it first. */
export function isAssignedBefore(script: Script, use: Node, region: Node): boolean {
  const binding = script.scopes.bindingOf(use);
  let child = use;
  for (const node of [...ancestors(use, region), region]) {
    if (runBefore(node, child).some((earlier) => assigns(script, earlier, binding))) return true;
    const isLoopBody = is(node, "ForInStatement", "ForOfStatement") && node.body === child;
    if (isLoopBody && script.scopes.bindingOf(node.left) === binding) return true;
    child = node;
  }
  return false;
}

/** The parts of a node that have run to their end whenever `child` starts. */
function runBefore(node: Node, child: Node): (Node | null | undefined)[] {
  const before = (list: readonly Node[]) => list.slice(0, Math.max(0, list.indexOf(child)));
  if (is(node, "BlockStatement")) return before(node.body);
  if (is(node, "SwitchCase")) return before(node.consequent);
  if (is(node, "SequenceExpression")) return before(node.expressions);
  if (is(node, "LogicalExpression")) return before([node.left, node.right]);
  if (is(node, "IfStatement", "WhileStatement", "ConditionalExpression")) return child === node.test ? [] : [node.test];
  if (is(node, "ForStatement")) return child === node.init ? [] : [node.init, child === node.test ? null : node.test];
  return [];
}

/** Whether the variable has been assigned by the time that control runs off the node's end. */
function assigns(script: Script, part: Node | null | undefined, binding: Binding | undefined): boolean {
  const node = part && inner(part);
  const within = (child: Node | null | undefined) => assigns(script, child, binding);
  switch (node?.type) {
    case "AssignmentExpression":
      return node.operator === "=" && (script.scopes.bindingOf(node.left) === binding || within(node.right));
    case "ExpressionStatement":
      return within(node.expression);
    case "SequenceExpression":
      return node.expressions.some(within);
    case "BinaryExpression":
      return within(node.left) || within(node.right);
    case "LogicalExpression":
      return within(node.left);
    case "ForStatement":
      return within(node.init);
    case "BlockStatement":
      return node.body.some(within);
    case "IfStatement":
      return within(node.test) || (within(node.consequent) && within(node.alternate));
    case "TryStatement":
      return within(node.block) && (!node.handler || within(node.handler.body));
    default:
      return is(node, "ReturnStatement", "ThrowStatement", "ContinueStatement", "BreakStatement");
  }
}
