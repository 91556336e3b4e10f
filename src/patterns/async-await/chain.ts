import type * as t from "@babel/types";
import { inner, propertyName, userOf } from "../analysis/expressions";
import { is, isCall, isMember, type Node } from "../analysis/tree";

export interface Link {
  method: "then" | "catch" | "finally";
  call: t.CallExpression | t.OptionalCallExpression;
  /** What the method is called on. */
  receiver: Node;
}

/** `head.then(…).catch(…)`, with its links in the order that they run. */
export interface Chain {
  head: Node;
  links: Link[];
}

export function chainEndingAt(node: Node): Chain | undefined {
  const links: Link[] = [];
  for (let link = linkAt(node); link; link = linkAt(link.receiver)) links.unshift(link);
  return links[0] && { head: links[0].receiver, links };
}

/** Whether a node is the last link of a chain. */
export function endsChain(node: Node): boolean {
  const member = userOf(node);
  const next = isMember(member) ? userOf(member) : undefined;
  return !!linkAt(node) && !(next && inner(linkAt(next)?.receiver ?? next) === node);
}

function linkAt(node: Node): Link | undefined {
  const call = inner(node);
  if (!isCall(call) || !isMember(call.callee)) return undefined;
  const method = propertyName(call.callee);
  const isLink = method === "then" || method === "catch" || method === "finally";
  return isLink && !is(call.callee.object, "Super") ? { method, call, receiver: call.callee.object } : undefined;
}
