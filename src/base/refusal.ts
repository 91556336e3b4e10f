/** Callers and scripts branch on these, so one that has been released keeps its name and its meaning. */
export type RefusalCode =
  | "ambiguous"
  | "bad-argument"
  | "bad-config"
  | "bad-json"
  | "bad-lines"
  | "bad-model"
  | "bad-path"
  | "bad-ref"
  | "bad-state"
  | "binary"
  | "bug"
  | "busy"
  | "cancelled"
  | "changed"
  | "clash"
  | "damaged-history"
  | "damaged-ledger"
  | "denied"
  | "disk-full"
  | "duplicate"
  | "empty-edit"
  | "encoding"
  | "exists"
  | "folder"
  | "foreign"
  | "generated"
  | "large-omission"
  | "left"
  | "link"
  | "link-loop"
  | "low-confidence"
  | "malformed-edit"
  | "malformed-markdown"
  | "marker-left"
  | "missing"
  | "needs-model"
  | "newer-ledger"
  | "no-anchor"
  | "no-edits"
  | "no-files"
  | "no-git"
  | "no-match"
  | "no-root"
  | "not-script"
  | "not-typescript"
  | "nothing-to-undo"
  | "other-file"
  | "outside"
  | "protected"
  | "read-only"
  | "secret"
  | "several-files"
  | "special"
  | "stale-base"
  | "syntax"
  | "syntax-error"
  | "system"
  | "too-deep"
  | "too-large"
  | "two-worktrees"
  | "unclear-marker"
  | "unsound"
  | "unsupported-edit"
  | "unsure"
  | "unwritable"
  | "usage";

/** Why something was not done. `code` is stable; `reason` names the cause and `remedy` the next step. */
export interface Refusal {
  ok: false;
  code: RefusalCode;
  reason: string;
  remedy: string;
}

export type Result<Value extends object> = ({ ok: true } & Value) | Refusal;

export function refuse(code: RefusalCode, reason: string, remedy: string): Refusal {
  return { ok: false, code, reason, remedy };
}

export function describeRefusal(refusal: Refusal): string {
  return `${refusal.reason} ${refusal.remedy}`;
}
