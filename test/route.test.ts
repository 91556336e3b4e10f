import { expect, test } from "bun:test";
import { project } from "./support/project";

const callers = Array.from({ length: 8 }, (_, n) => [
  `views/v${n}.py`,
  `from money import format_price\n\nprint(format_price(${n}))\n`,
]);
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
    reasons: ['it is worded as a mechanical change ("rename")', "it covers 1 file", "format_price appears in 9 files"],
  });
  expect(route("rename x", "--files", "views", "--files", "new.py").reasons).toContain("it covers 9 files");
});

test("over MCP the first line is the answer", async () => {
  await using server = await project({ ...FILES, "a.js": "var a = 1;\n" }).serve();
  const { text } = await server.call("route_model", { task: "convert var to const", files: ["a.js"] });
  expect(text).toMatch(/^booster\n- apply_pattern .*var-to-const/);
  expect(await server.call("route_model", { task: " " })).toMatchObject({ isError: true });
});

test("booster is advised only when a dry run does the whole task, and nothing is written", () => {
  const files = {
    ...FILES,
    "page.html": "{{ format_price(1) }}\n",
    "a.js": "export function f(a = 1) {}\n",
    "b.js": "f(b);\nvar b = 1;\n",
  };
  const app = project(files);
  const route = (task) => app.run(["route", task]).stdout;
  expect(route("rename round_half to nearest")).toMatch(/^booster\n- rename_symbol .* 1 file/);
  expect(route("rename round_half to format_price")).toMatch(/^haiku\n.*rename_symbol refuses it/s);
  expect(route("rename format_price to money")).toMatch(/^sonnet\n.*would leave the name in page.html:1/s);
  expect(route("add types to a.js")).toMatch(/^sonnet\n.*apply_pattern refuses it/s);
  expect(route("convert var to const in b.js")).toMatch(/^sonnet\n.*would skip 1 site/s);
  expect(route("convert var to const in gone.js")).toStartWith("sonnet");
  for (const [path, text] of Object.entries(files)) expect(app.read(path)).toBe(text);
});

test("a renamed word that no definition accounts for reaches the files and schemas that hold it", () => {
  const app = project({
    "schema.sql": "CREATE TABLE owners (telephone TEXT);\n",
    "form.html": '<input name="telephone">\n',
    "note.html": "<p>nickname</p>\n",
  });
  const { model, reasons } = JSON.parse(app.run(["route", "Rename the telephone column to phone", "--json"]).stdout);
  expect([model, reasons[1]]).toEqual(["sonnet", '"telephone" stands in 2 files, with 1 schema among them']);
  expect(app.run(["route", "Rename the nickname field to alias"]).stdout).toStartWith("haiku");
});
