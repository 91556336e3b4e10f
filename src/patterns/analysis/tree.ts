import type * as t from "@babel/types";

export type Node = t.Node;
export type NodeOf<Type extends Node["type"]> = Extract<Node, { type: Type }>;
export type FunctionNode = t.Function;

const PARENT = Symbol("parent");
type Linked = Node & { [PARENT]?: Node };

export const startOf = (node: Node | t.Comment): number => node.start ?? 0;
export const endOf = (node: Node | t.Comment): number => node.end ?? 0;
export const parentOf = (node: Node): Node | undefined => (node as Linked)[PARENT];

export function is<const Type extends Node["type"]>(
  node: Node | null | undefined,
  ...types: readonly Type[]
): node is NodeOf<Type> {
  return !!node && (types as readonly string[]).includes(node.type);
}

const FUNCTIONS = new Set<Node["type"]>([
  "FunctionDeclaration",
  "FunctionExpression",
  "ArrowFunctionExpression",
  "ObjectMethod",
  "ClassMethod",
  "ClassPrivateMethod",
]);
const LOOPS = ["ForStatement", "ForInStatement", "ForOfStatement", "WhileStatement", "DoWhileStatement"] as const;

export const isFunction = (node: Node | null | undefined): node is FunctionNode => !!node && FUNCTIONS.has(node.type);
export const isLoop = (node: Node | undefined): node is t.Loop => is(node, ...LOOPS);
export const isClass = (node: Node | null | undefined) => is(node, "ClassDeclaration", "ClassExpression");
export const isCall = (node: Node | null | undefined) => is(node, "CallExpression", "OptionalCallExpression");
export const isMember = (node: Node | null | undefined) => is(node, "MemberExpression", "OptionalMemberExpression");
export const isField = (node: Node | null | undefined) =>
  is(node, "ClassProperty", "ClassPrivateProperty", "ClassAccessorProperty");

export function childrenOf(node: Node): Node[] {
  const children: Node[] = [];
  for (const value of Object.values(node)) {
    if (Array.isArray(value)) for (const item of value) if (isNode(item)) children.push(item);
    if (isNode(value)) children.push(value);
  }
  return children;
}

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && "type" in value;
}

/** Gives every node its parent, and lists the nodes, each before its children. Undefined past `maxDepth`. */
export function linkParents(root: Node, maxDepth: number): Node[] | undefined {
  const nodes: Node[] = [];
  const pending: [Node, number][] = [[root, 0]];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const [node, depth] = next;
    if (depth > maxDepth) return undefined;
    nodes.push(node);
    for (const child of childrenOf(node).reverse()) {
      (child as Linked)[PARENT] = node;
      pending.push([child, depth + 1]);
    }
  }
  return nodes;
}

/** The nodes under `root`. One that `enters` rejects is listed without its children. */
export function descendants(root: Node, enters: (node: Node) => boolean = () => true): Node[] {
  const nodes = childrenOf(root);
  for (const node of nodes) if (enters(node)) for (const child of childrenOf(node)) nodes.push(child);
  return nodes;
}

/** The nodes above `node`, nearest first, up to but not including `limit`. */
export function ancestors(node: Node, limit?: Node): Node[] {
  const found: Node[] = [];
  for (let above = parentOf(node); above && above !== limit; above = parentOf(above)) found.push(above);
  return found;
}

export function contains(outside: Node, inside: Node): boolean {
  return startOf(outside) <= startOf(inside) && endOf(inside) <= endOf(outside);
}

/** The function whose call runs `node`. A method's computed key belongs to the code around it. */
export function enclosingFunction(node: Node): FunctionNode | undefined {
  let above = parentOf(node);
  while (above && (!isFunction(above) || isInKey(above, node))) above = parentOf(above);
  return above;
}

export function isInKey(member: Node, node: Node): boolean {
  if (!("key" in member)) return false;
  const decorators = "decorators" in member ? (member.decorators ?? []) : [];
  return [member.key, ...decorators].some((part) => contains(part, node));
}

/** The `return`s of a function itself, in source order. */
export function returnsOf(fn: FunctionNode): t.ReturnStatement[] {
  return descendants(fn, (node) => !isFunction(node))
    .filter((node) => is(node, "ReturnStatement"))
    .sort((a, b) => startOf(a) - startOf(b));
}

/** Whether `export` stands before a declaration or a declarator. */
export function isExported(node: Node): boolean {
  const parent = parentOf(node);
  return is(parent, "VariableDeclaration")
    ? isExported(parent)
    : is(parent, "ExportNamedDeclaration", "ExportDefaultDeclaration");
}
