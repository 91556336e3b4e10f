import { describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { fuzzing } from "../../test/support/fuzz";
import { filler, read } from "../../test/support/reading";
import { MAX_REPLY_CHARACTERS } from "../base/limits";
import { outlineFile } from "../reply/outline-file";
import { estimateTokens } from "../text/tokens";
import { readFile } from "./read-file";
import { renderReading } from "./reading";

const CODE = `def total(items):
    return sum(items)

class Cart:
    @property
    def size(self):
        return 1

    @size.setter
    def size(self, value):
        pass

    def total(self):
        return 2

class Invoice:
    def send(self):
        pass
`;

describe("by symbol", () => {
  test.each([
    ["total", ["function total (lines 1-2)"]],
    ["Cart.total", ["method Cart.total (lines 13-14)"]],
    ["Cart::total", ["method Cart.total (lines 13-14)"]],
    ["Cart#total()", ["method Cart.total (lines 13-14)"]],
    ["method Cart.total", ["method Cart.total (lines 13-14)"]],
    ["shop.Invoice.send", ["method Invoice.send (lines 17-18)"]],
    ["send", ["method Invoice.send (lines 17-18)"]],
    ["size", ["method Cart.size (lines 5-7)", "method Cart.size (lines 9-11)"]],
    ["Invoice", ["class Invoice (lines 16-18)"]],
  ])("%s", async (symbol, headers) => {
    expect((await read(CODE, { symbol })).headers).toEqual(headers.map((header) => `# ${header}`));
  });

  test.each([
    ["Invoice.sned", "Invoice.send"],
    ["cart_size", "Cart.size"],
    ["Invoice.total", "total"],
  ])("%s is not guessed at, but %s is suggested", async (symbol, meant) => {
    const { excerpts, next } = await read(CODE, { symbol });
    expect(excerpts).toEqual([]);
    expect(next[0]).toBe(meant);
  });

  const long = `def run():\n${"    advance(state, 1)\n".repeat(3000)}    rollback(state)\n`;

  test("a symbol that does not fit says how to get the rest", async () => {
    const { excerpts, reply } = await read(long, { symbol: "run" });
    expect(excerpts[0].cut_from).toEqual({ start_line: 1, end_line: 3002 });
    expect(reply).toContain(`[No room for the rest: ask for lines ${excerpts[0].end_line + 1}-3002]`);
  });

  test("or is cut to what a task needs", async () => {
    expect((await read(long, { symbol: "run", task: "rollback" })).reply).toContain("rollback(state)");
  });
});

describe("by lines", () => {
  test.each([
    ["1-2", ["function total (lines 1-2)"]],
    ["14", ["method Cart.total (lines 14-14), cut from 13-14"]],
    ["L2:L5", ["file a.py (lines 2-5)"]],
    ["16-", ["class Invoice (lines 16-18)"]],
    ["16-999", ["class Invoice (lines 16-18)"]],
    ["17-18, 2, 1-2", ["function total (lines 1-2)", "method Invoice.send (lines 17-18)"]],
  ])("%s", async (lines, headers) => {
    expect((await read(CODE, { lines })).headers).toEqual(headers.map((header) => `# ${header}`));
  });

  test.each(["0-3", "9-2", "x", "1-2,", "-4", "19"])("%s is refused", async (lines) => {
    expect(await read(CODE, { lines })).toMatchObject({ ok: false, code: "bad-lines" });
  });

  test("following what was left out gives every line once", async () => {
    const text = filler(1200);
    const pages = [];
    for (let lines = "1-"; lines !== undefined; ) {
      const { excerpts, left_out } = await read(text, { lines });
      pages.push(excerpts[0].text);
      lines = left_out;
    }
    expect(pages.length).toBeGreaterThan(2);
    expect(`${pages.join("\n")}\n`).toBe(text);
  });

  test("one huge line is cut, and says so", async () => {
    const { reply } = await read(`${"😀 ".repeat(90_000)}\nend\n`, { lines: "1-2" }, "a.txt");
    expect(reply.length).toBeLessThan(MAX_REPLY_CHARACTERS);
    expect(reply).toMatch(/\(lines 1-1\).*, cut to characters 1-\d+ of 270000\n/);
    expect(reply).toContain("ask for lines 2-2]");
  });
});

test("in every language, excerpts are the lines that they claim, once each and within the budget", async () => {
  const folder = join(import.meta.dir, "../languages");
  const files = await Promise.all(
    [...new Bun.Glob("*/fixture.*").scanSync(folder)]
      .sort()
      .map((name) => outlineFile({ path: name, text: readFileSync(join(folder, name), "utf8").repeat(4) })),
  );
  const calls = fc.constantFrom(...files).chain((file) => {
    const line = fc.integer({ min: 1, max: file.lines.length });
    const task = fc
      .array(fc.oneof(fc.constantFrom(...file.lines), fc.string()), { maxLength: 3 })
      .map((it) => it.join("\n"));
    const request = fc.oneof(
      fc.record({ task }),
      fc.record({ task, symbol: fc.constantFrom(...file.symbols.map(({ name }) => name)) }),
      fc.record({ lines: fc.tuple(line, line).map(([a, b]) => `${a},${b}-`) }),
    );
    return fc.tuple(fc.constant(file), request, fc.option(fc.integer({ min: 50, max: 900 }), { nil: undefined }));
  });
  const holds = ([file, request, budget]) => {
    const { reading } = readFile(file, "0a1b2c3d", { ...request, budget });
    expect(estimateTokens(renderReading(reading, "mcp"))).toBeLessThanOrEqual(budget ?? Infinity);
    let lastLine = 0;
    for (const { start_line, end_line, columns, text } of reading.excerpts) {
      const lines = file.lines.slice(start_line - 1, end_line).join("\n");
      expect(text).toBe(columns ? lines.slice(columns.start - 1, columns.end).toWellFormed() : lines);
      expect(start_line).toBeGreaterThan(lastLine);
      expect(end_line).toBeGreaterThanOrEqual(start_line);
      lastLine = end_line;
    }
  };
  fc.assert(fc.property(calls, holds), fuzzing(300));
});

test("all the lines of an empty file are none", async () => {
  expect((await read("", { lines: "1-" })).reply).toBe("[0 lines in all] hash 0a1b2c3d");
});
