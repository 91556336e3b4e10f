import { describe, expect, test } from "bun:test";
import { mapTexts, renamed, unmarked } from "../../test/support/marked";

/** In the files, `«old|new»` is text that changes so, and `«old»` becomes the new name. */
function check(title, [symbol, newName, unsure], files) {
  const side = (pick) => mapTexts(files, (text) => text.replace(/«([^|»]*)\|?([^»]*)»/g, pick));
  const [before, after] = [side((_, old) => old), side((_, __, now) => now || newName)];
  test(title, async () => expect(await renamed(before, symbol, newName, unsure)).toEqual(after), 30_000);
}

function refuses(title, [symbol, newName], files, expected) {
  test(title, async () => expect(await renamed(unmarked(files), symbol, newName)).toStartWith(expected), 30_000);
}

describe("a field and a method of one name", () => {
  const files = (field, method) => ({
    "A.java": `class A {\n  static final int[] ${field} = {};\n  static int ${method}() { return ${method}(0); }\n  static int ${method}(int n) { return ${field}[n]; }\n}\n`,
  });
  test("are not renamed together", async () => {
    expect(await renamed(files("pad", "pad"), "A.pad", "gap")).toBe("ambiguous: pad has 2 definitions.");
  });
  check("are told apart by brackets", ["A.pad()", "gap"], files("pad", "«pad»"));
  check("or by a line", ["A.java:2", "gap"], files("«pad»", "pad"));
});

