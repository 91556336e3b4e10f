import { expect, test } from "bun:test";
import { outline } from "./outline";

const keysOf = async (value) =>
  (await outline("a.json", JSON.stringify(value, null, 1))).symbols.flatMap(({ name }) => name || []);
const table = (size, value) => Object.fromEntries(Array.from({ length: size }, (_, row) => [`k${row}`, value]));

test("a deep key is listed only to divide a long one", async () => {
  expect(await keysOf({ a: { b: { c: { d: 1 } } } })).toEqual(["a", "a.b"]);
  expect(await keysOf({ a: { b: { c: table(40, 1) } } })).toEqual(["a", "a.b", "a.b.c"]);
});

test("the members of a very long key stand for it", async () => {
  expect(await keysOf({ paths: { one: table(200, 1), two: table(200, 1) } })).toEqual(["paths.one", "paths.two"]);
});

test("records in a list, and too many under keys, are not listed", async () => {
  expect(await keysOf({ rows: Array(500).fill({ cell: { id: 1 } }) })).toEqual([]);
  expect(await keysOf({ about: { id: 1 }, rows: table(500, { id: 1 }) })).toEqual(["about"]);
});

test("a value nested without end spoils nothing beside it", async () => {
  const { symbols } = await outline("a.json", `{"a": ${"[".repeat(100_000)}${"]".repeat(100_000)},\n"b": [\n]}`);
  expect(symbols.at(-1)).toMatchObject({ name: "b", startLine: 2, endLine: 3 });
});

test("a dump past the limit has blocks, and says why", async () => {
  const { failure, unlisted } = await outline("a.yaml", "a:\n  b: 1\n".repeat(250_000));
  expect([failure, unlisted]).toEqual(["it is larger than 2 MB", undefined]);
});
