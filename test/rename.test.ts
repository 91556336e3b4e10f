import { describe, expect, test } from "bun:test";
import { existsSync, readFileSync } from "node:fs";
import { project } from "./support/project";

const SHOP = {
  "cart.py": 'class Cart:\n    def total(self):\n        return "total"\n',
  "pay.py": "from cart import Cart\n\ndef pay(cart: Cart):\n    return cart.total() + cart.total()\n",
  "page.html": "{{ cart.total }}\n",
};

describe("booster rename", () => {
  test("says what it changed and what it left, and one undo takes it all back", () => {
    const repo = project(SHOP);
    expect(repo.run(["rename", "Cart.total", "sum"])).toEqual({
      code: 0,
      stderr: "",
      stdout:
        "Renamed Cart.total to sum at 3 places in 2 files: cart.py (1), pay.py (2)\nLeft outside code: page.html:1, cart.py:3 (string)\n",
    });
    expect(repo.read("pay.py")).toContain("cart.sum() + cart.sum()");
    repo.run(["undo"]);
    expect(Object.keys(SHOP).map(repo.read)).toEqual(Object.values(SHOP));
  });

  test("a dry run lists the lines and writes nothing", () => {
    const repo = project(SHOP);
    expect(repo.run(["rename", "Cart.total", "sum", "--dry-run"]).stdout).toContain(
      "Would rename Cart.total to sum at 3 places in 2 files: cart.py:2, pay.py:4",
    );
    expect(repo.read("pay.py")).toBe(SHOP["pay.py"]);
  });

  test("lists what is unsure, and goes on when told what to do with it", async () => {
    const repo = project({ ...SHOP, "any.py": "def show(it):\n    it.total()\n" });
    await using server = await repo.serve();
    const call = (more) => server.call("rename_symbol", { symbol: "Cart.total", new_name: "sum", ...more });
    expect(await call()).toEqual({
      isError: true,
      text: expect.stringMatching(
        /unsure: rename or unsure: leave\. If only some must change, leave them and edit those\.\nany.py:2: it.total\(\)$/,
      ),
    });
    expect(repo.read("cart.py")).toBe(SHOP["cart.py"]);
    expect((await call({ unsure: "leave" })).text).toContain("Unsure, and left: any.py:2");
  });

  test("keeps each file's encoding and line ends", () => {
    const forms = (name) => {
      const text = `# café, déjà vu\nfrom a import ${name}\n${name}("é")\n`;
      return {
        "crlf.py": Buffer.from(`\ufeff${text.replaceAll("\n", "\r\n")}`),
        "latin é.py": Buffer.from(text, "latin1"),
        "wide.py": Buffer.from(`\ufeff${text}`, "utf16le"),
        "emoji.py": Buffer.from(`"🚀"; ${text.split("\n").slice(1).join("\n")}`),
      };
    };
    const repo = project({ "a.py": "def old(text): ...\n", ...forms("old") });
    expect(repo.run(["rename", "old", "fresh"]).code).toBe(0);
    for (const [path, bytes] of Object.entries(forms("fresh"))) expect(readFileSync(repo.path(path))).toEqual(bytes);
  });

  test("with --comments, it changes what surely means the symbol in comments, documents and titles, and no more", () => {
    const files = (name) => ({
      "cart.ts": `/** The total, as {@link ${name}()} or \`${name}\` gives it. See https://x.test/total(1). */\nexport class Cart {\n  ${name}() { return "the total() is"; }\n}\n`,
      "order.ts": "// Calls total() and Order.total.\nexport class Order {\n  total() {}\n}\n",
      "cart.test.ts": `import { Cart } from "./cart";\nit("Cart.${name} adds up the total(), like res.total()", () => new Cart().${name}());\n`,
      "README.md": `Call Cart.${name}, not Order.total.\r\n`,
      "CHANGELOG.md": "- Added Cart.total\n",
      "change-archive.txt": "Cart.total\n",
      "ci.yaml": "run: Cart.total\n",
    });
    const repo = project(files("total"));
    expect(repo.run(["rename", "Cart.total", "sum", "--comments"]).stdout).toMatch(
      /at 6 places in 3 files.*\n.*ci.yaml:1/,
    );
    for (const [path, text] of Object.entries(files("sum"))) expect(repo.read(path)).toBe(text);
  });

  test("a compound name that nothing else bears changes in every comment, docstring and title", () => {
    const files = (name) => ({
      "tax.py": `# See tax.${name}.\ndef ${name}():\n    """${name} is 19%."""\n    return """net_rate is data"""\n`,
      "tax.test.js": `describe("${name}", () => {});\n`,
    });
    const repo = project(files("net_rate"));
    expect(repo.run(["rename", "net_rate", "vat_rate", "--comments"]).code).toBe(0);
    for (const [path, text] of Object.entries(files("vat_rate"))) expect(repo.read(path)).toBe(text);
  });

  test("says how to name each of a field and a method, and what went along where it cannot tell them apart", () => {
    const repo = project({
      "A.java": "class A {\n  static final int pad = 1;\n  int pad() { return pad; }\n}\n",
      "a.c": "struct stat { int size; };\nint stat(struct stat *it) { return it->size; }\n",
    });
    const { stdout, stderr } = repo.run(["rename", "A.pad", "gap"]);
    expect(stdout + stderr).toContain("such as A.java:2, A.java:A.pad().");
    expect(repo.run(["rename", "stat()", "look"]).stdout).toContain("With it: the type stat");
  });

  test("moves the file that must bear a class's name", () => {
    const repo = project({ "shop/Cart.java": "package shop;\npublic class Cart {}\n" });
    expect(repo.run(["rename", "Cart", "Basket"]).stdout).toContain("shop/Cart.java (1) → shop/Basket.java");
    expect([existsSync(repo.path("shop/Cart.java")), repo.read("shop/Basket.java")]).toEqual([
      false,
      "package shop;\npublic class Basket {}\n",
    ]);
  });
});