describe("a rename changes", () => {
  check("a test method, which its runner finds under any name that starts so", ["A.test_one", "test_two"], {
    "tests/test_a.py": "import unittest\nclass A(unittest.TestCase):\n    def «test_one»(self): ...\n",
  });

  check("a name that is also a keyword, and not the keyword", ["a.ts:from", "make"], {
    "a.ts": "export function «from»() {}\n",
    "b.ts": 'import { «from» } from "./a";\n«from»();\n',
  });

  check("a function, and no function expression of its name", ["a.js:walk", "visit"], {
    "a.js": "export function «walk»() {}\n«walk»();\n",
    "b.js": "run(function walk(node) { walk(node.next); });\n",
  });

  check("imports and re-exports, and keeps aliases and shorthand keys", ["a.ts:total", "sum"], {
    "a.ts":
      "export function «total»() {}\nexport default «total»;\nexport const api = { «total|total: sum» };\napi.total();\n",
    "b.ts": 'export { «total», «total» as all } from "./a";\n',
    "c.ts":
      'import { «total» as mine, all } from "./b";\nimport «total» from "./a";\nmine(all, «total»); // total\nfunction f(total) { return total; }\n',
  });

  check("a property in literals and patterns, and keeps their variables", ["Line.price", "cost"], {
    "a.ts": `interface Line { «price»: number }
class Gift implements Line { constructor(public «price»: number) { «price».toFixed(); } }
function copy({ «price|cost: price» = 1 }: Line): Line { return { «price|cost: price» }; }
`,
  });

  check("what CommonJS exports", ["a.js:total", "sum"], {
    "a.js": "function «total»() {}\nmodule.exports = { «total» };\n",
    "b.js": 'const { «total» } = require("./a");\n«total»(require("./a").«total»);\n',
  });

  check("a function, and not the key under which its module's object offers it", ["a.js:total", "sum"], {
    "a.js": "function «total»() {}\nconst api = { «total|total: sum» };\nmodule.exports = api;\n",
    "b.js": 'require("./a").total();\n',
  });

  check("a function, and not its key in an assigned export", ["a.ts:total", "sum"], {
    "a.ts": "function «total»() {}\nexport = { «total|total: sum» };\n",
    "b.ts": 'import a = require("./a");\na.total();\n',
  });

  check("a call through any bound of a type parameter", ["Saver.save", "keep"], {
    "Saver.java":
      "interface Saver { void «save»(); }\nclass A { <T extends Comparable<T> & Saver> void f(T it) { it.«save»(); } }\n",
  });

  check("a method, and no keyword that a constructor passes on", ["Option.complete", "finish"], {
    "a.py":
      "class Option:\n    def __init__(self, **rest): ...\n    def «complete»(self): ...\nOption(complete=1).«complete»()\n",
  });

  check("a tag with hyphens", ["PriceTag", "CostLabel"], {
    "tag.js": "export const «PriceTag» = {};\n",
    "A.vue":
      '<template><«price-tag|cost-label» /></template>\n<script setup>\nimport { «PriceTag» } from "./tag";\n</script>\n',
  });

  check("overrides on both sides, but no keyword of the same name", ["Cart.total", "sum"], {
    "a.py": `class Base:
    def «total»(self): ...
class Cart(Base):
    @property
    def «total»(self): ...
    @«total».setter
    def «total»(self, total): ...
class Bill(Base):
    def «total»(self): ...
class Other:
    def total(self): ...
dict(total=Bill().«total»())
`,
  });

  check("a parameter with its keywords", ["vat.net", "amount"], {
    "a.py": '__all__ = ["vat"]\ndef vat(«net»):\n    return «net»\nnet = vat(«net»=1)\n',
  });

  check("an interface's method in every type that fits it, through embedding too", ["Saver.Save", "Keep"], {
    "a.go": `package a

type Saver interface {
	«Save»()
	Load()
}
type Disk struct{}

func (Disk) «Save»() {}

type Cache struct{ Disk }

func (Cache) Load() {}

type Canvas struct{}

func (Canvas) Save() {}
`,
  });

  check("a type with the field that embeds it", ["Disk", "Drive"], {
    "a.go":
      "package a\n\ntype «Disk» struct{}\ntype Cache struct{ *«Disk» }\n\nvar disk = Cache{«Disk»: &«Disk»{}}.«Disk»\n",
  });

  check("a class with its constructors", ["Cart", "Basket"], {
    "shop/Cart.java": "package shop;\npublic class «Cart» {\n  «Cart»() {}\n}\n",
    "App.java": "import shop.«Cart»;\nclass App { Object made = (Runnable) «Cart»::new; }\n",
  });

  check("an interface's method that a subclass implements by inheriting it", ["Saver.save", "keep"], {
    "A.java":
      "interface Saver {\n  void «save»();\n}\nclass Disk {\n  public void «save»() {}\n  void save(int id) {}\n}\nclass Cache extends Disk implements Saver {}\n",
  });

  check("a field in shorthands that bind by reference", ["Line.price", "cost"], {
    "src/lib.rs":
      "struct Line { «price»: u8 }\nfn f(Line { «ref price|cost: ref price» }: Line) -> Line {\n    Line { «price|cost: price» }\n}\n",
  });

  check("the method of a second base that it stands in for", ["Cached.load", "fetch"], {
    "a.py":
      "class Store:\n    def «load»(self): ...\nclass Cached:\n    def «load»(self): ...\nclass Both(Cached, Store): ...\n",
  });

  check("a field of a standard type, though a folder bears its module's name", ["Line.price", "cost"], {
    "a.py": "import typing as t\nclass Line(t.NamedTuple):\n    «price»: int\n",
    "tests/typing/check.py": "x = 1\n",
  });

  check("a property in a test of its presence, and in a record of its type's keys", ["Line.price", "cost"], {
    "a.ts": `interface Line { «price»: number }
const labels: Record<keyof Line, string> = { «price»: "Price" };
function costOf(line: Line, fee: number) { return "«price»" in line ? fee - line!.«price» : 0; }
`,
  });

  check("a method, and not the one that every function has", ["Task.call", "run"], {
    "a.ts": "class Task { «call»() {} }\nfunction f(each: () => void) { each.call(null); }\n",
  });

  check("a method, and no option of its name", ["Feed.delay", "wait"], {
    "a.ts":
      "class Feed { «delay»() {} open() {} close() {} }\ninterface Options { delay?: number; count?: number; limit?: number }\n",
  });

  check("an export in a test's spies and mocks, and a type in a doc comment", ["a.js:Cart", "Basket"], {
    "a.js": "export class «Cart» {}\n/** @param {«Cart»[]} carts Each Cart. */\nfunction pay(carts) {}\n",
    "a.test.js":
      'import * as a from "./a";\njest.spyOn(a, "«Cart»");\njest.mock("./a", () => ({ «Cart»: jest.fn() }));\n',
  });

  check("a record's component with its accessor, its constructor and its interface", ["Line.price", "cost"], {
    "Line.java": `interface Priced { int «price»(); }
record Line(int «price») implements Priced {
  Line(int «price») { this.«price» = «price»; }
  public int «price»() { return «price»; }
}
`,
  });

  check("an attribute that is written without its suffix", ["AuditAttribute", "TraceAttribute"], {
    "a.cs":
      'class «AuditAttribute» : System.Attribute {}\n[«Audit|Trace»] class A {}\n[«Audit|Trace»("b")] class B {}\n',
  });

  check("a name in a macro's body and in a format string", ["limit", "most"], {
    "src/lib.rs":
      'pub const «limit»: u8 = 1;\nmacro_rules! m { () => { $crate::«limit» } }\nfn f() { println!("{«limit»} limit"); }\n',
  });

  check("a string that may name it when told to, and no other", ["Line.price", "cost", "rename"], {
    "a.py": 'class Line:\n    «price» = 1\nkey = attrgetter("«price»")\nprint("price", "the price")\nlabel = "price"\n',
    "b.py": 'row = {"price": 1}\n',
  });

  check("what is unsure, when told to", ["Cart.total", "sum", "rename"], {
    "a.py": "class Cart:\n    def «total»(self): ...\ndef f(it):\n    it.«total»()\n",
  });
  check("only what is sure, when told to", ["Cart.total", "sum", "leave"], {
    "a.py": "class Cart:\n    def «total»(self): ...\ndef f(it):\n    it.total()\n",
  });
  check("to a name that only something unrelated has", ["Cart.total", "size"], {
    "a.ts":
      "class Cart {\n  «total»() {}\n}\nfunction size(cart: Cart, all: Set<Cart>) { cart.«total»(); return all.size; }\n",
  });
});

