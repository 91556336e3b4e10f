import { callOf, inner } from "../analysis/expressions";
import type { Name } from "../analysis/identifiers";
import { type Binding, blockOf, varScopeOf } from "../analysis/scopes";
import type { Script } from "../analysis/script";
import {
  ancestors,
  contains,
  is,
  isExported,
  isField,
  isFunction,
  isLoop,
  type Node,
  parentOf,
  startOf,
} from "../analysis/tree";
import type { Surroundings } from "../pattern";
import { isAssignedBefore } from "./assignment";
import { earlyUse } from "./dead-zone";
import { topLevelObstacle } from "./top-level";

/** Why a variable has to stay a `var`, as the rest of a sentence that starts with its name. */
export function obstacleTo(script: Script, binding: Binding, surroundings: Surroundings): string | undefined {
  const { name, scope, declarations, references } = binding;
  if (name === "let" || name === "arguments") return "is a name with a meaning of its own";
  const other = declarations.find(({ kind }) => kind !== "var");
  if (other) return `is also a ${other.kind === "lexical" ? "type or class" : other.kind}`;
  if (scope && script.scopes.evals.some((call) => contains(scope, call))) return "is within reach of `eval`";
  const global = is(scope, "Program") ? topLevelObstacle(script, name) : undefined;
  if (global) return global;

  const declarators = declarations.map(({ node }) => node);
  const misplaced = declarators.map((it) => placeObstacle(script, it, name, surroundings)).find(Boolean);
  const obstacle = misplaced ?? repetitionObstacle(script, declarators);
  if (obstacle) return obstacle;
  const regions = new Set(declarators.map(regionOf));
  const usesByRegion = Map.groupBy(references, (use) => ancestors(use).find((node) => regions.has(node)));
  const [stray] = usesByRegion.get(undefined) ?? [];
  if (stray) return `is used outside its block, on line ${script.lineOf(stray)}`;

  for (const declarator of declarators) {
    const uses = usesByRegion.get(regionOf(declarator)) ?? [];
    const early = earlyUse(script, declarator, uses, surroundings);
    if (early) return `may be used before it is declared, on line ${script.lineOf(early)}`;
    const shared = sharingObstacle(script, declarator, uses, declarators.length > 1);
    if (shared) return shared;
  }
  return undefined;
}

/** The code that is sure to run a declaration before it goes on: its block, its loop or its `case`. */
export function regionOf(declarator: Node): Node {
  const [, holder] = ancestors(declarator);
  return is(holder, "SwitchCase") ? holder : blockOf(declarator);
}

/** Declarations can become variables of their own only if none lies in another's block. */
function repetitionObstacle(script: Script, declarators: readonly Node[]): string | undefined {
  const byBlock = Map.groupBy(declarators, blockOf);
  for (const declarator of declarators) {
    const [first, second] = ancestors(declarator)
      .flatMap((node) => byBlock.get(node)?.slice(0, 2) ?? [])
      .sort((a, b) => startOf(a) - startOf(b));
    if (first && second)
      return `is declared on line ${script.lineOf(first)} and again on line ${script.lineOf(second)}`;
  }
  return undefined;
}

function placeObstacle(script: Script, declarator: Node, name: string, surroundings: Surroundings): string | undefined {
  if (isExported(declarator) && surroundings.inImportCycle())
    return "is exported into an import cycle, which may read it early";
  const [statement, holder] = ancestors(declarator);
  const isBody = isLoop(holder) ? holder.body === statement : is(holder, "IfStatement", "LabeledStatement");
  if (isBody) return "is declared as a body without braces";
  if (is(holder, "ForInStatement") && is(declarator, "VariableDeclarator") && declarator.init) {
    return "has an initial value in a for-in head";
  }
  const between = ancestors(declarator, varScopeOf(declarator));
  if (between.some((node) => is(node, "WithStatement"))) return "is declared inside `with`";
  return between.some((node) => script.scopes.declaredIn(node).has(name)) ? "is also a catch parameter" : undefined;
}

/** One `var` can be what would become several variables: one for each declaration and each turn of a loop. */
function sharingObstacle(script: Script, declarator: Node, uses: Name[], isRepeated: boolean): string | undefined {
  const region = regionOf(declarator);
  const loops = ancestors(declarator, varScopeOf(declarator)).filter(isLoop);
  if (loops.length === 0 && !isRepeated) return undefined;
  const captured = uses.find((use) => ancestors(use, region).some(outlivesItsPlace));
  if (captured) {
    const sharers = isRepeated ? "its declarations" : "a loop's turns";
    return `is shared between ${sharers} by the function on line ${script.lineOf(captured)}`;
  }
  const startsEmpty = is(declarator, "VariableDeclarator") && !declarator.init;
  const isEachTurn = is(region, "ForInStatement", "ForOfStatement");
  const runsAgain = isRepeated || loops.some((loop) => loop !== region);
  if (!startsEmpty || isEachTurn || !runsAgain) return undefined;
  const stale = uses.find((use) => !isOverwritten(use) && !isAssignedBefore(script, use, region));
  return stale && `may keep an earlier value, which line ${script.lineOf(stale)} reads`;
}

function outlivesItsPlace(node: Node): boolean {
  if (!isFunction(node)) return isField(node);
  const canRecur = is(node, "FunctionExpression") && !!node.id;
  return !callOf(node) || canRecur || node.async === true || node.generator === true;
}

function isOverwritten(use: Name): boolean {
  const parent = parentOf(use);
  if (is(parent, "ForInStatement", "ForOfStatement")) return parent.left === use;
  return is(parent, "AssignmentExpression") && parent.operator === "=" && inner(parent.left) === use;
}
