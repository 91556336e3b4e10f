import { remembered } from "../../base/remembered";
import { beside, type Capture, innermostOf } from "./captures";
import type { FactReader } from "./declarations";
import type { Extent } from "./facts";

/** Notes the values that variables are given after their declaration. */
export function readAssignments({ captures, scopes, expressions, contexts, declared }: FactReader): void {
  for (const assigned of captures.all("target")) {
    if (!beside(assigned, "value") || declared.has(assigned.startUtf16)) continue;
    const target = expressions.of(assigned);
    const value = target.kind === "name" && contexts.of(assigned);
    if (value) remembered(scopes.facts.assignments, target.name, () => []).push({ target, value });
  }
}

/** Notes where a test of a variable's type holds: in what the test guards, or after it if it is negated or guards nothing. */
export function readNarrowings({ captures, scopes, expressions }: FactReader): void {
  const guardAt = innermostOf(captures.all("guard"));
  const negationAt = innermostOf(captures.all("negated"));
  const stretchOf = (name: Capture): Extent => {
    const guard = guardAt(name.startUtf16);
    const guarded = guard && beside(guard, "guarded");
    const isNegated = negationAt(name.startUtf16) !== undefined;
    if (guarded && !isNegated) {
      return {
        startUtf16: Math.min(name.endUtf16, guarded.startUtf16),
        endUtf16: Math.max(guard.endUtf16, guarded.endUtf16),
      };
    }
    return { startUtf16: guarded?.endUtf16 ?? name.endUtf16, endUtf16: scopes.at(name.startUtf16).endUtf16 };
  };
  for (const name of captures.all("narrowed")) {
    const type = beside(name, "type");
    const { startUtf16, endUtf16 } = beside(name, "where") ?? stretchOf(name);
    const known = remembered(scopes.facts.narrowings, captures.textOf(name), () => []);
    if (type) known.push({ startUtf16, endUtf16, type: expressions.of(type) });
  }
}
