import { expect, test } from "bun:test";
import { isTorn } from "./staging";

const [from, to] = ["a".repeat(3000), "b".repeat(2000)];
const torn = (text) => isTorn(Buffer.from(text), Buffer.from(from), Buffer.from(to));

test("knows an overwrite that stopped at a sector, or before its truncation", () => {
  expect(torn(to.slice(0, 1024) + from.slice(1024))).toBe(true);
  expect(torn(to + from.slice(2000))).toBe(true);
});

test("does not take someone's change for one", () => {
  expect(torn(`b${from.slice(1)}`)).toBe(false);
  expect(torn(`${to}mine`)).toBe(false);
  expect(torn(to.slice(0, 1024))).toBe(false);
});
