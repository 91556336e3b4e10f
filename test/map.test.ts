import { describe, expect, test } from "bun:test";
import { existsSync, rmSync } from "node:fs";
import { estimateTokens } from "../src/text/tokens";
import { project } from "./support/project";

const view = (name) =>
  `from core.db import Database\n\ndef ${name}_view():\n    # Unused is only a word here\n    return Database().query()\n`;
const SHOP = {
  "core/db.py": "class Database:\n    def query(self):\n        pass\n",
  "core/aside.py": "class Unused:\n    pass\n",
  "core/mail.py": "def send_message():\n    pass\n",
  "views/receipt.py": "from core.mail import send_message\n\ndef issue_receipt():\n    send_message()\n",
  ...Object.fromEntries(["cart", "home", "orders", "account", "help"].map((name) => [`views/${name}.py`, view(name)])),
  "tests/test_db.py": "def test_query():\n    pass\n",
};

const paths = (done) => JSON.parse(done.stdout).files.map(({ path }) => path);

describe("booster map", () => {
  const repo = project(SHOP);

  test("opens with what most code refers to, and leaves tests out", () => {
    const { stdout } = repo.run(["map"]);
    expect(stdout).toStartWith("core/db.py\n  1 class Database\n    2 def query(self)\ncore/mail.py\n");
    expect(stdout).not.toContain("test_db");
  });

  test("a task brings up the code that matches it and what that leans on", () => {
    expect(paths(repo.run(["map", "issue a receipt", "--json"])).slice(0, 2)).toEqual([
      "views/receipt.py",
      "core/mail.py",
    ]);
  });

  test("keeps to its budget, and says what it left out", () => {
    const { stdout } = repo.run(["map", "--budget", "50"]);
    expect(estimateTokens(stdout.trim())).toBeLessThanOrEqual(50);
    expect(stdout).toMatch(/^core\/db.py\n[\s\S]*\[\d of 10 source files; \d symbols left out/);
  });

  test("prints this shape as JSON", () => {
    expect(JSON.parse(project({ "a.py": "A = 1\n" }).run(["map", "--json"]).stdout)).toEqual({
      files: [{ path: "a.py", symbols: [{ kind: "constant", name: "A", line: 1, signature: "A = 1" }] }],
      total_files: 1,
      omitted_symbols: 0,
      unexamined_files: 0,
    });
  });

  test("a project without source is no match", () => {
    expect(project({ "notes.txt": "hello\n" }).run(["map"])).toMatchObject({ code: 1, stdout: "" });
  });
});

describe("booster map --since", () => {
  const CART =
    "class Cart:\n    def total(self):\n        return 1\n\n    def old(self):\n        pass\n\n    def same(self):\n        pass\n";
  function committed(files = {}) {
    const repo = project({ "cart.py": CART, "gone é.py": "def gone(): pass\n", "same.py": "A = 1\nB = 2\n", ...files });
    repo.commit();
    return repo;
  }

  test("lists the symbols that were added, changed and removed, committed or not", async () => {
    const repo = committed({ ".env": "KEY=1\n" });
    await using server = await repo.serve();
    expect((await server.call("repo_map", { since: "HEAD" })).text).toBe("Nothing has changed since HEAD.");
    repo.write({ "cart.py": `import os\n\n${CART.replace("1", "2").replace("old", "new")}` });
    repo.commit();
    repo.write({ "fresh.py": "def fresh(): pass\n", "same.py": "A = 1\r\nB = 2\r\n" });
    for (const file of ["gone é.py", ".env"]) rmSync(repo.path(file));
    expect((await server.call("repo_map", { since: "HEAD~1" })).text).toBe(`cart.py
  4 changed: (Cart) def total(self)
  7 added: (Cart) def new(self)
  removed: Cart.old
fresh.py (added)
  1 added: def fresh()
gone é.py (removed)
  removed: gone`);
  });

  test("a root inside the repository sees only its own files", () => {
    const repo = committed({ "app/a.py": "A = 1\n", "app/b.py": "B = 1\n" });
    repo.write({ "app/a.py": "A = 2\n", "same.py": "" });
    expect(paths(repo.run(["map", "--since", "main", "--json", "--root", "app"]))).toEqual(["a.py"]);
  });

  test("runs nothing that the repository's config names", () => {
    const repo = committed({ ".gitattributes": "* filter=mark diff=mark\n" });
    for (const key of [
      "filter.mark.clean",
      "filter.mark.smudge",
      "diff.mark.textconv",
      "diff.external",
      "core.fsmonitor",
    ]) {
      repo.git("config", key, "touch ran");
    }
    repo.write({ "same.py": "A = 3\nB = 2\n" });
    expect(repo.run(["map", "--since", "HEAD"]).stdout).toBe("same.py\n  1 changed: A = 3\n");
    expect(existsSync(repo.path("ran"))).toBe(false);
  });

  test.each(["nowhere", "--output=ran", "HEAD; touch ran", "HEAD:cart.py", "HEAD..HEAD", "a\nb"])(
    "refuses %j",
    (ref) => {
      const repo = committed();
      expect(repo.run(["map", `--since=${ref}`])).toMatchObject({
        code: 2,
        stderr: expect.stringContaining("git knows no commit"),
      });
      expect(existsSync(repo.path("ran"))).toBe(false);
    },
  );

  test("needs a repository", () => {
    expect(project(SHOP, { git: false }).run(["map", "--since", "HEAD"]).stderr).toContain("needs git");
  });
});

test("in Rust, a name counts only for a definition that the file imports from the project", () => {
  const user = "use std::task::Context;\nuse crate::{\n    shop::Cart,\n};\nfn f(c: Context, cart: Cart) {}\n";
  const repo = project({
    "src/task/context.rs": "struct Context;\n",
    "src/shop.rs": "pub struct Cart;\n",
    "src/a.rs": user,
    "src/b.rs": `${user}\n`,
  });
  expect(paths(repo.run(["map", "--json"]))[0]).toBe("src/shop.rs");
});

test("among symbols that nothing refers to, members come before data", () => {
  const aliases = Array.from({ length: 20 }, (_, n) => `var alias${n} = other.name${n};\n`).join("");
  const { stdout } = project({ "a.js": `${aliases}app.listen = function () {\n};\n` }).run(["map", "--budget", "60"]);
  expect(stdout).toContain("app.listen");
});

test.skipIf(process.platform === "win32")("a line break in a file's name breaks no line of a reply", () => {
  const repo = project({ "a\nb.py": "def odd():\n    odd()\n" });
  expect(repo.run(["map"]).stdout).toStartWith('"a\\nb.py"\n');
  expect(repo.run(["refs", "odd"]).stdout).not.toContain("a\nb");
});