describe("a rename refuses", () => {
  const CART = {
    "a.ts":
      "export class Cart {\n  total() {}\n}\nexport class Gift extends Cart {\n  wrap() {}\n}\nexport function pay() {}\n",
  };
  refuses("a subclass's member", ["Cart.total", "wrap"], CART, "clash: Gift.wrap is already declared at a.ts:5");
  refuses("a base's member", ["Gift.wrap", "total"], CART, "clash: Cart.total is already declared");
  refuses(
    "an operator",
    ["Sum.plus", "add"],
    { "a.kt": "class Sum { operator fun plus(n: Int) = n }\n" },
    "unsure: a.kt:1",
  );
  refuses(
    "a file's method",
    ["Log.write", "add"],
    { "a.py": "class Log:\n    def write(self, text): ...\n" },
    "unsure: a.py:2",
  );
  refuses(
    "an iterator's method",
    ["Rows.next", "step"],
    { "a.js": "class Rows { next() {} [Symbol.iterator]() { return this; } }\n" },
    "unsure: a.js:1",
  );
  refuses(
    "a proxy's method",
    ["Echo.peek", "look"],
    { "a.py": "class Echo:\n    def peek(self): ...\n    def __getattr__(self, name): ...\n" },
    "unsure: a.py:2",
  );
  refuses(
    "while a library's object is given a private field of that name",
    ["Out._fd", "_number"],
    { "a.py": "import sys\nclass Out:\n    _fd = 1\nsys.stdout._fd = 2\n" },
    "unsure: a.py:4",
  );
  refuses(
    "while a test expects its name in a text",
    ["Size", "Length"],
    { "a.py": 'class Size: ...\nassert repr(Size()) == "Size()"\n' },
    "unsure: a.py:2",
  );
  refuses("a name in the same scope", ["pay", "Gift"], CART, "clash: Gift is already declared");
  refuses(
    "a name that an importer has",
    ["pay", "join"],
    { ...CART, "b.ts": 'import { pay } from "./a";\nimport { join } from "path";\n' },
    "clash: join is already declared at b.ts:2",
  );
  refuses(
    "a local that would hide it",
    ["pay", "fee"],
    { ...CART, "b.ts": 'import { pay } from "./a";\nconst f = (fee) => pay(fee);\n' },
    "clash: At b.ts:2",
  );
  refuses("to hide a built-in", ["f", "len"], { "a.py": "def f(): ...\nlen([])\n" }, "clash: At a.py:2");
  refuses(
    "a name in another file of the package",
    ["f", "G"],
    { "a.go": "package a\nfunc f() {}\n", "b.go": "package a\ntype G int\n" },
    "clash: G is already",
  );
  refuses(
    "to make private what others use",
    ["Pay", "pay"],
    {
      "go.mod": "module m\n",
      "a/a.go": "package a\nfunc Pay() {}\n",
      "b.go": 'package b\nimport "m/a"\nvar _ = a.Pay\n',
    },
    "clash: pay would be private",
  );
  for (const name of ["class", "a.b", "1st", "", "total"])
    refuses(`the name "${name}"`, ["Cart.total", name], CART, "bad-argument");
  refuses(
    "a name with unrelated definitions",
    ["f", "g"],
    { "a.py": "def f(): ...\n", "b.py": "def f(): ...\n" },
    "ambiguous",
  );
  refuses("what the project does not define", ["len", "size"], { "a.py": "len([])\n" }, "no-match");
  refuses(
    "an override of a library's method",
    ["A.run", "go"],
    { "A.java": "class A extends Thread {\n  @Override public void run() {}\n}\n" },
    "foreign",
  );
  refuses(
    "a method of a library's trait",
    ["A.fmt", "show"],
    { "a.rs": "struct A;\nimpl std::fmt::Debug for A {\n    fn fmt(&self) {}\n}\n" },
    "foreign",
  );
  refuses(
    "what a library's base may call",
    ["A.do_GET", "get"],
    { "a.py": "from http.server import Handler\nclass A(Handler):\n    def do_GET(self): ...\n" },
    "unsure: a.py:3",
  );
  refuses(
    "while a type may fit the interface",
    ["Saver.save", "keep"],
    { "a.ts": "interface Saver {\n  save(): void;\n}\nclass Disk {\n  save() {}\n}\n" },
    "unsure: a.ts:5",
  );
  refuses(
    "while an object with no written type may be used as an interface",
    ["disk.save", "keep"],
    { "a.ts": "const disk = {\n  save() {},\n};\ninterface Saver {\n  save(): void;\n}\nconst saver: Saver = disk;\n" },
    "unsure: a.ts:5",
  );
  refuses(
    "a handler that is set on a library's object",
    ["socket.onmessage", "receive"],
    { "a.js": "const socket = new WebSocket(url);\nsocket.onmessage = () => {};\n" },
    "unsure: a.js:2",
  );
  refuses(
    "while a string holds its path",
    ["Audit", "Trace"],
    { "a.py": "class Audit: ...\n", "b.py": 'STEPS = ["a.Audit"]\n' },
    "unsure: b.py:1",
  );
  refuses(
    "while a string may be its key",
    ["Line.price", "cost"],
    { "a.ts": 'interface Line { price: 1 }\nsortBy("price");\n' },
    "unsure: a.ts:2",
  );
  refuses(
    "while a template reads it",
    ["Line.Price", "Cost"],
    { "a.go": "package a\ntype Line struct{ Price int }\nconst page = `{{.Price}}`\n" },
    "unsure: a.go:3",
  );
  refuses(
    "while an annotation names it",
    ["A.cases", "rows"],
    { "A.java": 'class A { static void cases() {}\n@MethodSource("cases") void t() {} }\n' },
    "unsure: A.java:2",
  );
  refuses(
    "while a macro repeats a call of that name",
    ["Job.run", "start"],
    {
      "src/lib.rs":
        "struct Job; impl Job { fn run(&self) {} }\nmacro_rules! all { ($($x:expr),*) => { $( $x.run(); )* } }\n",
    },
    "unsure: src/lib.rs:2",
  );
  refuses(
    "a name that a base puts together",
    ["Printer.visit_call", "on_call"],
    {
      "a.py": 'class Visitor:\n    def visit(self, kind): getattr(self, f"visit_{kind}")()\n',
      "b.py": "from a import Visitor\nclass Printer(Visitor):\n    def visit_call(self): ...\n",
    },
    "unsure: b.py:3",
  );
  refuses(
    "the fallback of an import",
    ["parse", "read"],
    { "a.py": "try:\n    from fast import parse\nexcept ImportError:\n    def parse(): ...\n" },
    "unsure: a.py:4",
  );
  refuses(
    "what may override a library's method unmarked",
    ["Rows.size", "count"],
    { "Rows.java": "class Rows extends AbstractList<String> { public int size() { return 1; } }\n" },
    "unsure: Rows.java:1",
  );
  refuses(
    "a field of which a library makes accessors",
    ["Line.price", "cost"],
    { "Line.java": "import lombok.Data;\n@Data class Line { int price; }\n" },
    "unsure: Line.java:2",
  );
  refuses(
    "a method of a type that is asserted to fit a library's interface",
    ["Keys.Token", "Key"],
    {
      "a.go":
        'package a\nimport "x.org/oauth2"\ntype Keys struct{}\nfunc (Keys) Token() {}\nvar _ oauth2.Source = Keys{}\n',
    },
    "unsure: a.go:4",
  );
  refuses(
    "while a struct may be converted to its own",
    ["Line.Price", "Cost"],
    { "a.go": "package a\ntype Line struct{ Price int }\ntype Row struct{ Price int }\n" },
    "unsure: a.go:3",
  );
  refuses(
    "while another file may add to it",
    ["a.ts:Cart", "Basket"],
    { "a.ts": "export interface Cart {}\n", "b.ts": 'import "./a";\ndeclare module "./a" { interface Cart {} }\n' },
    "unsure: b.ts:2",
  );
  refuses(
    "while a test patches it by name",
    ["pay", "settle"],
    { "a.py": 'from unittest.mock import patch\ndef pay(): ...\npatch("a.pay")\n' },
    "unsure: a.py:3",
  );
});

