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
      "an apostrophe in JSX",
      "a.jsx",
      "function A() {\n  return <b>it's {x}</b>;\n}\nconst b = 1;\n",
      ["A 1-3", "b 4-4"],
    ],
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
