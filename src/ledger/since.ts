import { type Result, refuse } from "../base/refusal";

const HOUR_MS = 3_600_000;
const UNIT_MS: Record<string, number> = { h: HOUR_MS, d: 24 * HOUR_MS, w: 7 * 24 * HOUR_MS };

/** Reads `12h`, `7d`, `2w`, `today` or `2026-12-01`. A day starts at local midnight. */
export function parseSince(text: string, now = new Date()): Result<{ since: Date }> {
  if (text === "today") return { ok: true, since: new Date(now.getFullYear(), now.getMonth(), now.getDate()) };
  const [, amount, unit = ""] = /^(\d{1,5})([a-z])$/.exec(text) ?? [];
  const unitMs = UNIT_MS[unit];
  if (unitMs) return { ok: true, since: new Date(now.getTime() - Number(amount) * unitMs) };
  const since = new Date(`${text}T00:00`);
  if (/^\d{4}-\d\d-\d\d$/.test(text) && since.getDate() === Number(text.slice(-2))) return { ok: true, since };
  return refuse("usage", `--since cannot read "${text}".`, "Give a span (12h, 7d, 2w), today, or a date (2026-12-01).");
}
