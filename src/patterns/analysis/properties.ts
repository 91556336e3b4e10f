import { propertyName } from "./expressions";
import { isAssigned } from "./identifiers";
import { perScript, type Script } from "./script";
import { is, isField, isMember, type Node, parentOf } from "./tree";

/** Stands for every property whose name is computed. */
export const COMPUTED = "[]";

/** The values that the file stores under a property name, on whatever object. A value it cannot show is the target. */
export function storedUnder(script: Script, name: string): readonly Node[] {
  return properties(script).stored.get(name) ?? [];
}

/** The expressions that read a property of that name, on whatever object. */
export function readsOf(script: Script, name: string): readonly Node[] {
  return properties(script).read.get(name) ?? [];
}

const properties = perScript((script) => {
  const stored = new Map<string, Node[]>();
  const read = new Map<string, Node[]>();
  const add = (table: Map<string, Node[]>, named: Node, value: Node) => {
    const name = propertyName(named) ?? COMPUTED;
    const values = table.get(name) ?? [];
    values.push(value);
    table.set(name, values);
  };
  for (const node of script.nodes) {
    const parent = parentOf(node);
    if (is(node, "ObjectMethod", "ClassMethod", "ClassPrivateMethod")) add(stored, node, node);
    else if (isField(node) && node.value) add(stored, node, node.value);
    else if (is(node, "ObjectProperty") && is(parent, "ObjectExpression")) add(stored, node, node.value);
    else if (isMember(node) && !isAssigned(node)) add(read, node, node);
    else if (isMember(node)) add(stored, node, is(parent, "AssignmentExpression") ? parent.right : (parent ?? node));
  }
  return { stored, read };
});
