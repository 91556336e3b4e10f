import { callOf, inner, lastName, propertyName, returnedValues } from "./expressions";
import { isAssigned } from "./identifiers";
import { COMPUTED, readsOf, storedUnder } from "./properties";
import { perScript, type Script } from "./script";
import { is, isCall, isClass, isFunction, isMember, type Node, parentOf } from "./tree";
import { GLOBAL_OBJECTS, knownFunction, outsideName, sourceOfValue } from "./values";

/** The functions that some expressions may evaluate to. */
export interface Sources {
  functions: Set<Node>;
  /** An expression whose value could not be traced, and so may be any function that is passed around. */
  untraced?: Node;
}

const CONSTRUCTOR_TAKERS = /^(?:construct|inherits|_*extends|ownKeys|getOwnPropertyNames|getOwnPropertyDescriptors?)$/;
/** These construct the `this` that they are given, as in `Array.of.call(List)`. */
const THIS_CONSTRUCTORS = /^(?:\w*Array|Promise)\.\w+\.(?:call|apply|bind)$/;

/** What the file constructs, extends, tests instances against or takes the prototype of. */
export const constructed = perScript((script) =>
  trace(script, [
    ...script.nodes.flatMap((node) => constructorsIn(script, node)),
    ...script.scopes.evals.flatMap((it) => callOf(it) ?? []),
  ]),
);

/** The functions whose source text, `caller` or `arguments` the file reads. */
export const printed = perScript((script) => trace(script, script.nodes.flatMap(stringifiedIn)));

/** The functions whose name the file reads or logs. */
export const named = perScript((script) =>
  trace(script, [
    ...readsOf(script, "name").flatMap((node) => (isMember(node) ? node.object : [])),
    ...script
      .all("CallExpression")
      .flatMap((call) => (outsideName(script, call.callee).startsWith("console.") ? call.arguments : [])),
  ]),
);

function constructorsIn(script: Script, node: Node): Node[] {
  if (is(node, "NewExpression")) return [node.callee];
  if (isClass(node)) return node.superClass ? [node.superClass] : [];
  if (isMember(node)) return propertyName(node) === "prototype" ? [node.object] : [];
  if (is(node, "BinaryExpression")) return node.operator === "instanceof" ? [node.right] : [];
  if (isCall(node) && THIS_CONSTRUCTORS.test(outsideName(script, node.callee))) return node.arguments.slice(0, 1);
  if (isCall(node)) return CONSTRUCTOR_TAKERS.test(lastName(node.callee) ?? "") ? node.arguments : [];
  if (is(node, "ObjectProperty"))
    return propertyName(node) === "prototype" && is(parentOf(node), "ObjectPattern") ? [node] : [];
  return is(node, "StringLiteral") && node.value === "prototype" && !isMember(parentOf(node)) ? [node] : [];
}

function stringifiedIn(node: Node): Node[] {
  if (is(node, "TemplateLiteral")) return node.expressions;
  if (is(node, "BinaryExpression")) return node.operator === "+" ? [node.left, node.right] : [];
  if (isMember(node)) return /^(?:caller|arguments)$/.test(propertyName(node) ?? "") ? [node.object] : [];
  if (!isCall(node)) return [];
  const callee = inner(node.callee);
  if (!isMember(callee)) return lastName(callee) === "String" ? node.arguments : [];
  if (propertyName(callee) === "toString") return [callee.object];
  return lastName(callee.object) === "toString" ? node.arguments : [];
}

/** Follows values backwards through variables, properties and the file's own functions. */
function trace(script: Script, starts: readonly Node[]): Sources {
  const sources: Sources = { functions: new Set() };
  const pending = new Set(starts.map(inner));
  const followed = new Set<unknown>();
  for (const node of pending) {
    const key = script.scopes.bindingOf(node) ?? node;
    if (followed.has(key)) continue;
    followed.add(key);
    if (isFunction(node)) sources.functions.add(node);
    const earlier = isFunction(node) ? [] : earlierValues(script, node, followed);
    if (!earlier.every(Boolean)) sources.untraced ??= node;
    for (const value of earlier) if (value) pending.add(inner(value));
  }
  return sources;
}

/** Where an expression's value comes from. Undefined stands for a place that is not known. */
function earlierValues(script: Script, node: Node, followed: Set<unknown>): (Node | undefined)[] {
  const storedValues = (...names: string[]) => {
    const fresh = names.filter((name) => !followed.has(name));
    for (const name of fresh) followed.add(name);
    return fresh.flatMap((name) => storedUnder(script, name));
  };
  const source = sourceOfValue(script, node);
  if (source) {
    // The file may have put a function there, and a global variable is a property of the global object too.
    const name = source.path.at(-1) ?? "";
    const isOnGlobal = source.path.length === 2 && GLOBAL_OBJECTS.includes(source.path[0] ?? "");
    const variable = script.scopes.declaredIn(script.program).get(name) ?? script.scopes.global(name);
    const mention = isOnGlobal ? (variable.declarations[0]?.name ?? variable.references[0]) : undefined;
    if (name !== "" || !isMember(node)) return [...storedValues(name), ...(mention ? [mention] : [])];
  }
  const binding = script.scopes.bindingOf(node);
  if (binding) {
    const assigned = binding.references.filter(isAssigned).map(parentOf);
    const declared = binding.declarations.flatMap(({ kind, name, node: declaration }) => {
      if (kind === "parameter") return [undefined, ...argumentsFor(script, declaration, name)];
      if (!is(declaration, "VariableDeclarator")) return declaration;
      const isLoopHead = is(parentOf(parentOf(declaration) ?? declaration), "ForOfStatement");
      return declaration.id === name && !isLoopHead ? (declaration.init ?? []) : undefined;
    });
    return [...declared, ...assigned];
  }
  if (isMember(node)) {
    const name = propertyName(node);
    return name === undefined ? [undefined] : storedValues(name, COMPUTED);
  }
  if (isCall(node)) {
    const callee = inner(node.callee);
    if (isMember(callee) && propertyName(callee) === "bind") return [callee.object];
    const fn = knownFunction(script, callee);
    return fn ? returnedValues(fn) : [undefined];
  }
  if (is(node, "AssignmentExpression"))
    return [is(node.left, "ArrayPattern", "ObjectPattern") ? undefined : node.right];
  if (is(node, "LogicalExpression")) return [node.left, node.right];
  if (is(node, "ConditionalExpression")) return [node.consequent, node.alternate];
  if (is(node, "SequenceExpression")) return node.expressions.slice(-1);
  if (is(node, "StringLiteral")) return node.value === "prototype" ? [undefined] : [];
  const isNoFunction =
    /Literal$/.test(node.type) || is(node, "BinaryExpression", "UnaryExpression", "UpdateExpression");
  return isNoFunction || isClass(node) || is(node, "ObjectExpression", "ArrayExpression") ? [] : [undefined];
}

/** What the direct calls of a named function pass for one of its parameters. */
function argumentsFor(script: Script, fn: Node, parameter: Node): Node[] {
  if (!isFunction(fn)) return [];
  const holder = parentOf(fn);
  const name = is(holder, "VariableDeclarator") ? holder.id : "id" in fn ? fn.id : undefined;
  const index = (fn.params as Node[]).indexOf(parameter);
  return (script.scopes.bindingOf(name)?.references ?? []).flatMap((use) => callOf(use)?.arguments[index] ?? []);
}
