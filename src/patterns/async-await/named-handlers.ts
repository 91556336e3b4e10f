import { inner, lastName, userOf } from "../analysis/expressions";
import { ownContext } from "../analysis/own-context";
import type { Declaration } from "../analysis/scopes";
import type { Script } from "../analysis/script";
import { is, isCall, isFunction, type Node } from "../analysis/tree";
import { knownFunction, outsideName, sourceOfValue } from "../analysis/values";

const PLATFORM_HANDLERS = /^(?:console\.\w+|JSON\.(?:parse|stringify)|String|Number|Boolean)$/;

/** Whether a handler that is only named can be called. `then` passes over one that cannot, where a call would throw. */
export function isSurelyFunction(script: Script, handler: Node): boolean {
  if (inner(handler) !== handler) return false;
  if (knownFunction(script, handler) || PLATFORM_HANDLERS.test(outsideName(script, handler))) return true;
  const binding = script.scopes.bindingOf(handler);
  const [declaration, another] = binding?.declarations ?? [];
  if (!declaration || another || binding?.isReassigned) return false;
  const isImported = sourceOfValue(script, handler)?.module !== undefined;
  return isImported || isStateSetter(declaration) || isHandedIn(script, declaration);
}

/** The `setX` of `const [x, setX] = useState()`. */
function isStateSetter({ name, node }: Declaration): boolean {
  if (!is(node, "VariableDeclarator") || !is(node.id, "ArrayPattern") || node.id.elements[1] !== name) return false;
  return isCall(node.init) && /^use(?:State|Reducer)$/.test(lastName(node.init.callee) ?? "");
}

/** The `resolve` and `reject` of a new promise, or the `next` of a middleware. */
function isHandedIn(script: Script, { kind, name, node }: Declaration): boolean {
  const index = kind === "parameter" && isFunction(node) ? node.params.indexOf(name) : -1;
  const taker = userOf(node);
  if (is(taker, "NewExpression"))
    return (index === 0 || index === 1) && outsideName(script, taker.callee) === "Promise";
  return index >= 2 && name.name === "next";
}

/** Whether a named handler is one of the file's own that has no way to see an argument. */
export function takesNothing(script: Script, handler: Node | undefined): boolean {
  const fn = handler && knownFunction(script, handler);
  return fn?.params.length === 0 && !ownContext(script, fn).some((word) => word === "arguments" || word === "eval");
}
