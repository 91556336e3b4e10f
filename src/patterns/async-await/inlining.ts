import type * as t from "@babel/types";
import type { Splice } from "../../text/splice";
import { memoized } from "../analysis/memoized";
import { ownContext } from "../analysis/own-context";
import type { Binding } from "../analysis/scopes";
import { perScript, type Script } from "../analysis/script";
import * as tree from "../analysis/tree";
import { contains, descendants, is, type Node, parentOf } from "../analysis/tree";
import { replaceRange } from "../pattern";

export type Handler = t.FunctionExpression | t.ArrowFunctionExpression;

/** Why a handler's body cannot become statements of the function around it. */
export function inliningObstacle(script: Script, handler: Handler): string | undefined {
  if (handler.generator || handler.typeParameters) return "a handler is a generator or generic";
  const isArrow = is(handler, "ArrowFunctionExpression");
  const word = ownContext(script, handler).find((it) => !isArrow || !["this", "arguments", "new.target"].includes(it));
  if (word) return `a handler uses \`${word}\``;
  if (!isArrow && script.scopes.bindingOf(handler.id)?.references.length) return "a handler refers to itself";
  if (is(handler.body, "BlockStatement") && handler.body.directives.length > 0) return "a handler has a directive";
  if (handler.params.some((it) => is(it, "AssignmentPattern", "RestElement") || ("optional" in it && it.optional))) {
    return "a handler has a default, optional or rest parameter";
  }
  const own = descendants(handler, (node) => !tree.isFunction(node));
  const kinds = own.flatMap((node) => (is(node, "VariableDeclaration") ? node.kind : []));
  if (kinds.some((kind) => kind.includes("using"))) return "a handler has a `using` declaration";
  const isInLoop = tree.ancestors(handler, tree.enclosingFunction(handler)).some(tree.isLoop);
  if (isInLoop && kinds.includes("var")) return "a handler's `var` would be shared by a loop's turns";
  const isRedeclared = [...script.scopes.declaredIn(handler).values()].some((it) => it.declarations.length > 1);
  return isRedeclared ? "a handler declares its parameter again" : undefined;
}

const variablesIn = perScript((script) =>
  memoized((root: Node) => new Set(descendants(root).flatMap((node) => script.scopes.bindingOf(node) ?? []))),
);

/** For each function, the names that earlier sites of the same pass are about to declare in it. */
export type Claims = Map<Node, Set<string>>;

/** The names that handlers' variables take when their bodies join one function. */
export class Names {
  readonly renames: Splice[] = [];
  /** A variable that is not a parameter and whose name is taken. */
  clash: string | undefined;
  private readonly spelt: Set<string>;
  private readonly claimed: Set<string>;

  constructor(script: Script, root: Node, handlers: readonly Handler[], claims: Claims) {
    this.claimed = claims.get(root) ?? new Set();
    claims.set(root, this.claimed);
    const moved = handlers.flatMap((it) => [
      ...script.scopes.declaredIn(it).values(),
      ...script.scopes.declaredIn(it.body).values(),
    ]);
    const present = variablesIn(script)(root);
    const isInnerOnly = ({ scope }: Binding) => {
      const owner = scope && (tree.isFunction(scope) ? scope : tree.enclosingFunction(scope));
      return !!owner && owner !== root && contains(root, owner) && !handlers.some((it) => it === owner);
    };
    this.spelt = new Set([...present].map(({ name }) => name)).union(this.claimed);
    const taken = new Set(
      [...present].filter((it) => !moved.includes(it) && !isInnerOnly(it)).map(({ name }) => name),
    ).union(this.claimed);
    for (const { name } of moved) this.claimed.add(name);
    for (const binding of moved.filter((it) => it.declarations[0]?.node !== it.scope)) {
      if (taken.has(binding.name)) this.clash ??= binding.name;
      taken.add(binding.name);
    }
    for (const binding of moved.filter((it) => it.declarations[0]?.kind === "parameter")) {
      if (taken.has(binding.name)) this.rename(binding, this.fresh(binding.name));
      taken.add(binding.name);
    }
  }

  /** A name that nothing in the function has. */
  fresh(stem: string): string {
    let name = stem;
    for (let number = 2; this.spelt.has(name); number++) name = `${stem}${number}`;
    this.spelt.add(name);
    this.claimed.add(name);
    return name;
  }

  private rename(binding: Binding, name: string): void {
    for (const node of [...binding.declarations.map((it) => it.name), ...binding.references]) {
      const parent = parentOf(node);
      const property = is(parent, "AssignmentPattern") && parent.left === node ? parentOf(parent) : parent;
      const text = is(property, "ObjectProperty") && property.shorthand ? `${binding.name}: ${name}` : name;
      this.renames.push(replaceRange(tree.startOf(node), tree.startOf(node) + binding.name.length, text));
    }
  }
}
