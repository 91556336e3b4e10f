import { test } from "bun:test";
import { checkEdit } from "../../test/support/check-edit";

// Slips that models make in writing an edit, each of which some tool has written into a file.

const block = (before, after) => `<<<<<<< SEARCH\n${before}\n=======\n${after}\n>>>>>>> REPLACE`;
const patch = (body) => `*** Begin Patch\n*** Update File: a\n${body}\n*** End Patch`;
const TWO_CALLS = "function f() {\n  a();\n  b();\n}\n";

test.each([
  [
    "plain quotes for curly ones",
    "a.js",
    'say("it’s", 1);\n',
    block(`say("it's", 1);`, `say("it's", 2);`),
    'say("it’s", 2);\n',
  ],
  [
    "a line number above the new text",
    "a.txt",
    "a\nb\n",
    block(":start_line:1\n-------\na", ":start_line:1\n-------\nx"),
    "x\nb\n",
  ],
  [
    "escaped conflict lines",
    "a.txt",
    "<<<<<<< HEAD\none\n=======\ntwo\n>>>>>>> t\n",
    block("\\<<<<<<< HEAD\none\n\\=======\ntwo\n\\>>>>>>> t", "two"),
    "two\n",
  ],
  ["stars on both sides of a patch's frame", "a.py", "a = 1\n", `${patch("@@\n-a = 1\n+a = 2")} ***`, "a = 2\n"],
  [
    "a key as a scope",
    "a.yml",
    "a:\n  j: 0\n  k: 1\nb:\n  k: 1\n",
    patch("@@ a:\n-  k: 1\n+  k: 2"),
    "a:\n  j: 0\n  k: 2\nb:\n  k: 1\n",
  ],
  [
    "a selector as a scope",
    "a.css",
    ".a {\n  top: 0;\n  left: 0;\n}\n.b {\n  left: 0;\n}\n",
    patch("@@ .a {\n-  left: 0;\n+  left: 1px;"),
    ".a {\n  top: 0;\n  left: 1px;\n}\n.b {\n  left: 0;\n}\n",
  ],
  [
    "spaces in a raw string, in a file with tabs",
    "a.go",
    "package p\n\nfunc f() {\n\tg()\n}\n",
    block("func f() {", "const q = `\n    select 1\n`\n\nfunc f() {"),
    "package p\n\nconst q = `\n    select 1\n`\n\nfunc f() {\n\tg()\n}\n",
  ],
  [
    "unindented lines for the start of a line",
    "a.py",
    "def f():\n    n = g(1)  # why\n",
    block("n = g(1)", "m = 3\nn = g(m)"),
    "def f():\n    m = 3\n    n = g(m)  # why\n",
  ],
  [
    "a continued variable in a Makefile",
    "a.mk",
    "X = 1\nall:\n\tcc\n",
    block("X = 1", "X = 1 \\\n    2"),
    "X = 1 \\\n    2\nall:\n\tcc\n",
  ],
  ["tags around a snippet", "a.txt", "a\nb\nc\n", "<update>\na\nx\nc\n</update>", "a\nx\nc\n"],
  [
    "a marker in a template's braces",
    "a.js",
    TWO_CALLS,
    "function f() {\n  x();\n  {{ ... }}\n}",
    "function f() {\n  x();\n  a();\n  b();\n}\n",
  ],
  [
    "a remark that sounds like a marker",
    "a.js",
    "function f() {\n  a();\n}\n",
    "function f() {\n  // keep existing config\n  save();\n  a();\n}",
    "function f() {\n  // keep existing config\n  save();\n  a();\n}\n",
  ],
])("reads %s", (_, path, before, edit, after) => checkEdit(path, { before, edit, after, resend: false }));

test.each([
  ["the start of a number", "a.py", "x = 1.5\n", block("x = 1", "x = 2"), "no-match"],
  ["the end of an accented name", "a.py", "größe = 1\n", block("e = 1", "e = 2"), "no-match"],
  ["a template taken for a string", "a.js", "const a = `b`;\n", block("const a = 'b';", "let a = 'b';"), "no-match"],
  ["code that is commented out", "a.js", "// old();\nrun();\n", block("old();", "fresh();\nmore();"), "no-match"],
  [
    "a scope that the file lacks",
    "a.py",
    "def a():\n    return 1\n",
    patch("@@ def c():\n-    return 1\n+    return 3"),
    "no-match",
  ],
  [
    "a misquoted removal, which is not yet made",
    "a.py",
    "total = add_up(all_items)\nprint('the total is', total)\n",
    block("total = add_up(all_items)\nprint('total is', total)", "total = add_up(all_items)"),
    "no-match",
  ],
  ["a divider below the new text", "a.md", "a\nb\n", block("a", "x\n======="), "malformed-edit"],
  ["a diff as the new text", "a.js", "a();\nb();\n", block("a();", "-a();\n+x();"), "malformed-edit"],
  [
    "dots among the new statements",
    "a.py",
    "def f():\n    a()\n    b()\n    c()\n",
    block("    a()\n    b()\n    c()", "    ...\n    d()"),
    "marker-left",
  ],
  ["dots in a list", "a.py", "L = [1, 2, 3]\nM = 1\n", "L = [..., 4]\nM = 1", "marker-left"],
  [
    "a marker among names",
    "a.js",
    "import { a } from 'x';\nrun();\n",
    "import { /* existing imports */ c } from 'x';\nrun();",
    "marker-left",
  ],
  ...["// (previous logic stays here)", "/* existing validation and saving */", "// etc.", "// 其余代码保持不变"].map(
    (remark) => [
      `${remark} in place of code`,
      "a.js",
      TWO_CALLS,
      block("  a();\n  b();", `  x();\n  ${remark}`),
      "marker-left",
    ],
  ),
])("refuses %s", (_, path, before, edit, refusal) => checkEdit(path, { before, edit, refusal }));
