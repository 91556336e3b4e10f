import type { Script } from "../analysis/script";
import { is, returnsOf } from "../analysis/tree";
import { sourceOfValue } from "../analysis/values";
import { isTypeScriptPath } from "../dialects";
import { isInTry } from "./callers";
import type { Link } from "./chain";
import { handlerOf } from "./chain-writer";
import { inliningObstacle } from "./inlining";
import { isSurelyFunction } from "./named-handlers";
import { comparesNarrowed } from "./narrowing";

/** The compiler infers these unaided. */
const SIMPLE_RETURN_TYPE = /^:\s*(?:Promise<)?(?:void|string|number|boolean)>?$/;

/** Why one of a chain's links cannot be written as statements. `isReturned` if the chain's value leaves the function. */
export function linksObstacle(
  script: Script,
  links: readonly Link[],
  isReturned: boolean,
  isAwaited: boolean,
): string | undefined {
  for (const [index, link] of links.entries()) {
    const later = links.slice(index + 1);
    const returnsForAll = isReturned && link.method !== "finally" && later.every((it) => it.method !== "then");
    const reason =
      handlerObstacle(script, link) ??
      typeObstacle(script, link) ??
      returnObstacle(link, returnsForAll, isAwaited || later.length > 0);
    if (reason) return reason;
  }
  return undefined;
}

function handlerObstacle(script: Script, link: Link): string | undefined {
  const [given, second] = link.call.arguments;
  if (is(link.call, "OptionalCallExpression")) return "it is an optional chain";
  if (second) return `\`${link.method}\` has two arguments`;
  const handler = handlerOf(link);
  if (!handler) return given && isSurelyFunction(script, given) ? undefined : "a handler is not known to be a function";
  if (handler.params.length > (link.method === "finally" ? 0 : 1)) return "a handler has a parameter too many";
  return inliningObstacle(script, handler);
}

/** Why the compiler might find fault with the link once it is written as statements. */
function typeObstacle(script: Script, link: Link): string | undefined {
  const handler = handlerOf(link);
  const {
    typeArguments,
    arguments: [given],
  } = link.call;
  const losesType = handler?.returnType && !SIMPLE_RETURN_TYPE.test(script.textOf(handler.returnType));
  if (typeArguments || losesType) return "a type that it states would be lost";
  if (handler)
    return comparesNarrowed(script, handler) ? "a handler compares what the code before it narrowed" : undefined;
  const isImported = given && sourceOfValue(script, given)?.module !== undefined;
  return isImported && link.method === "then" && isTypeScriptPath(script.path)
    ? "an imported handler may take no argument"
    : undefined;
}

/** A handler's `return` can stay one only if it ends the whole chain; any other has to be its last statement. */
function returnObstacle(link: Link, returnsForAll: boolean, needsAwait: boolean): string | undefined {
  const handler = handlerOf(link);
  if (!handler || !is(handler.body, "BlockStatement")) return undefined;
  const { body } = handler.body;
  const early = returnsOf(handler).filter((it) => it !== body.at(-1));
  if (!returnsForAll) return early.length > 0 ? "a handler that does not end the function returns early" : undefined;
  return needsAwait && early.some(isInTry) ? "a handler returns from inside its own `try`" : undefined;
}
