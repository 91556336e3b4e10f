import { expect, test } from "bun:test";
import { project } from "./support/project";

const callers = Array.from({ length: 8 }, (_, n) => [`views/v${n}.py`, `print(format_price(${n}))\n`]);
const FILES = {
  "money.py": "def format_price(cents):\n    return round_half(cents)\n\n\ndef round_half(n):\n    return n\n",
  ...Object.fromEntries(callers),
};

test("the same words get a dearer model when the index shows that they reach further", () => {
  const app = project(FILES);
  const route = (...args) => JSON.parse(app.run(["route", ...args, "--json"]).stdout);
  expect(route("rename round_half in money.py").model).toBe("haiku");
  expect(route("rename format_price in money.py")).toEqual({
    model: "sonnet",
    reasons: ['it is a mechanical change ("rename")', "it covers 1 file", "format_price appears in 9 files"],
  });
  expect(route("rename x", "--files", "views", "--files", "new.py").reasons).toContain("it covers 9 files");
});

test("over MCP the first line is the answer", async () => {
  await using server = await project(FILES).serve();
  const { text } = await server.call("route_model", { task: "convert var to const", files: ["a.js"] });
  expect(text).toMatch(/^booster\n- apply_pattern .*var-to-const/);
  expect(await server.call("route_model", { task: " " })).toMatchObject({ isError: true });
});
