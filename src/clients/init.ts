import type { Result } from "../base/refusal";
import type { ClientId } from "./ids";
import { PendingFiles } from "./pending-files";
import { savePending } from "./save";
import { removalSteps, type SetupStep, setupSteps } from "./setup";
import { type Scope, targetOf } from "./target";

export interface InitRequest {
  action: "print" | "write" | "remove";
  clients: readonly ClientId[];
  scope: Scope;
  root: string;
  withHook: boolean;
}

export interface InitOutcome extends Pick<SetupStep, "client" | "part" | "path" | "note"> {
  changed: boolean;
  /** When printing: what the file would hold if it held nothing else. */
  text?: string;
}

/** Sets clients up, or takes that back. Every change is worked out before any file is written. */
export function init({ action, clients, scope, root, withHook }: InitRequest): Result<{ outcomes: InitOutcome[] }> {
  const pending = new PendingFiles(root);
  const outcomes: InitOutcome[] = [];
  for (const id of clients) {
    const target = targetOf(id, scope);
    const steps = action === "remove" ? removalSteps(target, pending) : setupSteps(target, pending, withHook);
    for (const { change, note, ...step } of steps) {
      if (action === "print") {
        const alone = change(undefined);
        if (!alone.ok) return alone;
        outcomes.push({ ...step, changed: false, text: alone.content });
      } else {
        const patched = pending.patch(step.path, change);
        if (!patched.ok) return { ...patched, reason: `${patched.reason} Nothing was changed.` };
        outcomes.push({ ...step, changed: patched.changed, note });
      }
    }
  }
  const saved = savePending(pending);
  return saved.ok ? { ok: true, outcomes } : saved;
}
