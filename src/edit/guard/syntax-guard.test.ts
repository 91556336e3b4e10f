import { expect, test } from "bun:test";
import { checkEdit } from "../../../test/support/check-edit";
import { block } from "../../../test/support/edits";
import { planEdit } from "../plan";

const PYTHON = "def f(x):\n    if x:\n        a()\n    b()\n";
const BROKEN = "function a() {\n  x = = 1;\n}\n\nfunction b() {\n  return 1;\n}\n";

test.each([
  ["an open bracket", "a.ts", "f(1);\n", "f(1);", "f((1);"],
  ["a block with no body", "a.py", PYTHON, "        a()", "        # nothing"],
  ["a last block with no body", "a.py", PYTHON, "    b()", "    while x:"],
  ["indentation from nowhere", "a.py", PYTHON, "        a()", "        a()\n            c()"],
  ["a dedent to no level", "a.py", PYTHON, "    b()", "  b()"],
  ["an end too many", "a.rb", "class A\n  def f\n    g\n  end\nend\n", "    g", "    g\n  end"],
  ["a second error in a broken file", "a.js", BROKEN, "  return 1;", "  return (1;"],
  ["an open bracket in one of many items", "a.js", `${"f();\n\n".repeat(20)}g();\n\nh();\n`, "g();", "if (a) {"],
  ["a missing comma in JSON", "a.json", '{\n  "a": 1\n}\n', '  "a": 1', '  "a": 1\n  "b": 2'],
  ["broken TOML", "a.toml", "a = 1\n", "a = 1", "a = [1"],
  ["broken YAML", "a.yaml", "a: 1\n", "a: 1", "a: [1"],
])("refuses %s, unless that is allowed", async (_name, path, before, old, replacement) => {
  const edit = block(old, replacement);
  await checkEdit(path, { before, edit, refusal: "syntax-error" });
  await checkEdit(path, {
    before,
    edit,
    after: before.replace(old, replacement),
    allowSyntaxErrors: true,
    resend: false,
  });
});

test.each([
  ["a good edit to a broken file", "a.js", BROKEN, "  return 1;", "  return 2;"],
  [
    "a conditional within an expression",
    "a.cpp",
    "int a =\n    1;\n",
    "    1;",
    "#ifdef BIG\n    2\n#else\n    1\n#endif\n    ;",
  ],
  ["mending a file", "a.js", BROKEN, "  x = = 1;", "  x = 1;"],
  [
    "strings, brackets and continued lines at any depth",
    "a.py",
    PYTHON,
    "    b()",
    '    b("""\n  x:\n""", {\n      1:\n     2}, "#:")  # c:\n    y = 1 + \\\n  2',
  ],
  ["Ruby's end as a method or a key", "a.rb", "f\n", "f", "g(range.end, end: 1)"],
  ["an edit to a template that was never valid", "a.yaml", "a: {{ b }\nc: 1\n", "c: 1", "c: 2"],
])("allows %s", (_name, path, before, old, replacement) =>
  checkEdit(path, { before, edit: block(old, replacement), after: before.replace(old, replacement), resend: false }),
);

test("names the line of the error", async () => {
  const plan = await planEdit({ source: '"🚀";\n\nf(1, 2);\n', edit: block("f(1, 2);", "f(1, 2 5);"), language: "js" });
  expect(plan.reason).toContain("at line 3");
});

test.each([
  ["a.tsx", "const a = <b>X</b>;\n", "X", "Terms & conditions"],
  ["a.ts", "X;\n", "X;", 'export type * from "./shapes";'],
  ["a.ts", "let a: X;\n", "X", 'import("x").T<U>'],
  ["a.ts", "let a = X;\n", "X", "sql<Row[]>`select 1`"],
  ["a.js", "X;\n", "X;", "function f(a: ?number): void {}"],
  ["a.yaml", "a:\n  X: 1\n", "  X: 1", "  {{- if .Values.b }}\n  b: 1\n  {{- end }}"],
  ["a.yaml", "a: X\n", "X", "!Ref Bucket"],
])("lets %s have valid code that a grammar lacks (%#)", async (path, source, old, replacement) => {
  expect(await planEdit({ path, source, edit: block(old, replacement) })).toMatchObject({ ok: true, warnings: [] });
});

test.each([
  ["a.h", "class A : public B {\npublic:\n  X x;\n};\n", "  X x;", "signals:\n  void turned(int);"],
  ["a.h", "X x;\n", "X x;", "auto f(int &a) noexcept -> std::vector<int>;"],
  ["a.sh", "X\n", "X", "echo $((10#$x))"],
  ["a.kt", "val X = 1\n", "val X = 1", "class A { fun f() = 1 }"],
])("does not refuse %s for what its weak grammar lacks (%#)", async (path, source, old, replacement) => {
  expect(await planEdit({ path, source, edit: block(old, replacement) })).toMatchObject({ ok: true });
});

test("a weak grammar warns of an error, and refuses brackets that do not pair up", async () => {
  const plan = (line) => planEdit({ path: "a.c", source: "int f() {\n  g();\n}\n", edit: block("  g();", line) });
  expect((await plan("  g(1 2);")).warnings).toEqual([expect.stringContaining("syntax error at line 2")]);
  expect(await plan("  g((1);")).toMatchObject({ code: "syntax-error" });
});

test.each(["A.vue", "A.svelte"])("the script of %s is checked, and its markup is not", async (path) => {
  const source = "<p>Hi</p>\n<script>\nlet a = 1;\n</script>\n";
  const plan = await planEdit({ path, source, edit: block("let a = 1;", "let a = (1;") });
  expect(plan.reason).toContain("syntax error at line 3");
  expect(await planEdit({ path, source, edit: block("Hi", "Hi :(") })).toMatchObject({ ok: true, warnings: [] });
});

test.each(["a.json", "a.yaml", "a.toml"])("%s that nests too deep is refused with the limit", async (path) => {
  const edit = block("[1]", "[".repeat(100_000) + "]".repeat(100_000));
  const plan = await planEdit({ path, source: "[1]\n", edit });
  expect(plan).toMatchObject({ code: "too-deep", reason: expect.stringContaining("1000 levels") });
  expect(await planEdit({ path, source: "[1]\n", edit, allowSyntaxErrors: true })).toMatchObject({ ok: true });
});
