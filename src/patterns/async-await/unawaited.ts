import type { Splice } from "../../text/splice";
import { callOf, lastName, userOf } from "../analysis/expressions";
import type { Script } from "../analysis/script";
import { enclosingFunction, type FunctionNode, is, isCall, isExported, type Node } from "../analysis/tree";
import { usesOf } from "./callers";
import { asyncObstacle, markAsync } from "./host";
import type { Layout } from "./layout";
import type { ThrowCheck } from "./throws";

/** These do nothing with what their callback returns. */
const RESULT_DROPPERS = /^(?:addEventListener|set(?:Timeout|Interval|Immediate)|requestAnimationFrame)$/;

/** The function that ends with a statement that nothing waits for, if it can wait there without any caller seeing it. */
export function hostFor(script: Script, statement: Node, check: ThrowCheck): FunctionNode | undefined {
  const host = enclosingFunction(statement);
  if (!host || !is(host.body, "BlockStatement") || host.body.body.at(-1) !== statement) return undefined;
  if (host.returnType || isOpenToOtherFiles(host) || !usesOf(script, host).every(dropsResult)) return undefined;
  const mayThrow =
    !host.params.every((it) => is(it, "Identifier")) || host.body.body.slice(0, -1).some((it) => check.mayThrow(it));
  return (host.async || !mayThrow) && !asyncObstacle(script, host) ? host : undefined;
}

/** Puts the lines in the statement's place. Without a host they get a function of their own, so nothing else waits. */
export function unawaitedSplices(
  script: Script,
  layout: Layout,
  host: FunctionNode | undefined,
  write: (indent: string) => string[],
): Splice[] {
  if (host) return [...markAsync(script, host), layout.replace(write)];
  return [layout.replace((indent) => inOwnFunction(layout, indent, write))];
}

export function inOwnFunction(layout: Layout, indent: string, write: (indent: string) => string[]): string[] {
  return [`${indent}void (async () => {`, ...write(indent + layout.step), `${indent}})()${layout.end}`];
}

function isOpenToOtherFiles(fn: FunctionNode): boolean {
  const holder = is(fn, "FunctionExpression", "ArrowFunctionExpression") ? (userOf(fn) ?? fn) : fn;
  return "key" in holder || is(holder, "AssignmentExpression", "ExportDefaultDeclaration") || isExported(holder);
}

function dropsResult(use: Node): boolean {
  const call = callOf(use);
  const user = userOf(call ?? use);
  if (!call) return isCall(user) && RESULT_DROPPERS.test(lastName(user.callee) ?? "");
  return is(user, "ExpressionStatement") || (is(user, "UnaryExpression") && user.operator === "void");
}
