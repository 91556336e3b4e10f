import { expect, test } from "bun:test";
import { checkEdit } from "../../test/support/check-edit";
import { block } from "../../test/support/edits";
import { planEdit } from "./plan";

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
