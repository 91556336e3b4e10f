/** Why something was not done. `code` is stable; `reason` names the cause and `remedy` the next step. */
export interface Refusal {
  ok: false;
  code: string;
  reason: string;
  remedy: string;
}

export type Result<Value extends object> = ({ ok: true } & Value) | Refusal;

export function refuse(code: string, reason: string, remedy: string): Refusal {
  return { ok: false, code, reason, remedy };
}

export function describeRefusal(refusal: Refusal): string {
  return `${refusal.reason} ${refusal.remedy}`;
}
