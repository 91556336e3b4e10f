import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { estimateTokens } from "../src/text/tokens";
import { fuzzing } from "./support/fuzz";
import { project } from "./support/project";
import { filler } from "./support/reading";

const FILES = {
  "shop/cart.py": `from shop.tax import value_added_tax


class Cart:
    def total(self):
        net = sum(self.prices)
        return net + value_added_tax(net)

    def clear(self):
        self.prices = []
`,
  "shop/tax.py": "RATE = 0.19\n\n\ndef value_added_tax(net):\n    return round(net * RATE, 2)\n",
  "shop/invoice.py": "from shop.cart import Cart\n\n\nclass Invoice:\n    def total(self):\n        return 0\n",
  "shop/checkout.py":
    "from shop.tax import value_added_tax\n\n\ndef pay(order):\n    charge(value_added_tax(order.net))\n",
  "shop/steps.py": filler(300),
  "tests/test_cart.py": "from shop.cart import Cart\n\n\ndef test_empty_total():\n    assert Cart().total() == 0\n",
  "tests/test_mail.py": "def test_send():\n    assert send()\n",
  "ci.yaml": "jobs:\n  lint:\n    run: ruff\n  deploy:\n    run: ship\n",
  "app/[id]/page.tsx": "export const Page = () => null;\n",
  "logo.png": "\x89PNG\0",
  "empty.txt": "",
  ".env": "RATE=made_up\n",
};
const shop = project(FILES);
const run = (...args) => {
  const { stdout, stderr } = shop.run(["context", ...args]);
  return (stdout + stderr).trimEnd();
};
const read = (...items) => run(...items.flatMap((item) => ["--read", item]));

