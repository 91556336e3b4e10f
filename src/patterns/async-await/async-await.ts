import { lastName } from "../analysis/expressions";
import { is, isFunction, type Node } from "../analysis/tree";
import type { Pattern } from "../pattern";
import { callbackSite } from "./callbacks";
import { chainEndingAt, endsChain } from "./chain";
import { chainSite } from "./chains";
import type { Claims } from "./inlining";
import { withLastUsesWaiting } from "./twin-import";
import { hasTwin } from "./twins";
import { statementOf, unawaitedChainSite } from "./unawaited-chains";

/** Methods of one name may all call one another, so the work can grow with the square of this. */
const MAX_SITES = 2500;

/** Turns promise chains, and error-first callbacks to Node's functions, into `await`. */
export const asyncAwait: Pattern = (script) => {
  const claims: Claims = new Map();
  const calls = script.all("CallExpression", "OptionalCallExpression");
  if (calls.filter((call) => endsChain(call) || hasTwin(script, call.callee)).length > MAX_SITES) {
    return [{ node: script.program, reason: `the file stays because it has over ${MAX_SITES} chains and callbacks` }];
  }
  const sites = calls.flatMap((call) => {
    const chain = endsChain(call) ? chainEndingAt(call) : undefined;
    const statement = statementOf(call);
    if (chain && statement) return unawaitedChainSite(script, statement, call, chain, claims);
    if (chain) return chainSite(script, call, chain, claims);
    if (is(call, "CallExpression") && hasTwin(script, call.callee)) return callbackSite(script, call, claims);
    return takesErrorFirst(call) ? { node: call, reason: "the callback stays because no promise twin is known" } : [];
  });
  return withLastUsesWaiting(script, sites);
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
