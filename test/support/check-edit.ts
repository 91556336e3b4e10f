import { expect } from "bun:test";
import { planEdit } from "../../src/edit/plan";
import { applySplices } from "../../src/text/splice";

/** The text after an edit, or `refused: CODE`. */
export async function outcomeOf(request) {
  const plan = await planEdit(request);
  return plan.ok ? applySplices(request.source, plan.splices) : `refused: ${plan.code}`;
}

/** Checks an edit's result or its refusal. An edit that is applied must change nothing when it is sent again. */
export async function checkEdit(path, { before, edit, after, refusal, resend = true, ...options }) {
  const request = { path, source: before, edit, ...options };
  expect(await outcomeOf(request)).toBe(refusal ? `refused: ${refusal}` : after);
  if (!refusal && resend) expect(await outcomeOf({ ...request, source: after })).toBe(after);
}
