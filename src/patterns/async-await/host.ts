import type { Splice } from "../../text/splice";
import {
  alwaysGivesValue,
  callOf,
  inner,
  lastName,
  propertyName,
  returnedValues,
  userOf,
} from "../analysis/expressions";
import { constructed, printed } from "../analysis/inspected";
import { memoized } from "../analysis/memoized";
import { ownContext } from "../analysis/own-context";
import { blockOf } from "../analysis/scopes";
import type { Script } from "../analysis/script";
import { type FunctionNode, is, isCall, isMember, type Node, startOf } from "../analysis/tree";
import { outsideName } from "../analysis/values";
import { insertAt } from "../pattern";
import { usesOf } from "./callers";
import { chainEndingAt } from "./chain";

/** Why a function cannot take the word `async`, whatever its body does. */
export function asyncObstacle(script: Script, fn: FunctionNode): string | undefined {
  if ("kind" in fn && fn.kind !== "method") return "a constructor, getter or setter cannot be async";
  if (fn.generator) return "it is in a generator";
  if (ownContext(script, fn).some((word) => word === "await" || word === "eval")) {
    return "its function uses `eval`, or `await` as a name";
  }
  if (constructed(script).functions.has(fn) || printed(script).functions.has(fn)) {
    return "its function is constructed or inspected";
  }
  const isHoisted = is(fn, "FunctionDeclaration") && fn.id && script.scopes.bindingOf(fn.id)?.scope !== blockOf(fn);
  return isHoisted ? "its function is hoisted out of a block, which an async one is not" : undefined;
}

/** Why callers would see a difference if the function's result were a fresh native promise. */
export function resultObstacle(script: Script, fn: FunctionNode): string | undefined {
  const isFresh = returnedValues(fn)
    .map(inner)
    .every(
      (value) =>
        chainEndingAt(value) ||
        (isCall(value) && /^Promise\.(?:resolve|reject)$/.test(outsideName(script, value.callee))),
    );
  if (!alwaysGivesValue(fn) || !isFresh) return "its function does not always return a new promise";
  if (fn.returnType && !/^:\s*Promise\s*</.test(script.textOf(fn.returnType))) {
    return "its function's return type is not `Promise`";
  }
  const extra = extraMemberOf(usesOf(script, fn));
  return extra && `line ${script.lineOf(extra)} uses \`${lastName(extra)}\` of its result`;
}

/** The first `call().name` that a native promise has no answer to. Methods of one name share their list of uses. */
const extraMemberOf = memoized((uses: readonly Node[]) =>
  uses
    .map((use) => userOf(callOf(use) ?? use))
    .find(
      (user) =>
        isMember(user) && isCall(inner(user.object)) && !/^(?:then|catch|finally)$/.test(propertyName(user) ?? ""),
    ),
);

/** Nothing for a function that is async already. */
export function markAsync(script: Script, fn: FunctionNode): Splice[] {
  if (fn.async) return [];
  if (!("key" in fn)) return [insertAt(startOf(fn), "async ")];
  return [insertAt(fn.computed ? script.code.lastIndexOf("[", startOf(fn.key) - 1) : startOf(fn.key), "async ")];
}
