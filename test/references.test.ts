import { describe, expect, test } from "bun:test";
import { basename, join } from "node:path";
import { project } from "./support/project";

const SHOP = {
  "shop/__init__.py": "from .cart import Cart\n",
  "shop/cart.py": `from .price import rounded

class Base:
    def total(self):
        return 0

class Cart(Base):
    def total(self):
        return rounded(super().total())

    def label(self):
        # total() is not called here
        return "total" + str(self.total())
`,
  "shop/price.py":
    "def rounded(amount):\n    return amount\n\nclass Invoice:\n    def total(self):\n        return 1\n",
  "pay.py": `import shop
from shop.price import Invoice, rounded as to_cents

def pay(anything, invoice: Invoice):
    cart = shop.Cart()
    cart.total()
    invoice.total()
    anything.total()
    return to_cents(1)

def shadowed(rounded):
    return rounded(1)
`,
  "other.py": "from elsewhere import rounded\n\nrounded(2)\n",
  "tests/test_cart.py": "from shop import Cart\n\ndef test_total():\n    assert Cart().total() == 0\n",
};

/** Each use as `path:line`, with `?` when it is by name only. */
function uses(repo, symbol, ...flags) {
  const { uses } = JSON.parse(repo.run(["refs", symbol, "--json", ...flags]).stdout);
  return uses.map(({ path, line, by_name }) => `${path}:${line}${by_name ? "?" : ""}`).sort();
}

describe("booster refs", () => {
  const repo = project(SHOP);

  test("lists the definition, uses by symbol, tests apart, and calls", () => {
    expect(repo.run(["refs", "Cart.total"])).toEqual({
      code: 0,
      stderr: "",
      stdout: `shop/cart.py:8 method Cart.total — def total(self)
Overrides and implementations: Base.total shop/cart.py:4
Uses:
pay.py function pay
  6: cart.total()
shop/cart.py method Cart.label
  13: return "total" + str(self.total())
Uses by name only, which may mean something else:
pay.py function pay
  8: anything.total()
shop/cart.py method Cart.total
  9: return rounded(super().total())
Tests:
tests/test_cart.py function test_total
  4: assert Cart().total() == 0
Outside code: shop/cart.py:13 (string), shop/cart.py:12 (comment)
Calls: rounded shop/price.py:1, Base.total shop/cart.py:4
`,
    });
  });

  test("follows an alias, and passes over a parameter and a foreign import of the same name", () => {
    expect(uses(repo, "rounded")).toEqual(["pay.py:2", "pay.py:9", "shop/cart.py:1", "shop/cart.py:9"]);
  });

  test("prints this shape as JSON", () => {
    expect(JSON.parse(repo.run(["refs", "Invoice.total", "--json", "--path", "pay.py"]).stdout)).toEqual({
      name: "total",
      definitions: [
        { path: "shop/price.py", line: 5, kind: "method", name: "Invoice.total", signature: "def total(self)" },
      ],
      total_definitions: 1,
      uses: [7, 8].map((line) => ({
        path: "pay.py",
        line,
        text: line === 7 ? "invoice.total()" : "anything.total()",
        role: "call",
        within: { kind: "function", name: "pay" },
        by_name: line === 8,
        test: false,
      })),
      total_uses: 2,
      calls: [],
      total_calls: 0,
      unsearched_files: 0,
      suggestions: [],
    });
  });

  test.each(["shop/price.py:total", "price.py::Invoice::total", "shop.price.Invoice.total", "Invoice#total()"])(
    "takes %s for one definition",
    (symbol) => expect(uses(repo, symbol)).toEqual(["pay.py:7", "pay.py:8?"]),
  );

  test("says how to choose between definitions of one name", () => {
    expect(repo.run(["refs", "total"]).stdout).toContain("[For one alone, ask for shop/cart.py:Base.total]");
  });

  test("lists the uses of a name that the project does not define", () => {
    expect(repo.run(["refs", "str"]).stdout).toStartWith("str has no definition");
    expect(uses(repo, "str")).toEqual(["shop/cart.py:13?"]);
  });

  test("an unknown symbol is no match, with suggestions; bad input is a wrong call", () => {
    expect(repo.run(["refs", "Basket.label"])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("Cart.label?"),
    });
    expect(repo.run(["refs", "(.*["]).code).toBe(1);
    for (const args of [[" "], ["x".repeat(2_000)], ["total", "--path", "nowhere"], ["total", "--offset", "99"]]) {
      expect(repo.run(["refs", ...args]).code).toBe(2);
    }
  });
});

