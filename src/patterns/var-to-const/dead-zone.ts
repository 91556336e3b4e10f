import { chainRoot, inner, outer, propertyName, userOf } from "../analysis/expressions";
import type { Name } from "../analysis/identifiers";
import { memoized } from "../analysis/memoized";
import { storedUnder } from "../analysis/properties";
import type { Binding } from "../analysis/scopes";
import { perScript, type Script } from "../analysis/script";
import * as tree from "../analysis/tree";
import { ancestors, contains, endOf, is, isExported, type Node, parentOf, startOf } from "../analysis/tree";
import { constantValue, outsideName } from "../analysis/values";
import type { Surroundings } from "../pattern";
import { hasSetters, isInert } from "./inert";

const TIMERS = /^(?:(?:window|globalThis)\.)?(?:setTimeout|setInterval|setImmediate|requestAnimationFrame)$/;

/** The first use that might run before the declarator has, where `var` gives undefined and `let` throws. */
export function earlyUse(script: Script, declarator: Node, uses: Name[], surroundings: Surroundings): Name | undefined {
  const zone = new DeadZone(script, declarator, surroundings);
  return uses.find((use) => zone.reaches(use));
}

/**
 * The time from a block's start to the end of one declarator. A use inside a function falls in it if the function
 * can be called that early, which is found by following the function into the variables that hold it.
 */
class DeadZone {
  private readonly region: Node;
  private readonly endUtf16: number;
  /** Holders that are cleared already or being looked at. */
  private readonly seen = new Set<Binding>();

  constructor(
    private readonly script: Script,
    private readonly declarator: Node,
    private readonly surroundings: Surroundings,
  ) {
    const [, holder = script.program, above = script.program] = ancestors(declarator);
    this.region = is(holder, "ExportNamedDeclaration") ? above : holder;
    this.endUtf16 = endOf(is(holder, "ForInStatement", "ForOfStatement") ? holder.right : declarator);
  }

  reaches(use: Node): boolean {
    if (!contains(this.region, use)) return true;
    const path = ancestors(use, this.region);
    if (path.some((node) => is(node, "TSTypeQuery"))) return false;
    if (is(path[0], "ExportSpecifier")) return this.surroundings.inImportCycle();
    const closure = path.findLast((node) => tree.isFunction(node) || tree.isClass(node));
    if (is(closure, "FunctionDeclaration")) return this.declarationIsReached(closure);
    if (startOf(use) >= this.endUtf16) return false;
    if (!closure) return this.isDeclaredHere(use) || this.valueIsReached(use);
    if (tree.isClass(closure) && runsWhenDefined(this.script, closure, use)) return true;
    if (tree.isInKey(closure, use)) return true;
    return is(closure, "ClassDeclaration") ? this.declarationIsReached(closure) : this.valueIsReached(closure);
  }

  private declarationIsReached(declaration: tree.NodeOf<"FunctionDeclaration" | "ClassDeclaration">): boolean {
    if (isExported(declaration) && (this.surroundings.inImportCycle() || !is(this.region, "Program"))) return true;
    return !!declaration.id && this.holderIsReached(this.script.scopes.bindingOf(declaration.id));
  }

  private holderIsReached(holder: Binding | undefined): boolean {
    if (!holder) return true;
    if (this.seen.has(holder)) return false;
    this.seen.add(holder);
    return usesThatRun(this.script)(holder).some((use) => this.reaches(use));
  }

  /** Whether a value made or named inside the zone is used there, as opposed to only stored. */
  private valueIsReached(value: Node): boolean {
    const user = is(value, "ObjectMethod") ? value : userOf(value);
    if (is(user, "ObjectProperty", "ObjectMethod")) {
      const object = parentOf(user);
      const isKey = user !== value && tree.isInKey(user, value);
      return !is(object, "ObjectExpression") || isKey || this.valueIsReached(object);
    }
    if (is(user, "ArrayExpression", "LogicalExpression", "ConditionalExpression")) return this.valueIsReached(user);
    if (is(user, "ExportDefaultDeclaration")) return this.surroundings.inImportCycle();
    if (is(user, "VariableDeclarator") && is(user.id, "Identifier")) {
      if (user === this.declarator) return false;
      return (
        (isExported(user) && this.surroundings.inImportCycle()) ||
        this.holderIsReached(this.script.scopes.bindingOf(user.id))
      );
    }
    if (is(user, "AssignmentExpression") && user.operator === "=" && user.right === outer(value)) {
      return !this.isQuietFrom(user) && (this.targetIsReached(user.left) || this.valueIsReached(user));
    }
    if (tree.isCall(user) && TIMERS.test(outsideName(this.script, user.callee))) {
      return userOf(user) !== this.declarator;
    }
    return !is(user, "ExpressionStatement");
  }

