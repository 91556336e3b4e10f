import { lastName } from "../analysis/expressions";
import { is, isFunction, type Node } from "../analysis/tree";
import type { Pattern } from "../pattern";
import { callbackSite } from "./callbacks";
import { chainEndingAt, endsChain } from "./chain";
import { chainSite } from "./chains";
import type { Claims } from "./inlining";
import { hasTwin } from "./twins";

/** Turns promise chains, and error-first callbacks to Node's functions, into `await`. */
export const asyncAwait: Pattern = (script) => {
  const claims: Claims = new Map();
  return script.all("CallExpression", "OptionalCallExpression").flatMap((call) => {
    const chain = endsChain(call) ? chainEndingAt(call) : undefined;
    if (chain) return chainSite(script, call, chain, claims);
    if (is(call, "CallExpression") && hasTwin(script, call.callee)) return callbackSite(script, call, claims);
    return takesErrorFirst(call) ? { node: call, reason: "the callback stays because no promise twin is known" } : [];
  });
};

/** An event's listener or a middleware may name an error first too, but neither could become an `await`. */
function takesErrorFirst(call: Node & { callee: Node; arguments: Node[] }): boolean {
  const last = call.arguments.at(-1);
  const [first] = isFunction(last) ? last.params : [];
  const isListener = /^(?:on|once|use|add(?:Event)?Listener|then|catch|map|forEach|filter)$/.test(
    lastName(call.callee) ?? "",
  );
  return is(first, "Identifier") && /^(?:er|err|error)$/.test(first.name) && !isListener;
}