test("JavaScript's default exports, re-exports, require and workspace packages are followed", () => {
  const repo = project({
    "core/package.json": '{ "name": "@shop/core" }',
    "core/src/sum.ts": "export default function addUp(a: number) {\n  return a;\n}\n",
    "core/src/index.ts": 'export { default as total } from "./sum.js";\n',
    "app/a.ts": 'import plus from "../core/src/sum";\nplus(1);\n',
    "app/b.vue": '<script setup>\nimport * as core from "@shop/core";\ncore.total(1);\n</script>\n<p>total</p>\n',
    "app/c.js": 'const { total } = require("@shop/core");\ntotal(1);\n',
    "app/d.js": 'import { total } from "lodash";\ntotal(1);\nfunction addUp() {}\naddUp();\n',
  });
  expect(uses(repo, "sum.ts:addUp")).toEqual([
    "app/a.ts:1",
    "app/a.ts:2",
    "app/b.vue:3",
    "app/c.js:1",
    "app/c.js:2",
    "core/src/index.ts:1",
  ]);
});

test("an assignment to a member is a use of it, and an import's fallback is one with the import", () => {
  const repo = project({
    "a.ts": "interface Cart {\n  total(): number;\n}\nfunction fill(cart: Cart) {\n  cart.total = () => 1;\n}\n",
    "fast.py": "def speed(): pass\n",
    "b.py": "try:\n    from fast import speed\nexcept ImportError:\n    speed = None\nspeed()\n",
  });
  expect(uses(repo, "Cart.total")).toEqual(["a.ts:5"]);
  expect(uses(repo, "fast.py:speed")).toEqual(["b.py:2", "b.py:5"]);
});

test("PHP's imports choose between classes of one name", () => {
  const repo = project({
    "src/Shop/Cart.php": "<?php class Cart { static function make() {} }\n",
    "src/Golf/Cart.php": "<?php class Cart { static function make() {} }\n",
    "pay.php": "<?php use Shop\\Cart;\nCart::make();\n",
  });
  expect([uses(repo, "Shop/Cart.php:make"), uses(repo, "Golf/Cart.php:make")]).toEqual([["pay.php:2"], []]);
});

test("Go's packages and receivers tell namesakes apart", () => {
  const repo = project({
    "go.mod": "module example.invalid/shop\n",
    "cart/cart.go": "package cart\n\ntype Cart struct{}\n\nfunc New() {}\n\nfunc (c *Cart) String() {}\n",
    "cart/print.go":
      'package cart\n\nimport "bytes"\n\nfunc show(c *Cart, b bytes.Buffer) {\n\tc.String()\n\tb.String()\n\tNew()\n}\n',
    "main.go":
      'package main\n\nimport (\n\t"errors"\n\t"example.invalid/shop/cart"\n)\n\nfunc main() {\n\tcart.New()\n\terrors.New()\n}\n',
  });
  expect(uses(repo, "cart.New")).toEqual(["cart/print.go:8", "main.go:9"]);
  expect(uses(repo, "Cart.String")).toEqual(["cart/print.go:6"]);
});

test("in every language, a call is a use, and a comment or a string is not", async () => {
  const CALLS = {
    "a.rs": 'fn wanted() {}\nfn user() { wanted(); }\n// wanted\nconst S: &str = "wanted";',
    "A.java": 'class A { void wanted() {}\nvoid user() { wanted(); }\n// wanted\nString s = "wanted"; }',
    "a.c": 'void wanted(void) {}\n#define USER() wanted()\n// wanted\nchar *s = "wanted";',
    "a.cpp": 'struct A { void wanted() {} };\nvoid user(A a) { a.wanted(); }\n// wanted\nauto s = "wanted";',
    "a.cs": 'class A { void wanted() {}\nvoid User() { this.wanted(); }\n// wanted\nstring s = "wanted"; }',
    "a.rb": 'def wanted; end\ndef user = wanted\n# wanted\nS = "wanted"',
    "a.php":
      '<?php class A { function wanted() {}\nfunction user() { $this->wanted(); } }\n// wanted\n$wanted = "wanted";',
    "a.kt": 'fun wanted() {}\nfun user() { wanted() }\n// wanted\nval s = "wanted"',
    "a.swift": 'func wanted() {}\nfunc user() { wanted() }\n// wanted\nlet s = "wanted"',
    "a.scala": 'def wanted() = 1\ndef user() = wanted()\n// wanted\nval s = "wanted"',
    "a.sh": 'wanted() { :; }\nuser() { wanted; }\n# wanted\necho "wanted"',
    "a.lua": 'function M.wanted() end\nfunction user() M.wanted() end\n-- wanted\ns = "wanted"',
    "a.dart": 'void wanted() {}\nvoid user() { wanted(); }\n// wanted\nvar s = "wanted";',
    "a.ex": 'defmodule A do def wanted(), do: 1\ndef user(), do: wanted()\n# wanted\n@s "wanted" end',
    "a.zig": 'fn wanted() void {}\nfn user() void { wanted(); }\n// wanted\nconst s = "wanted";',
    "a.ml": 'let wanted x = x\nlet user y = wanted y\n(* wanted *)\nlet s = "wanted"',
    "a.tsx":
      'const wanted = { B: 1 };\nconst User = () => <wanted.B />;\n// wanted\nconst s = <b id="wanted">wanted</b>;',
    "bin/run": "#!/bin/sh\nwanted; wanted\n# wanted\nwanted() { :; }",
  };
  const nameIn = (path) => `wanted_${path.replace(/\W/g, "")}`;
  const files = Object.entries(CALLS).map(([path, text]) => [path, `${text.replaceAll("wanted", nameIn(path))}\n`]);
  await using server = await project(Object.fromEntries(files)).serve();
  for (const path of Object.keys(CALLS)) {
    const { text } = await server.call("find_references", { symbol: nameIn(path) });
    expect(text).toStartWith(`${path}:`);
    expect({ path, lines: text.match(/^ {2}\d+/gm) }).toEqual({ path, lines: ["  2"] });
  }
});

