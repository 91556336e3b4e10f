import { expect, test } from "bun:test";
import { exampleOf, train } from "../../scripts/fit/train";
import { scoreWith } from "./network";

test("a fitted network learns a rule that no sum of its features can state", () => {
  const candidates = (wantsLarge) => [0, 1, 2].map((size) => ({ size, wantsLarge }));
  const examples = [exampleOf(candidates(1), [false, false, true]), exampleOf(candidates(0), [true, false, false])];
  const network = train(["size", "wantsLarge"], examples, { hiddenUnits: 8, epochs: 4000, decay: 0 });
  const best = (wantsLarge) => candidates(wantsLarge).sort((a, b) => scoreWith(network, b) - scoreWith(network, a))[0];
  expect([best(1).size, best(0).size]).toEqual([2, 0]);
});
