import { describe, expect, test } from "bun:test";
import { blockOutline, outline } from "./outline";

async function spans(path, text) {
  const { symbols } = await outline(path, text);
  return symbols.filter(({ kind }) => kind !== "block").map((s) => `${s.name} ${s.startLine}-${s.endLine}`);
}

describe("a syntax error costs no other symbol", () => {
  test.each([
    ["a.py", "x = (\n\ndef after():\n    pass\n", "after 3-4"],
    ["a.py", "class A:\n    def broken(self):\n        f(1,\n\n    def after(self):\n        pass\n", "A.after 5-6"],
    ["a.py", 'def broken():\n    x = "open\n\ndef after():\n    pass\n', "after 4-5"],
    ["a.js", "const x = (\n\nfunction after() {\n  return 1;\n}\n", "after 3-5"],
    ["a.ts", "function broken() {\n  if (x) {\n}\n\nexport const after = 1;\n", "after 5-5"],
    ["a.ts", "class A {\n  broken() {\n    f(() => {\n  }\n\n  after() {\n    g();\n  }\n}\n", "A.after 6-8"],
    ["a.go", "package a\n\nfunc broken() {\n\tf()\n\nfunc after() {\n\tg()\n}\n", "after 6-8"],
    ["A.java", "class A {\n  void broken() {\n    f();\n\n  void after() {\n    g();\n  }\n}\n", "A.after 5-7"],
    ["a.rs", "fn broken( {\n    f();\n}\n\nfn after() {\n    g();\n}\n", "after 5-7"],
    ["a.rb", "class A\n  def broken\n    if x\n  end\n\n  def after\n  end\nend\n", "A.after 6-7"],
    ["a.c", "int broken(void)\n{\n\tif (x) {\n}\n\nint after(void)\n{\n\treturn 0;\n}\n", "after 6-9"],
  ])("%s: %j", async (path, text, span) => {
    expect(await spans(path, text)).toContain(span);
  });
});

describe("skimming loses nothing to", () => {
  test.each([
    ["a brace in a regular expression", "a.js", "function a() {\n  x = /}/;\n}\nfunction b() {}\n", ["a 1-3", "b 4-4"]],
    // biome-ignore lint/suspicious/noTemplateCurlyInString: this is the source under test.
    ["nested templates", "a.js", "function a() {\n  `${`}`}\n}`;\n}\nfunction b() {}\n", ["a 1-4", "b 5-5"]],
    [
      "a backtick in a regular expression in a template",
      "a.js",
      // biome-ignore lint/suspicious/noTemplateCurlyInString: this is the source under test.
      "function a() {\n  function b() {\n    return `${s.replace(/\\$\\{|`/g, (m) => {\n      return `\\\\${m}`;\n    })}`;\n  }\n  function c() {\n    return `}`;\n  }\n}\n",
      ["a 1-10", "a.b 2-6", "a.c 7-9"],
    ],
    [
      "strings in a string, and raw ones",
      "a.swift",
      'class A {\n  func f() { s = "\\(d["}"]) {" }\n  func g() { r = #"a"b{"# }\n}\n',
      ["A 1-4", "A.f 2-2", "A.g 3-3"],
    ],
    [
      "an apostrophe in JSX",
      "a.jsx",
      "function A() {\n  return <b>it's {x}</b>;\n}\nconst b = 1;\n",
      ["A 1-3", "b 4-4"],
    ],
    ["a comment above each method", "a.js", "const a = {\n  // Why.\n  b() {},\n};\n", ["a 1-4", "a.b 2-3"]],
    ["code without indentation", "a.c", "int a() {\nif (x) {\n}\n}\nint b() {\n}\n", ["a 1-4", "b 5-6"]],
    ["a comment that ends a body", "a.py", "def a():\n    f()\n    # done\n# b\ndef b(): pass\n", ["a 1-3", "b 4-5"]],
    ["a continued line", "a.py", "def a():\n    x = \\\n1\ndef b():\n\tpass", ["a 1-3", "b 4-5"]],
    [
      "a definition under a condition",
      "a.py",
      "class A:\n  if x:\n      def b(s):\n        f()\n  y = 1\n",
      ["A 1-5", "A.b 3-4"],
    ],
  ])("%s", async (_, path, text, expected) => {
    expect(await spans(path, text)).toEqual(expected);
  });
});

describe("a span", () => {
  test.each([
    ["takes in a decorator above a blank line", "a.py", "@cached\n\ndef f(): pass\n", ["f 1-3"]],
    [
      "leaves a field its decorator",
      "a.ts",
      "class A {\n  @Input() name: string;\n  f() {}\n}\n",
      ["A 1-4", "A.f 3-3"],
    ],
    ["keeps a last line that looks like a comment", "a.py", 'A = """\n# Title"""\n', ["A 1-2"]],
    ["takes in an attribute", "a.c", "/* Why. */\n__attribute__((noinline))\nint f(void) {\n}\n", ["f 1-4"]],
    ["leaves the next its comment", "a.scala", "def f =\n  1\n\n/** Why. */\ndef g =\n  2\n", ["f 1-2", "g 4-6"]],
  ])("%s", async (_, path, text, expected) => {
    expect(await spans(path, text)).toEqual(expected);
  });
});