test("a server pages long lists, and its next answer reflects a save", async () => {
  const repo = project({ "a.py": `def f(): pass\n${"f()\n".repeat(60)}` });
  await using server = await repo.serve();
  const call = async (args) => (await server.call("find_references", { symbol: "f", ...args })).text;
  expect(await call()).toEndWith("  51: f()\n[10 more uses: ask with offset 50]");
  expect(await call({ offset: 59 })).toBe("Uses:\na.py\n  61: f()");
  repo.write({ "a.py": "def f(): pass\n" });
  expect(await call()).toEndWith("No uses.");
});

test("a file's encoding and line ends change nothing", () => {
  const text = "# café\nfrom a import f\n\ndef g():\n    f()\n";
  const repo = project({
    "a.py": "def f(): pass\n",
    "crlf.py": `\ufeff${text.replaceAll("\n", "\r\n")}`,
    "latin é.py": Buffer.from(text, "latin1"),
    "wide.PY": Buffer.from(`\ufeff${text}`, "utf16le"),
  });
  expect(uses(repo, "f")).toEqual(["crlf.py", "latin é.py", "wide.PY"].flatMap((path) => [`${path}:2`, `${path}:5`]));
});

test("imports and base classes that go round in a circle end", () => {
  const repo = project({
    "a.py":
      "from b import *\nfrom b import B, lost\n\nclass A(B):\n    def run(self):\n        self.stop()\n        lost()\n",
    "b.py": "from a import *\nfrom a import A, lost\n\nclass B(A):\n    def stop(self): pass\n",
  });
  expect(repo.run(["refs", "A.run"]).stdout).toContain("Calls: B.stop b.py:5");
});

describe("a symbol may be written", () => {
  const repo = project(SHOP);
  const defined = (symbol) =>
    JSON.parse(repo.run(["refs", symbol, "--json"]).stdout).definitions.map(({ path, name }) => `${path} ${name}`);

  test.each(["method Cart.total", "Cart.total(tax)", "(*Cart).total", "Cart<T>::total", "Cart.total/1", "cart.py:9"])(
    "as %s",
    (symbol) => expect(defined(symbol)).toEqual(["shop/cart.py Cart.total"]),
  );

  test("with an absolute path, or the root's name", () => {
    expect(defined(`${join(repo.root, "shop/price.py")}:total`)).toEqual(["shop/price.py Invoice.total"]);
    expect(defined(`${basename(repo.root)}.pay`)).toEqual(["pay.py pay"]);
  });

  test("but not with a file that lacks it", () => {
    expect(defined("missing.py:Cart.total")).toEqual([]);
  });
});

test("the markup of a component uses what its script defines and imports", () => {
  const repo = project({
    "price.js": "export function rounded() {}\n",
    "Cart.vue": `<script setup>
import { rounded } from "./price";
function pay() {}
</script>
<template>
  <!-- {{ pay }} -->
  <button title="pay" @click="pay()">pay</button>
  {{ rounded(1) }}
</template>
`,
    "Till.svelte": "<script>\n  function pay() {}\n</script>\n<button on:click={() => { pay(); }}>pay</button>\n",
  });
  expect(uses(repo, "Cart.vue:pay")).toEqual(["Cart.vue:7"]);
  expect(uses(repo, "Till.svelte:pay")).toEqual(["Till.svelte:4"]);
  expect(uses(repo, "rounded")).toEqual(["Cart.vue:2", "Cart.vue:8"]);
});

test("an Elixir variable is no use of a function of its name", () => {
  const repo = project({
    "shop.ex": `defmodule Shop do
  def config(a), do: a
  def load(config) do
    config
    |> config
    Enum.map([], &config/1)
    config(1)
  end
end
`,
  });
  expect(uses(repo, "config")).toEqual(["shop.ex:5", "shop.ex:6", "shop.ex:7"]);
});