  private isDeclaredHere(use: Node): boolean {
    return this.script.scopes.bindingOf(use)?.declarations.some(({ node }) => node === this.declarator) ?? false;
  }

  /** What is stored in a variable, or in an object that the variable made, is reached through that variable alone. */
  private targetIsReached(target: Node): boolean {
    const { scopes } = this.script;
    const root = scopes.bindingOf(chainRoot(target));
    if (root === scopes.global("module") || root === scopes.global("exports")) return this.exportsAreReached();
    if (!root?.scope || !contains(this.region, root.scope)) return true;
    const made = constantValue(root);
    const isFresh = tree.isFunction(made) || tree.isClass(made) || is(made, "ObjectExpression", "ArrayExpression");
    const stored = inner(target);
    const object = tree.isMember(stored) ? inner(stored.object) : undefined;
    const owner =
      tree.isMember(object) && propertyName(object) === "prototype" && !this.sharesPrototypes()
        ? object.object
        : object;
    return (!!owner && !(isFresh && scopes.bindingOf(owner) === root)) || this.holderIsReached(root);
  }

  private sharesPrototypes(): boolean {
    return storedUnder(this.script, "prototype").some((value) => is(inner(value), "Identifier", "MemberExpression"));
  }

  private exportsAreReached(): boolean {
    const { scopes, program } = this.script;
    if (this.surroundings.inImportCycle() || this.region !== program) return true;
    const leavesEarly = topLevelReturns(this.script).some((node) => startOf(node) < this.endUtf16);
    const exported = storedUnder(this.script, "exports").flatMap((value) => scopes.bindingOf(inner(value)) ?? []);
    return (
      leavesEarly ||
      [scopes.global("module"), scopes.global("exports"), ...exported].some((it) => this.holderIsReached(it))
    );
  }

  /** Whether nothing that could call a function runs from an assignment to the zone's end. */
  private isQuietFrom(assignment: Node): boolean {
    return !activeParts(this.script)(this.region).some(
      (node) => endOf(node) >= endOf(assignment) && startOf(node) < this.endUtf16,
    );
  }
}

const topLevelReturns = perScript((script) =>
  script.all("ReturnStatement").filter((node) => !tree.enclosingFunction(node)),
);

/** A variable's uses, less those that only store something in it. */
const usesThatRun = perScript((script) =>
  memoized((holder: Binding) => holder.references.filter((use) => hasSetters(script) || !isStoreTarget(use))),
);

/** The statements and declarators of a block that could call a function. */
const activeParts = perScript((script) =>
  memoized((region: Node) =>
    tree
      .childrenOf(region)
      .flatMap((node): Node[] => (is(node, "VariableDeclaration") ? node.declarations : [node]))
      .filter((node) => !isInert(script, node)),
  ),
);

/** `name = …` and `name.a.b = …` run nothing that `name` holds. */
function isStoreTarget(node: Node): boolean {
  const user = userOf(node);
  if (tree.isMember(user) && user.object === outer(node)) return isStoreTarget(user);
  return is(user, "AssignmentExpression") && user.operator === "=" && user.left === outer(node);
}

function runsWhenDefined(script: Script, definition: tree.NodeOf<"ClassDeclaration" | "ClassExpression">, use: Node) {
  const member = definition.body.body.find((node) => contains(node, use));
  if (!member || tree.isInKey(member, use) || (tree.isField(member) && member.static)) return true;
  return [definition, ...definition.body.body].some(
    (node) =>
      is(node, "StaticBlock") ||
      ("decorators" in node && !!node.decorators?.length) ||
      (tree.isField(node) && node.static && !isInert(script, node.value)),
  );
}
