import { describe, expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { project } from "./support/project";

const fixture = (name) => readFileSync(join(import.meta.dir, "../src/languages", name), "utf8");
const replacing = (before, after) => `<<<<<<< SEARCH\n${before}\n=======\n${after}\n>>>>>>> REPLACE`;

describe("keys", () => {
  test.each([
    ["jobs.deploy", "runs-on: linux", "name: CI"],
    ["jobs.deploy.steps[1].run", "target: production", "name: Ship"],
    ["runs-on", "runs-on: linux", "steps"],
  ])("%s is read by its path", (symbol, shown, hidden) => {
    const { stdout } = project({ "ci.yaml": fixture("yaml/fixture.yaml") }).run([
      "read",
      "ci.yaml",
      "--symbol",
      symbol,
    ]);
    expect(stdout).toContain(shown);
    expect(stdout).not.toContain(hidden);
  });

  test("are no definitions, and those of a lock file are not indexed, but can be read", () => {
    const keys = JSON.stringify({ packages: { retry: { version: "7.7.7" } } }, null, 2);
    const it = project({ "package-lock.json": keys, "settings.json": keys, "net.py": "def retry():\n    pass\n" });
    const hits = it.run(["search", "retry"]).stdout;
    expect(hits).toStartWith("net.py:1");
    expect(hits).not.toMatch(/package-lock\.json.* key /);
    expect(JSON.parse(it.run(["refs", "retry", "--json"]).stdout).definitions).toHaveLength(1);
    expect(it.run(["read", "package-lock.json", "--symbol", "retry.version"]).stdout).toContain("7.7.7");
  });
});

describe("a notebook", () => {
  const notebook = fixture("notebook/fixture.ipynb");

  test("is searched and read without its outputs, however large they are", () => {
    const large = notebook.replace('"def printed', `"${"iVBORw0K".repeat(400_000)}", "def printed`);
    const it = project({ "study.ipynb": large });
    expect(it.run(["search", "smooth"]).stdout).toMatch(/^study.ipynb:36 +function smooth/);
    expect(it.run(["search", "output"]).stdout).not.toContain("study.ipynb");
    const read = it.run(["read", "study.ipynb", "--symbol", "smooth"]).stdout;
    expect(read).toContain(notebook.split("\n").slice(34, 39).join("\n"));
    expect(read).not.toContain("printed");
  });

  test("has uses, of its own functions and of a module's", () => {
    const it = project({
      "study.ipynb": notebook.replace("import numpy", "from series import load; load()"),
      "series.py": "def load():\n    pass\n",
    });
    expect(it.run(["refs", "smooth"]).stdout).toMatch(/48.*smooth\(\[1\]\)/);
    expect(it.run(["refs", "load"]).stdout).toContain("study.ipynb");
  });

  test("takes an edit only if it stays JSON", async () => {
    const it = project({ "study.ipynb": notebook });
    await using server = await it.serve();
    const edit = (line) =>
      server.call("edit_file", {
        target_filepath: "study.ipynb",
        instructions: "Change the import",
        code_edit: replacing('    "import numpy\\n",', line),
      });
    expect((await edit("import scipy")).isError).toBe(true);
    expect(it.read("study.ipynb")).toBe(notebook);
    expect((await edit('    "import scipy\\n",')).isError).toBe(false);
    expect(it.read("study.ipynb")).toBe(notebook.replace("numpy", "scipy"));
  });
});

test.each([
  ["objc/fixture.m", "- (void)loop {\n  [self rewind];\n}", "[self seekTo:0"],
  ["groovy/fixture.groovy", "def rounded(amount) {\n    amount.round()\n}", "    amount\n"],
  ["julia/fixture.jl", "macro twice(body)\n    quote\n        $body\n    end\nend", "    body\n"],
  ["perl/fixture.pm", "sub total {\n    return 0;\n}", "$self->net"],
  ["solidity/fixture.sol", "function add(uint256 net) internal pure returns (uint256) { return net; }", "net * RATE"],
  ["terraform/fixture.tf", 'module "network" {\n  source = "./vpc"\n}', "./network"],
])("in %s a whole definition takes the place of the old one", async (name, code_edit, gone) => {
  const it = project({ [name]: fixture(name) });
  await using server = await it.serve();
  const reply = await server.call("edit_file", { target_filepath: name, instructions: "Rewrite it", code_edit });
  const names = (text) => text.replace(/ \(lines.*/g, "");
  const before = project({ [name]: fixture(name) }).run(["symbols", name]).stdout;
  expect(it.read(name), reply.text).not.toContain(gone);
  expect(names(it.run(["symbols", name]).stdout)).toBe(names(before));
});

test("a route is found by its path", () => {
  const routes = ["orders", "refunds", "users"].map(
    (path, number) => `  @GetMapping("/${path}/{id}")\n  public Object show${number}(long id) { return null; }\n`,
  );
  const { stdout } = project({ "Api.java": `class Api {\n${routes.join("\n")}}\n` }).run([
    "search",
    "GET /refunds/{id}",
  ]);
  expect(stdout.split("\n")[0]).toContain('@GetMapping("/refunds/{id}") public Object show1(long id)');
});
