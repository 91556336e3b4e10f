import type * as t from "@babel/types";
import { callOf } from "./expressions";
import { declaredNames, isAssigned, type Name, namesVariable } from "./identifiers";
import { ancestors, contains, is, isClass, isFunction, isInKey, isLoop, type Node, parentOf } from "./tree";

export interface Declaration {
  kind: "var" | "lexical" | "function" | "parameter" | "import";
  name: t.Identifier;
  /** The declarator, function, class, catch clause or import specifier. */
  node: Node;
}

export interface Binding {
  name: string;
  /** The node whose scope holds it. Undefined for a global, which has no declarations either. */
  scope: Node | undefined;
  declarations: Declaration[];
  references: Name[];
  isReassigned: boolean;
}

/**
 * Which variable every name stands for. A function's parameters live in the function's node and its `var`s in its
 * body, as the language has it; a `var` that repeats a parameter is the same variable.
 */
export class Scopes {
  /** The direct calls of `eval`, which can reach every variable in sight. */
  readonly evals: Node[];
  private readonly tables = new Map<Node | undefined, Map<string, Binding>>();
  private readonly bindings = new Map<Node, Binding>();

  constructor(nodes: readonly Node[]) {
    for (const node of nodes) this.declareAllOf(node);
    for (const fn of nodes.filter(isHoistedFromBlock)) this.declareBlockFunction(fn);
    for (const node of nodes) {
      if (!is(node, "Identifier", "JSXIdentifier") || this.bindings.has(node) || !namesVariable(node)) continue;
      const binding = this.lookUp(node.name, node);
      binding.references.push(node);
      binding.isReassigned ||= isAssigned(node);
      this.bindings.set(node, binding);
    }
    this.evals = this.global("eval").references.filter(callOf);
  }

  /** The variable that a node declares or refers to, if it is a variable's name. */
  bindingOf(node: Node | null | undefined): Binding | undefined {
    return node ? this.bindings.get(node) : undefined;
  }

  /** The variable that `name` would mean at a place. */
  lookUp(name: string, place: Node): Binding {
    for (let scope = parentOf(place); scope; scope = parentOf(scope)) {
      const binding = this.tables.get(scope)?.get(name);
      if (binding && !runsBeforeScope(scope, place)) return binding;
    }
    return this.global(name);
  }

  global(name: string): Binding {
    return this.entry(undefined, name);
  }

  declaredIn(scope: Node): ReadonlyMap<string, Binding> {
    return this.tables.get(scope) ?? new Map();
  }

  private declareAllOf(node: Node): void {
    if (is(node, "VariableDeclaration")) {
      for (const declarator of node.declarations) {
        for (const name of declaredNames(declarator.id)) {
          if (node.kind === "var") this.declare(this.varHome(node, name.name), "var", name, declarator);
          else this.declare(blockOf(node), "lexical", name, declarator);
        }
      }
    } else if (isFunction(node)) {
      for (const name of node.params.flatMap(declaredNames)) this.declare(node, "parameter", name, node);
      const name = is(node, "FunctionDeclaration") && !isHoistedFromBlock(node) ? node.id : undefined;
      if (name) this.declare(blockOf(node), "function", name, node);
      if (is(node, "FunctionExpression") && node.id) this.declareOwnName(node, node.id);
    } else if (is(node, "CatchClause")) {
      for (const name of declaredNames(node.param)) this.declare(node, "parameter", name, node);
    } else if (is(node, "ClassExpression") && node.id) {
      this.declare(node, "lexical", node.id, node);
    } else if (is(node, "ClassDeclaration", "TSEnumDeclaration", "TSImportEqualsDeclaration") && node.id) {
      this.declare(blockOf(node), is(node, "TSImportEqualsDeclaration") ? "import" : "lexical", node.id, node);
    } else if (is(node, "ImportSpecifier", "ImportDefaultSpecifier", "ImportNamespaceSpecifier")) {
      this.declare(blockOf(node), "import", node.local, node);
    }
  }

  /** A function expression's name is seen inside it only, and a parameter of that name hides it. */
  private declareOwnName(fn: t.FunctionExpression, name: t.Identifier): void {
    const isHidden = this.declaredIn(fn).has(name.name);
    if (isHidden)
      this.bindings.set(name, { name: name.name, scope: fn, declarations: [], references: [], isReassigned: false });
    else this.declare(fn, "function", name, fn);
  }

  /** Outside strict mode a function in a block is also a `var`, unless something between has its name. */
  private declareBlockFunction(fn: Node): void {
    if (!is(fn, "FunctionDeclaration") || !fn.id) return;
    const { name } = fn.id;
    const home = this.varHome(fn, name);
    const isBlocked = [...ancestors(fn, home), home].some((scope) =>
      this.declaredIn(scope)
        .get(name)
        ?.declarations.some(({ kind }) => kind === "lexical" || kind === "parameter"),
    );
    this.declare(isBlocked ? blockOf(fn) : home, "function", fn.id, fn);
  }

  private varHome(node: Node, name: string): Node {
    const scope = varScopeOf(node);
    const fn = parentOf(scope);
    const shadowed = isFunction(fn) ? this.declaredIn(fn).get(name) : undefined;
    return fn && shadowed?.declarations[0]?.kind === "parameter" ? fn : scope;
  }

  private declare(scope: Node, kind: Declaration["kind"], name: t.Identifier, node: Node): void {
    const binding = this.entry(scope, name.name);
    binding.declarations.push({ kind, name, node });
    this.bindings.set(name, binding);
  }

  private entry(scope: Node | undefined, name: string): Binding {
    const table = this.tables.get(scope) ?? new Map<string, Binding>();
    const binding = table.get(name) ?? { name, scope, declarations: [], references: [], isReassigned: false };
    this.tables.set(scope, table.set(name, binding));
    return binding;
  }
}

/** The scope that a `let` in the node's place would belong to. */
export function blockOf(node: Node): Node {
  return nearest(node, (above) => isVarScope(above) || isLoop(above) || is(above, "BlockStatement", "SwitchStatement"));
}

export function varScopeOf(node: Node): Node {
  return nearest(node, isVarScope);
}

function nearest(node: Node, accepts: (above: Node) => boolean): Node {
  const parent = parentOf(node);
  if (!parent) return node;
  return accepts(parent) ? parent : nearest(parent, accepts);
}

function isVarScope(node: Node): boolean {
  return (
    is(node, "Program", "StaticBlock", "TSModuleBlock") || (is(node, "BlockStatement") && isFunction(parentOf(node)))
  );
}

/** A method's key and a switch's subject stand inside the node but outside its scope. */
function runsBeforeScope(scope: Node, place: Node): boolean {
  return isInKey(scope, place) || (is(scope, "SwitchStatement") && contains(scope.discriminant, place));
}

function isHoistedFromBlock(node: Node): boolean {
  if (!is(node, "FunctionDeclaration") || node.async || node.generator) return false;
  return blockOf(node) !== varScopeOf(node) && !ancestors(node).some(makesStrict);
}

function makesStrict(node: Node): boolean {
  if (isClass(node) || (is(node, "Program") && node.sourceType === "module")) return true;
  return is(node, "Program", "BlockStatement") && node.directives.some(({ value }) => value.value === "use strict");
}
