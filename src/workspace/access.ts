import { AsyncLocalStorage } from "node:async_hooks";
import { type Refusal, refuse } from "../base/refusal";

export type Intent = "read" | "edit";

/** Names the settings that deny a path in one root, if any do. A folder's path ends with `/`. */
export type DenyRules = (path: string, intent: Intent) => string | undefined;

/** What one call from an agent's client may reach. A command in a shell has no such limits. */
export interface Access {
  /** The roots besides the project's that an absolute path may lead into. */
  otherRoots: readonly string[];
  /** Undefined when there are none. The same function is returned for as long as the rules stay the same. */
  denyRules(root: string): DenyRules | undefined;
  /** Hears of each path that is located, and refuses one that may have been meant for another root. */
  admit(place: { root: string; path: string }, given: string, intent: Intent): Refusal | undefined;
  signal: AbortSignal;
}

const current = new AsyncLocalStorage<Access | undefined>();

/** Runs a call under its limits; or, without any, work that serves all callers, such as indexing. */
export function withAccess<Value>(access: Access | undefined, work: () => Value): Value {
  return current.run(access, work);
}

export function currentAccess(): Access | undefined {
  return current.getStore();
}

export function deniedRefusal(root: string, path: string, intent: Intent = "read"): Refusal | undefined {
  const settings = currentAccess()?.denyRules(root)?.(path, intent);
  if (settings === undefined) return undefined;
  return refuse("denied", `A rule in ${settings} denies ${intent}ing ${path}.`, "Leave it, or ask the user.");
}

/** For use just before writing. A cancellation that came while the edit was planned is still unread, so this waits. */
export async function cancellation(): Promise<Refusal | undefined> {
  const signal = currentAccess()?.signal;
  if (!signal) return undefined;
  // Input is polled between two turns of the event loop.
  await new Promise((resolve) => setImmediate(() => setImmediate(resolve)));
  return signal.aborted ? refuse("cancelled", "The call was cancelled.", "Nothing was written.") : undefined;
}
