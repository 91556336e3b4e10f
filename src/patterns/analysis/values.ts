import { inner, propertyName } from "./expressions";
import type { Binding } from "./scopes";
import type { Script } from "./script";
import { type FunctionNode, is, isCall, isClass, isFunction, isMember, type Node, parentOf } from "./tree";

/** The one value that a variable ever has, if its declaration shows it. */
export function constantValue(binding: Binding | undefined): Node | undefined {
  const [declaration, another] = binding?.declarations ?? [];
  if (!declaration || another || binding?.isReassigned) return undefined;
  const { kind, name, node } = declaration;
  if (kind === "function" || isClass(node)) return node;
  return is(node, "VariableDeclarator") && node.id === name && node.init ? inner(node.init) : undefined;
}

/** The function that an expression is, or always names. */
export function knownFunction(script: Script, node: Node): FunctionNode | undefined {
  const value = constantValue(script.scopes.bindingOf(inner(node))) ?? inner(node);
  return isFunction(value) ? value : undefined;
}

/** The module in `require("module")`. */
export function requiredModule(node: Node): string | undefined {
  if (!isCall(node) || !is(node.callee, "Identifier") || node.callee.name !== "require") return undefined;
  return is(node.arguments[0], "StringLiteral") ? node.arguments[0].value : undefined;
}

/** Where a value from outside the file comes from: a module or, without one, the globals; then property names. */
export interface ValueSource {
  module?: string;
  path: string[];
}

export const GLOBAL_OBJECTS = ["globalThis", "window", "self", "global"];

const MAX_ALIASES = 20;

export function sourceOfValue(script: Script, node: Node, aliases = 0): ValueSource | undefined {
  const value = inner(node);
  const extend = (origin: ValueSource | undefined, name = "") => origin && { ...origin, path: [...origin.path, name] };
  if (isMember(value)) return extend(sourceOfValue(script, value.object, aliases), propertyName(value));
  const required = requiredModule(value);
  if (required !== undefined) return moduleOrigin(required);
  const binding = script.scopes.bindingOf(value);
  if (!binding || aliases > MAX_ALIASES || binding.isReassigned) return undefined;
  const [declaration, another] = binding.declarations;
  if (!declaration) return { path: [binding.name] };
  if (declaration.kind === "import") return importOrigin(declaration.node);
  const declarator = declaration.node;
  if (another || !is(declarator, "VariableDeclarator") || !declarator.init) return undefined;
  const origin = sourceOfValue(script, declarator.init, aliases + 1);
  if (declarator.id === declaration.name) return origin;
  const property = parentOf(declaration.name);
  const isPicked = is(property, "ObjectProperty") && parentOf(property) === declarator.id;
  return isPicked ? extend(origin, propertyName(property)) : undefined;
}

/** An origin as one name: `Promise.resolve` for a global, `fs:promises.readFile` for a module's export. */
export function outsideName(script: Script, node: Node): string {
  const origin = sourceOfValue(script, node);
  return origin ? `${origin.module === undefined ? "" : `${origin.module}:`}${origin.path.join(".")}` : "";
}

function importOrigin(specifier: Node): ValueSource | undefined {
  if (is(specifier, "TSImportEqualsDeclaration")) {
    const target = specifier.moduleReference;
    return is(target, "TSExternalModuleReference") ? moduleOrigin(target.expression.value) : undefined;
  }
  const declaration = parentOf(specifier);
  if (!is(declaration, "ImportDeclaration")) return undefined;
  const imported = is(specifier, "ImportSpecifier") ? specifier.imported : undefined;
  const path = imported ? [is(imported, "Identifier") ? imported.name : imported.value] : [];
  return { ...moduleOrigin(declaration.source.value), path };
}

function moduleOrigin(specifier: string): ValueSource {
  return { module: specifier.replace(/^node:/, ""), path: [] };
}