describe("an edit warns", () => {
  const TAX = {
    "tax.py":
      "class Rate:\n    def __init__(self, percent):\n        self.percent = percent\n\ndef vat(net):\n    return net\n",
    "cart.py": "from tax import Rate, vat\n\nvat(1)\nvat(*[1, 2])\nRate(percent=20).percent\n",
  };
  const edit = (file, old, now) => ({
    target_filepath: file,
    instructions: "",
    code_edit: `<<<<<<< SEARCH\n${old}\n=======\n${now}\n>>>>>>> REPLACE`,
  });
  async function warnings(...edits) {
    await using server = await project(TAX).serve();
    const { results } = JSON.parse((await server.call("batch_edit", { edits })).text);
    return results.flatMap((result) => result.warnings ?? (result.success ? [] : "failed"));
  }

  test("of calls that no longer fit", async () => {
    expect(
      await warnings(
        edit("tax.py", "def vat(net):", "def vat(net, country):"),
        edit("tax.py", "(self, percent):", "(self, percent, /, name):"),
      ),
    ).toEqual([
      "The new parameters of Rate.__init__ no longer fit cart.py:5",
      "The new parameters of vat no longer fit cart.py:3",
    ]);
  });

  test("of the uses of a function and a field that it removed", async () => {
    expect(
      await warnings(
        edit("tax.py", "def vat(net):", "def tax(net):"),
        edit("tax.py", "self.percent =", "self.share ="),
      ),
    ).toEqual([
      "vat is gone, but still used at cart.py:1, cart.py:3, cart.py:4",
      "Rate.percent is gone, but still used at cart.py:5",
    ]);
  });

  test("of nothing that still fits, that the same batch mends, or that an import replaces", async () => {
    expect(await warnings(edit("tax.py", "def vat(net):", "def vat(net, country=None):"))).toEqual([]);
    expect(
      await warnings(
        edit("tax.py", "def vat(net):", "def vat(net, country):"),
        edit("cart.py", "vat(1)", "vat(1, 'fr')"),
      ),
    ).toEqual([]);
    expect(await warnings(edit("tax.py", "def vat(net):\n    return net", "from rates import vat"))).toEqual([]);
  });

  test("and builds no index for a change inside a function", () => {
    const repo = project(TAX);
    expect(repo.run(["apply", "tax.py"], { stdin: edit("", "return net", "return net * 2").code_edit }).code).toBe(0);
    expect(existsSync(repo.path(".booster/symbols.db"))).toBe(false);
  });
});

describe("the tests to run", () => {
  const FILES = {
    "tax.py": "def rate():\n    return 1\n\ndef vat():\n    return rate()\n",
    "cart.py": "from tax import vat\n\ndef total():\n    return vat() + vat()\n",
    "tests/test_checkout.py": "from cart import total\n\ndef test_total():\n    total()\n",
    "tests/test_other.py": "def test_rate(): ...\n",
  };

  test("are named by references, which give callers of callers when asked", () => {
    const repo = project(FILES);
    expect(repo.run(["refs", "rate"]).stdout).toEndWith("Tests through its callers: tests/test_checkout.py\n");
    expect(repo.run(["refs", "rate", "--depth", "2"]).stdout).toContain("Callers of vat: total cart.py:4\n");
    expect(repo.run(["refs", "vat"]).stdout).toContain("  4 (2 uses): return vat() + vat()\n");
  });

  test("are named by the map of what has changed", () => {
    const repo = project(FILES);
    repo.commit();
    repo.write({ "tax.py": FILES["tax.py"].replace("1", "2") });
    expect(repo.run(["map", "--since", "HEAD"]).stdout).toBe(
      "tax.py\n  1 changed: def rate()\nTests to run: tests/test_checkout.py\n",
    );
  });
});