describe("less common definitions", () => {
  test.each([
    ["a.dart", "class A {\n  factory A.of(int x) = B;\n  set v(int x);\n}\n", ["A 1-4", "A.of 2-2", "A.v 3-3"]],
    ["a.dart", "extension type Id(int v) {}\nextension on String {}\n", ["Id 1-1", "String 2-2"]],
    ["a.dart", "typedef Future Old(int x);\nexternal int load(int x);\n", ["Old 1-1", "load 2-2"]],
    ["a.ex", "defmodule A do\n  @doc false\n  @callback run(term) :: :ok\nend\n", ["A 1-4", "A.run 2-3"]],
    ["a.kt", "@Target(A.B)\n@Retention(C)\nannotation class Marked\n", ["Marked 1-3"]],
    ["a.scala", "extension (s: String)\n  def shout = s\n", ["String 1-2", "String.shout 2-2"]],
    ["a.scala", "given Ordering[Int] with\n  def compare = 0\n", ["Ordering 1-2", "Ordering.compare 2-2"]],
    ["a.scala", "package object util {\n}\n", ["util 1-2"]],
    ["a.swift", "protocol P {\n  associatedtype T\n  var x: Int { get }\n}\n", ["P 1-4", "P.T 2-2", "P.x 3-3"]],
    ["a.swift", "class A {\n  static let shared = A()\n  func `is`() {}\n}\n", ["A 1-4", "A.shared 2-2", "A.is 3-3"]],
    ["a.swift", "class A {\n  func f<P: ~Copyable>(p: consuming sending P) throws(E) {}\n}\n", ["A 1-3", "A.f 2-2"]],
    ["a.swift", 'macro Record() =\n  #externalMacro(module: "a", type: "b")\nfunc f() {}\n', ["Record 1-1", "f 3-3"]],
    ["a.ts", 'test.each([1])("adds %d", () => {});\n', ["adds %d 1-1"]],
  ])("%s: %j", async (path, text, expected) => {
    expect(await spans(path, text)).toEqual(expected);
  });
});

describe("signatures", () => {
  test.each([
    ["a.js", "function a(x){return x+1} /* c */ function b(y){return y}", ["function a(x)", "function b(y)"]],
    ["a.js", "function a() {\n  f();\n  g(); } function b(y) {}", ["function a()", "function b(y)"]],
    ["a.cpp", "struct A { int f(int first); int g(int y); };", ["struct A", "int f(int first)", "int g(int y)"]],
    ["a.cpp", "int A::get() const& { return 1; }", ["int A::get() const&"]],
    ["a.ts", "function f(): Promise<{ a: 1 } | { b: 2 }> {\n}", ["function f(): Promise<{ a: 1 } | { b: 2 }>"]],
    ["a.ts", "function f<T extends { a: 1 }>(x: T) {\n}", ["function f<T extends { a: 1 }>(x: T)"]],
    ["a.rb", "def get?; method == GET end", ["def get?"]],
  ])("%s: %j", async (path, text, expected) => {
    expect((await outline(path, text)).symbols.map(({ signature }) => signature)).toEqual(expected);
  });
});

test("very deep nesting spoils nothing beside it", async () => {
  const text = `const deep = ${"[".repeat(20_000)}${"]".repeat(20_000)};\nfunction after() {}\n`;
  expect(await spans("deep.js", text)).toEqual(["deep 1-1", "after 2-2"]);
});

test("a file that crashes its grammar gives blocks, and the next one parses", async () => {
  const { symbols, failure } = await outline("a.ml", "(*".repeat(200_000));
  expect(symbols.map(({ kind }) => kind)).toEqual(["block"]);
  expect(failure).toContain("crashed");
  expect(await spans("b.ml", "let f x = x\n")).toEqual(["f 1-1"]);
});

test("a file that hangs its grammar's lexer gives blocks, and the next one parses", async () => {
  expect((await outline("a.swift", "#".repeat(2_000_000))).failure).toContain("hung");
  expect(await spans("b.swift", "func f() {}\n")).toEqual(["f 1-1"]);
});

test("signatures on one long line are each their own, and bounded", async () => {
  const { symbols } = await outline("a.js", `function a(x){};function b(y){};const c="${"c".repeat(999)}"`);
  expect(symbols.map(({ signature }) => signature.slice(0, 14))).toEqual([
    "function a(x)",
    "function b(y)",
    'c="ccccccccccc',
  ]);
  expect(symbols[2].signature).toHaveLength(160);
});

describe("blocks", () => {
  const ranges = (text) => blockOutline(text).symbols.map(({ startLine, endLine }) => [startLine, endLine]);

  test("end with a paragraph", () => {
    expect(ranges(`${"a\n".repeat(30)}\n${"b\n".repeat(30)}`)).toEqual([
      [1, 30],
      [32, 61],
    ]);
  });

  test("are bounded in lines and in characters", () => {
    expect(ranges("a\n".repeat(50))).toEqual([
      [1, 40],
      [41, 50],
    ]);
    expect(ranges(`${"a".repeat(1_000)}\n`.repeat(3))).toEqual([
      [1, 2],
      [3, 3],
    ]);
  });

  test("go by their first line that has a word", () => {
    expect(blockOutline("{\n  name\n}").symbols).toMatchObject([{ line: 2, signature: "name" }]);
  });

  test("an empty file has none", () => {
    expect(ranges(" \n\n")).toEqual([]);
  });
});