describe("read", () => {
  test("gives what is named, by file and with each line once", () => {
    expect(
      read("Cart.total", "shop/cart.py:6-7", "tax.py:value_added_tax", "ci.yaml:jobs.deploy"),
    ).toBe(`==> shop/cart.py <==
[lines 5-7: Cart.total]
    def total(self):
        net = sum(self.prices)
        return net + value_added_tax(net)

==> shop/tax.py <==
[lines 4-5: value_added_tax]
def value_added_tax(net):
    return round(net * RATE, 2)

==> ci.yaml <==
[lines 4-5: jobs.deploy]
  deploy:
    run: ship`);
  });

  test.each([
    ["total", /^\[total: It has 2 meanings\. Read one of: shop\/cart.py:Cart.total, shop\/invoice.py:Invoice.total\]$/],
    ["Cart.totl", /^\[Cart.totl: shop\/cart.py has no such symbol\. Nearest: Cart.total/],
    ["checkout_pay", /^\[checkout_pay: No file or indexed symbol has that name\. Nearest: shop\/checkout.py:pay/],
    ["shop/cart.py:claer", /has no such symbol\. Nearest: Cart.clear/],
    ["gone.rst:1-4", /gone.rst does not exist/],
    ["shop/gone.py:1-4", /shop\/gone.py does not exist/],
    ["shop/cart.py:90-99", /Line 90 is past the end/],
    [".env", /secrets/],
    ["../outside.py", /outside the project/],
    ["empty.txt", /^\[empty.txt is empty\.\]$/],
  ])("%s costs one line, and the rest is answered", (item, note) => {
    const lines = read(item, "Cart.clear").split("\n");
    expect(lines.slice(0, -1).join("\n")).toEndWith("        self.prices = []\n");
    expect(lines.at(-1)).toMatch(note);
  });

  test("a small file comes whole, and a large one as its declarations", () => {
    const reply = read("shop/steps.py", "shop/tax.py");
    expect(reply).toContain(`[lines 1-5]\n${FILES["shop/tax.py"]}`);
    expect(reply).toContain("3:def step_0(value):\n8:def step_1(value):");
    expect(reply).toMatch(/\[shop\/steps.py has 1500 lines, about \d+ tokens, so these are .*declarations/);
  });

  test("what does not fit is named as something to read", () => {
    const first = run("--read", "shop/steps.py:1-200", "--budget", "300");
    const [, last] = /\[lines 1-(\d+)\]/.exec(first);
    expect(first).toContain(`[No room for shop/steps.py:${Number(last) + 1}-200, about`);
  });

  test("a class that does not fit still names its members", () => {
    const body = "        step()\n".repeat(300);
    const big = project({ "big.py": `class Big:\n    def first(self):\n${body}\n    def last(self):\n${body}` });
    expect(big.run(["context", "--read", "Big", "--budget", "400"]).stdout).toContain("304:    def last(self):");
  });

  test("of a line that does not fit, the start is shown", () => {
    const wide = project({ "wide.js": `const table = [${"1, ".repeat(20_000)}];\n` });
    expect(wide.run(["context", "--read", "wide.js:1"]).stdout).toMatch(/^1:const table = \[1, .*…$/m);
  });

  test("a pattern beside it brings the body of a declaration that matches, and no other", () => {
    const reply = run("--read", "Cart.clear", "--grep", "def value_added_tax", "--grep", "sum\\(");
    expect(reply).toContain("    return round(net * RATE, 2)");
    expect(reply).not.toContain("return net + value_added_tax(net)");
  });

  test("a name in the wrong case, or that ends like a key's file, is still read", () => {
    const maps = project({ "m.go": "package m\n\nfunc (n Nature) Key() {}\n\nfunc (n Nature) sliceNode() {}\n" });
    const { stdout } = maps.run(["context", "--read", "Nature.Key", "--read", "m.go:SliceNode"]);
    expect(stdout.match(/^\[.*/gm)).toEqual(["[lines 3-3: Nature.Key]", "[lines 5-5: Nature.sliceNode]"]);
  });

  test("a rare pattern beside it brings the short block that its line opens", () => {
    const machine = project({
      "vm.py": `def run(op):\n    if op == PUSH:\n${"        push()\n".repeat(30)}    if op == CALL:\n        call()\n\ndef stop(): ...\n`,
    });
    const { stdout } = machine.run(["context", "--read", "stop", "--grep", "CALL"]);
    expect([stdout.includes("call()"), stdout.includes("push()")]).toEqual([true, false]);
  });

  test("among many matches, a call over several lines comes whole", () => {
    const calls = project({ "a.py": `def mark(): ...\n${"mark(1)\n".repeat(9)}mark(\n    taken,\n)\n` });
    expect(calls.run(["context", "--read", "mark", "--grep", "mark"]).stdout).toContain("mark(\n    taken,\n)");
  });

  test("of several meanings, the one under the path or with just that name is read", () => {
    expect(run("--read", "total", "--path", "shop/invoice.py")).toContain("[lines 5-6: Invoice.total]");
    const nested = project({
      "a.py": "class Tag:\n    def shut(self): ...\n",
      "b.py": "class Token:\n    class Tag:\n        def shut(self): ...\n",
    });
    expect(nested.run(["context", "--read", "Tag.shut"]).stdout).toStartWith("==> a.py <==");
  });

  test("what fits the budget comes whole, though a task and patterns want room too", () => {
    const reply = run("the cart total", "--read", "shop/steps.py:1-300", "--grep", "net", "--budget", "2100");
    expect(reply).toContain("[lines 1-300]");
  });

  test("a path needs no index", () => {
    const fresh = project(FILES);
    expect(fresh.run(["context", "--read", "shop/tax.py:1"]).stdout).toContain("RATE = 0.19");
    expect(fresh.git("status", "--ignored", "--short")).not.toContain(".booster");
  });
});

describe("task", () => {
  test("gives the code, what it leans on, and its test", () => {
    const reply = run("Cart.total adds the tax twice");
    expect(reply).toStartWith("==> shop/cart.py <==");
    expect(reply).toContain("        return net + value_added_tax(net)");
    expect(reply).toContain("def value_added_tax(net):");
    expect(reply).toContain("[Tests: tests/test_cart.py (4: test_empty_total)");
    expect(reply).not.toContain("step_");
  });

  test("shows the callers of the likeliest symbol", () => {
    const reply = run("value_added_tax rounds down");
    expect(reply).toContain("    charge(value_added_tax(order.net))");
    expect(reply).toContain("[2 callers of value_added_tax shown.]");
  });

  test("shows where an import and a test would go", () => {
    const reply = run("Cart.total adds the tax twice");
    expect(reply).toContain("[lines 1-1]\nfrom shop.tax import value_added_tax");
    expect(reply).toContain("def test_empty_total():\n    assert Cart().total() == 0");
  });

  test("shows where a changelog's entry would go, unless a program writes it", () => {
    const top = (log) =>
      project({ ...FILES, "CHANGES.md": log })
        .run(["context", "the cart's total"])
        .stdout.split("==> CHANGES.md <==\n")[1]
        ?.split("\n\n")[0];
    expect(
      top(`# 2.0\n\n## New\n- ${"long ".repeat(30)}\n  more\n- Second\n\n## Fixed\n- Third\n- Fourth\n# 1.0\n- Old\n`),
    ).toBe(`1:# 2.0\n3:## New\n4:- ${"long ".repeat(13)}…\n8:## Fixed\n9:- Third`);
    expect(top("# 2.0\n- [abc](https://x.test/commit/abc) Third\n")).toBeUndefined();
  });

  test("of several changelogs, shows the nearest above the code", () => {
    const logs = ["CHANGES.md", "shop/CHANGES-2019.md", "shop/CHANGES.md", "app/CHANGES.md"];
    const many = project({ ...FILES, ...Object.fromEntries(logs.map((path) => [path, "# 2.0\n- New\n"])) });
    expect(many.run(["context", "the cart's total"]).stdout.match(/\S*CHANGES\S*/g)).toEqual(["shop/CHANGES.md"]);
  });

  test("a rare match in a long function comes with the whole block that it opens", () => {
    const steps = (name) => Array.from({ length: 60 }, (_, at) => `\t\t${name}${at}()\n`).join("");
    const machine = project({
      "vm.go": `package vm\n\nfunc run(op int) {\n\tswitch op {\n\tcase OpPush:\n${steps("push")}\tcase OpCall:\n${steps("invoke")}\tcase OpPop:\n${steps("pop")}\t}\n}\n`,
    });
    const { stdout } = machine.run(["context", "run a call with nil", "--grep", "case OpCall"]);
    expect(stdout).toContain(`\tcase OpCall:\n${steps("invoke")}`);
    expect(stdout).not.toContain("pop59");
  });

  test("chooses among the meanings of an ambiguous read", () => {
    const reply = run("the invoice is always zero", "--read", "total");
    expect(reply).toContain("    def total(self):\n        return 0");
    expect(reply).toContain("It has 2 meanings");
  });

  test("a rare match draws the reply to its code, and long shots are left out", () => {
    const task = "the result of a step is wrong";
    const guided = run(task, "--grep", "def step_217\\b");
    expect(guided).toMatch(/\[lines \d+-\d+: step_217\]/);
    expect(guided.length).toBeLessThan(run(task).length / 2);
  });

  test("counts the matches that the task's code brings along", () => {
    const args = ["the cart total", "--grep", "self|net", "--path", "shop/cart.py", "--budget", "200", "--json"];
    const { files, grep } = JSON.parse(run(...args));
    const held = [...files[0].excerpts, ...files[0].lines].flatMap(({ text }) => text.split("\n"));
    expect(grep[0].shown_lines).toBe(held.filter((line) => /self|net/.test(line)).length);
  });

  test("leaves out the long docstring behind a long list of parameters", () => {
    const parameters = Array.from({ length: 20 }, (_, n) => `    option_${n}=None,\n`).join("");
    const doc = Array.from({ length: 80 }, (_, n) => `    :param option_${n}: how the gauge is drawn in mode ${n}.\n`);
    const gauge = `def draw_gauge(\n${parameters}):\n    """Draws.\n\n${doc.join("")}    """\n    return redraw(option_1)\n`;
    const { stdout } = project({ "gauge.py": gauge }).run([
      "context",
      "draw_gauge redraws too often",
      "--budget",
      "500",
    ]);
    expect(stdout).toContain("return redraw(option_1)");
    expect(stdout).not.toContain(":param option_40");
  });

  test("a task of which the project knows little gets one passage and a warning", () => {
    const reply = run("kubernetes ingress value");
    expect(reply).toContain("long shot");
    expect(reply.length).toBeLessThan(400);
  });

  test("a common pattern gets a sample and its counts, and leaves the room to the task", () => {
    const reply = run("the cart total", "--grep", "def step_", "--budget", "6000");
    expect(reply).toMatch(/\[grep def step_: 300 lines in 1 file, \d\d? shown/);
    expect(reply).toContain("return net + value_added_tax(net)");
  });

  test("keeps to a path", () => {
    expect(run("total", "--path", "*.zzz")).toBe("[No indexed file is under that path.]");
    expect(run("total", "--path", "shop/inv*.py").match(/^==> .*/gm)).toEqual(["==> shop/invoice.py <=="]);
  });

  test("says so when nothing matches", () => {
    expect(shop.run(["context", "zebra"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("Nothing matches"),
    });
  });
});

describe("a path alone lists files", () => {
  test.each([
    ["tests", "tests/test_cart.py\ntests/test_mail.py"],
    ["*.{png,yaml}", "ci.yaml\nlogo.png"],
    ["te*", "tests/test_cart.py\ntests/test_mail.py"],
    ["shop/c*", "shop/cart.py\nshop/checkout.py"],
    ["app/[id]", "app/[id]/page.tsx"],
    ["app/[id]/**", "app/[id]/page.tsx"],
    ["**/*.rs", "[No file matches the path.]"],
  ])("%s", (path, listed) => {
    expect(run("--path", path)).toBe(listed);
  });

  test("with counts for the folders when they are too many", () => {
    const big = project(Object.fromEntries(Array.from({ length: 300 }, (_, n) => [`pkg${n % 3}/deep/f${n}.txt`, "x"])));
    expect(big.run(["context", "--path", ".", "--budget", "200"]).stdout).toContain("pkg1/deep/ (100 files)");
  });
});

test("an ignored folder is searched when it is named, less its secrets", () => {
  const built = project({ ".gitignore": "dist/\n", "dist/a/o.js": "needle();\n", "dist/prod.env": "KEY=needle\n" });
  expect(built.run(["grep", "needle"]).code).toBe(1);
  expect(built.run(["grep", "needle", "dist"]).stdout).toContain("[grep needle: 1 line in 1 file, all shown.]");
  expect(built.run(["context", "--path", "dist"]).stdout).toBe("dist/a/o.js\n");
});

test("a pattern with a line break is told why it finds nothing", () => {
  expect(run("--grep", "Cart:\\n")).toContain("no match. A pattern matches within one line");
});

test("a search puts the source that holds a route before the docs, and forgives a slip in a qualified name", () => {
  const site = project({
    "app.py": `class App:\n    def find_root(self):\n        pass\n\n    def routes(self):\n        add("/-/create-token")\n`,
    "docs/tokens.md":
      "# Create a token\n\nCreate a token on the `/-/create-token` page. Tokens that you create expire.\n",
  });
  expect(site.run(["search", "/-/create-token"]).stdout).toStartWith("app.py:6");
  expect(site.run(["search", "App.find_roo"]).stdout).toStartWith("app.py:2");
});

test("a call that asks for nothing is refused", async () => {
  await using server = await shop.serve();
  expect(await server.call("get_context", { read: [] })).toMatchObject({
    isError: true,
    text: expect.stringContaining("`task`"),
  });
});

test("whatever is asked, lines are the file's own, none comes twice, and the budget holds", async () => {
  await using server = await shop.serve();
  const request = fc.record(
    {
      task: fc.constantFrom("the cart total", "result of a step times its value", "tax"),
      read: fc.subarray([
        "Cart",
        "Cart.total",
        "shop/cart.py:3-6",
        "shop/steps.py",
        "shop/steps.py:20-300",
        "step_7",
        "tax.py",
      ]),
      grep: fc.subarray(["net", "value \\+ 1\\d", "def ", "RATE"], { minLength: 1 }),
      budget: fc.integer({ min: 400, max: 4000 }),
    },
    { requiredKeys: ["grep", "budget"] },
  );
  const holds = fc.asyncProperty(request, async (asked) => {
    const { text } = await server.call("get_context", asked);
    expect(estimateTokens(text)).toBeLessThanOrEqual(asked.budget * 1.05);
    for (const [, path, body] of text.matchAll(/^==> (.*) <==\n((?:(?!==> ).*\n)*)/gm)) {
      const [source, rows, seen] = [FILES[path].split("\n"), body.split("\n"), []];
      for (let at = 0; at < rows.length; at++) {
        const [, first, last] = /^\[lines (\d+)-(\d+)/.exec(rows[at]) ?? [];
        const [, line, own] = /^(\d+):(.*)/.exec(rows[at]) ?? [];
        if (line) expect(own).toBe(source[seen[seen.push(Number(line)) - 1] - 1]);
        for (let number = Number(first); number <= Number(last); number++) {
          expect(rows[++at]).toBe(source[number - 1]);
          seen.push(number);
        }
      }
      expect(seen).toEqual([...new Set(seen)].sort((a, b) => a - b));
    }
  });
  await fc.assert(holds, fuzzing(60));
});