describe("a rename doubts", () => {
  const doubts = (title, symbol, path, text, lines) =>
    refuses(title, [symbol, "Fresh"], { [path]: text }, `unsure: ${lines.map((line) => `${path}:${line}`).join(" ")}`);
  doubts(
    "a call that a library's base may take",
    "Cart.clear",
    "Cart.java",
    "import java.util.*;\nclass Cart {\n  void clear() {}\n  void f() { new ArrayList<String>() {{ clear(); }}; }\n}\n",
    [4],
  );
  doubts(
    "a keyword that goes through a library",
    "scale.factor",
    "a.py",
    "from functools import partial\ndef scale(x, factor=1): ...\npartial(scale, factor=2)\n",
    [3],
  );
  doubts(
    "a mangled name",
    "Cart.__secret",
    "a.py",
    "class Cart:\n    def __secret(self): ...\nCart()._Cart__secret()\n",
    [3],
  );
  doubts("a format's width", "pad.n", "a.rs", 'fn pad(n: usize) -> String {\n    format!("{:n$}", 1)\n}\n', [2]);
  doubts(
    "an attribute's variable",
    "Cart.items",
    "a.rb",
    "class Cart\n  attr_reader :items\n  def initialize\n    @items = []\n  end\nend\n",
    [4],
  );
  doubts(
    "a callable in a string",
    "Cart.make",
    "a.php",
    "<?php\nclass Cart { static function make() {} }\ncall_user_func('App\\Cart::make');\nCart::Make();\n",
    [3, 4],
  );
  doubts(
    "a property that bears its type's name",
    "Cart.Color",
    "a.cs",
    "enum Color { Red }\nclass Cart {\n  public Color Color { get; set; } = Color.Red;\n}\n",
    [3],
  );
  doubts(
    "a name that its module looks up by a prefix",
    "_Old",
    "a.py",
    'class _Old: ...\ndef find(name):\n    return globals()[f"_{name}"]\n',
    [1],
  );
  const USER = 'package a\ntype User struct {\n\tName string\n\tAge int `json:"age"`\n}\n';
  doubts("a field that is stored under its name", "User.Name", "a.go", USER, [3]);
  refuses("and refuses to hide a tagged field", ["User.Age", "age"], { "a.go": USER }, "clash: age would be private");
});

describe("a rename in Kotlin", () => {
  refuses(
    "doubts a call that a lambda's receiver may take",
    ["Cart.clear", "wipe"],
    { "a.kt": "class Cart {\n  fun clear() {}\n  fun f() {\n    StringBuilder().apply { clear() }\n  }\n}\n" },
    "unsure: a.kt:4",
  );
});

describe("a rename keeps together, or apart,", () => {
  check("the methods of what a loop assigns later", ["Cart.total", "sum"], {
    "a.py":
      "class Cart:\n    def «total»(self): ...\nclass Order:\n    def «total»(self): ...\nx = Cart()\nfor i in range(2):\n    x.«total»()\n    if i:\n        x = Order()\n",
  });
  check("nested types of one name in a type and its base", ["Base.Reply", "Answer"], {
    "Base.java": "interface Base {\n  interface «Reply» {}\n}\n",
    "Http.java": "class Http implements Base {\n  static class Reply implements Base.«Reply» {}\n}\n",
  });
});
