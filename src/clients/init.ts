import type { Result } from "../base/refusal";
import type { ClientId } from "./ids";
import { PendingFiles } from "./pending-files";
import { removalSteps } from "./removal";
import { savePending } from "./save";
import { type SetupChoices, type SetupStep, setupSteps } from "./setup";
import { type Scope, targetOf } from "./target";

export interface InitRequest extends SetupChoices {
  action: "print" | "write" | "remove";
  clients: readonly ClientId[];
  scope: Scope;
  root: string;
}

export interface InitOutcome extends Omit<SetupStep, "change"> {
  client: ClientId;
  changed: boolean;
  /** When printing: what the file would hold, up to this part, if it held nothing else. */
  text?: string;
}

/** Sets clients up, or takes that back. Every change is worked out before any file is written. */
export function init(request: InitRequest): Result<{ outcomes: InitOutcome[] }> {
  const { action, clients, scope, root } = request;
  const pending = new PendingFiles(root);
  const outcomes: InitOutcome[] = [];
  for (const client of clients) {
    const target = targetOf(client, scope);
    const steps = action === "remove" ? removalSteps(target, pending) : setupSteps(target, pending, request);
    for (const { change, part, path, note } of steps) {
      const last = outcomes.findLast((it) => it.client === client && it.path === path);
      if (action === "print") {
        const alone = change(last?.text);
        if (!alone.ok) return alone;
        outcomes.push({ client, part, path, changed: false, text: alone.content, ...(part === "lean" && { note }) });
      } else {
        const patched = pending.patch(path, change);
        if (!patched.ok) return { ...patched, reason: `${patched.reason} Nothing was changed.` };
        if (last?.part === part) last.changed ||= patched.changed;
        else outcomes.push({ client, part, path, changed: patched.changed, note });
      }
    }
  }
  const saved = savePending(pending);
  return saved.ok ? { ok: true, outcomes } : saved;
}
