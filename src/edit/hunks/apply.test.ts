import { describe, expect, test } from "bun:test";
import { checkEdit } from "../../../test/support/check-edit";
import { block, envelope } from "../../../test/support/edits";
import { planEdit } from "../plan";

const patch = (...lines) => envelope("*** Update File: a", ...lines);

const TWINS = "def first():\n    return None\n\n\ndef second():\n    return None\n";
const SECOND_CHANGED = "def first():\n    return None\n\n\ndef second():\n    return 2\n";
const LOOP = "class A:\n    def run(self):\n        for x in xs:\n            use(x)\n        done()\n";

describe("SEARCH/REPLACE", () => {
  test.each(
    [
      ["keeps dollar signs as they are", "a.js", "f(1);\n", block("f(1);", 'f("$& $1 $$");'), 'f("$& $1 $$");\n'],
      ["replaces part of a line", "a.js", "f(max, x);\n", block("x", "y"), "f(max, y);\n", { resend: false }],
      [
        "replaces from inside one line to inside another",
        "a.js",
        "let a = f(1,\n  2); g();\n",
        block("f(1,\n  2)", "f(1, 2, 3)"),
        "let a = f(1, 2, 3); g();\n",
      ],
      [
        "extends part of a line once",
        "a.js",
        "import { one } from 'a';\n",
        block("{ one", "{ one, two"),
        "import { one, two } from 'a';\n",
      ],
      [
        "adds a line once",
        "a.py",
        "import os\nx = 1\n",
        block("import os", "import os\nimport re"),
        "import os\nimport re\nx = 1\n",
      ],
      [
        "removes lines",
        "a.py",
        "a = 1\nb = 2\nc = 3\n",
        "<<<<<<< SEARCH\nb = 2\n=======\n>>>>>>> REPLACE",
        "a = 1\nc = 3\n",
        { resend: false },
      ],
      [
        "restores lost indentation",
        "a.py",
        LOOP,
        block("for x in xs:\n    use(x)", "for x in xs:\n    if x:\n        use(x)"),
        LOOP.replace("    use(x)", "    if x:\n                use(x)"),
      ],
      [
        "restores the first line's indentation alone",
        "a.py",
        LOOP,
        block("done()", "done()\n        log()"),
        `${LOOP}        log()\n`,
      ],
      [
        "leaves later lines that step out at their depth",
        "a.py",
        LOOP,
        block("done()", "done()\n\n    def stop(self):\n        pass"),
        `${LOOP}\n    def stop(self):\n        pass\n`,
      ],
      [
        "leaves a bracket that closes the block at its depth",
        "a.js",
        "function a() {\n  one();\n}\n",
        block("one();", "one();\n}\n\nfunction b() {\n  two();"),
        "function a() {\n  one();\n}\n\nfunction b() {\n  two();\n}\n",
      ],
      [
        "indents the rest of a statement that lost its indentation",
        "a.py",
        LOOP,
        block("done()", "done(1,\n     2)"),
        LOOP.replace("done()", "done(1,\n             2)"),
      ],
      [
        "does not indent twice",
        "a.py",
        LOOP,
        block("done()", "        stop()\n        log()"),
        LOOP.replace("done()", "stop()\n        log()"),
        { resend: false },
      ],
      [
        "wraps a line that lost its indentation",
        "a.py",
        LOOP,
        block("done()", "if ok:\n    done()"),
        LOOP.replace("done()", "if ok:\n            done()"),
      ],
      [
        "changes indentation alone",
        "a.py",
        LOOP,
        block("        done()", "            done()"),
        LOOP.replace("done()", "    done()"),
      ],
      [
        "turns spaces into the file's tabs",
        "Makefile",
        "all:\n\tcc a.c\n",
        block("    cc a.c", "    cc a.c\n    strip a"),
        "all:\n\tcc a.c\n\tstrip a\n",
      ],
      [
        "turns tabs into the file's spaces",
        "a.js",
        "if (a) {\n  b();\n}\n",
        block("\tb();", "\tif (c) {\n\t\tb();\n\t}"),
        "if (a) {\n  if (c) {\n    b();\n  }\n}\n",
      ],
      [
        "takes the file's step",
        "a.js",
        "if (a) {\n    b();\n}\n",
        block("if (a) {\n  b();", "if (a) {\n  if (c) {\n    b();\n  }"),
        "if (a) {\n    if (c) {\n        b();\n    }\n}\n",
      ],
      [
        "keeps the quotes of a line that it leaves alone",
        "a.md",
        "It’s “on”.\nOld.\n",
        block('It\'s "on".\nOld.', 'It\'s "on".\nNew.'),
        "It’s “on”.\nNew.\n",
      ],
      [
        "keeps trailing spaces and skipped blank lines",
        "a.txt",
        "one  \n\ntwo\nthree\n",
        block("one\ntwo\nthree", "one\ntwo\n3"),
        "one  \n\ntwo\n3\n",
      ],
      [
        "drops line numbers",
        "a.py",
        "a = 1\nb = 2\n",
        block("     1\ta = 1\n     2\tb = 2", "     1\ta = 1\n     2\tb = 3"),
        "a = 1\nb = 3\n",
      ],
      ["keeps keys that look like line numbers", "a.yml", "1: a\n2: b\n", block("2: b", "2: c"), "1: a\n2: c\n"],
      [
        "tells an underline from the divider",
        "a.md",
        "Install\n=======\n\nGo.\n",
        block("Install\n=======", "Setting\n======="),
        "Setting\n=======\n\nGo.\n",
        { resend: false },
      ],
      [
        "resolves a conflict",
        "a.txt",
        "<<<<<<< HEAD\na\n=======\nb\n>>>>>>> x\n",
        block("<<<<<<< HEAD\na\n=======\nb\n>>>>>>> x", "b"),
        "b\n",
        { resend: false },
      ],
      [
        "reads dashes and pluses as its frame",
        "a.py",
        "a = 1\n",
        "------- SEARCH\na = 1\n=======\na = 2\n+++++++ REPLACE",
        "a = 2\n",
      ],
      [
        "uses a start line",
        "a.py",
        TWINS,
        "<<<<<<< SEARCH\n:start_line:6\n-------\n    return None\n=======\n    return 2\n>>>>>>> REPLACE",
        SECOND_CHANGED,
        { resend: false },
      ],
      [
        "passes over prose, names and fences",
        "a.py",
        "a = 1\nb = 1\n",
        `Two changes:\n\na.py\n\`\`\`python\n${block("b = 1", "b = 2")}\n\`\`\`\nAnd:\n\`\`\`\n${block("a = 1", "a = 2")}\n\`\`\``,
        "a = 2\nb = 2\n",
      ],
      [
        "changes what an earlier block wrote",
        "a.py",
        "a = 1\n",
        `${block("a = 1", "a = 2")}\n${block("a = 2", "a = 3")}`,
        "a = 3\n",
        { resend: false },
      ],
      [
        "is not misled by what an earlier block wrote",
        "a.py",
        "a()\nb()\n",
        `${block("a()", "b()")}\n${block("b()", "c()")}`,
        "b()\nc()\n",
        { resend: false },
      ],
      [
        "skips what both sides mark as left out",
        "a.py",
        TWINS,
        block("def second():\n    # ...\n    return None", "def second():\n    # ...\n    return 2"),
        SECOND_CHANGED,
      ],
      [
        "fills an empty file",
        "a.py",
        "",
        "<<<<<<< SEARCH\n=======\na = 1\n>>>>>>> REPLACE",
        "a = 1\n",
        { resend: false },
      ],
      [
        "adds a marker to an example",
        "a.md",
        "```js\nf();\n```\n",
        block("f();", "// ... existing code ...\nf();"),
        "```js\n// ... existing code ...\nf();\n```\n",
      ],
    ].map((row) => [...row, {}].slice(0, 6)),
  )("%s", (_name, path, before, edit, after, options) => checkEdit(path, { before, edit, after, ...options }));

  test.each([
    ["text that stands twice", block("    return None", "    return 2"), "ambiguous"],
    ["a line that differs in the middle", block("def first():\n    return 0\n\n\ndef second():", "pass"), "no-match"],
    ["part of a word", block("irst", "x"), "no-match"],
    ["missing text whose short replacement happens to be there", block("launch(rocket)", "def first():"), "no-match"],
    ["an empty SEARCH", block("", "x = 1"), "no-anchor"],
    [
      "a block that is cut off",
      `${block("def first():", "def one():")}\n<<<<<<< SEARCH\ndef second():\n=======\ndef t`,
      "malformed-edit",
    ],
    ["a block with no divider", "<<<<<<< SEARCH\ndef first():\n>>>>>>> REPLACE", "malformed-edit"],
    ["a second divider", block("def first():", "def one():\n======="), "malformed-edit"],
    [
      "a marker in the new text",
      block("def first():\n    return None", "def first():\n    log()\n    # ... rest of the function ..."),
      "marker-left",
    ],
    [
      "a marker after code in the new text",
      block("def first():\n    return None", "def first():\n    pass  # ... existing code ..."),
      "marker-left",
    ],
  ])("refuses %s", (_name, edit, refusal) => checkEdit("a.py", { before: TWINS, edit, refusal }));

  test("names the line that differs, and quotes the place", async () => {
    const plan = await planEdit({ source: LOOP, edit: block("for x in xs:\n    use(x, 1)", "pass") });
    expect(plan.reason).toContain('expects "use(x, 1)" where the nearest place has "use(x)"');
    expect(plan.candidates).toEqual([{ startLine: 1, endLine: 5, text: LOOP.trimEnd() }]);
  });

  test("offers each of several matches", async () => {
    const plan = await planEdit({ source: TWINS, edit: block("    return None", "    return 2") });
    expect(plan).toMatchObject({ confidence: 0.5, candidates: [{ startLine: 1 }, { startLine: 4 }] });
    expect(plan.reason).toContain("lines 2 and 6");
  });
});

describe("diffs and patches", () => {
  const change = ["-    return None", "+    return 2"];
  test.each([
    ["wrong numbers", ["--- a/a.py", "+++ b/a.py", "@@ -40,9 +41,9 @@", " def second():", ...change].join("\n")],
    ["no file header", ["@@ ... @@", " def second():", ...change].join("\n")],
    ["no header at all", ["```diff", " def second():", ...change, "```"].join("\n")],
    ["context without its space", ["@@", "def second():", ...change].join("\n")],
    ["a scope", patch("@@ def second():", ...change)],
    ["a shortened scope", patch("@@ def second", ...change)],
    ["a scope as a hunk of its own", patch("@@", " def second():", "@@", ...change)],
    ["a shell command around it", `apply_patch <<'EOF'\n${patch("@@ def second():", ...change)}\nEOF`],
    [
      "prose around its fence",
      ["Here is the fix:", "```diff", "@@ -5,2 +5,2 @@", " def second():", ...change, "```", "Done."].join("\n"),
    ],
    ["CRLF in the edit", patch("@@ def second():", ...change).replaceAll("\n", "\r\n")],
  ])("applies one with %s", (_name, edit) => checkEdit("a.py", { before: TWINS, edit, after: SECOND_CHANGED }));

  test.each([
    ["a right line number", ["@@ -6 +6 @@", ...change].join("\n")],
    ["git's heading", ["@@ -30 +30 @@ def second():", ...change].join("\n")],
    ["the end of the file", patch("@@", ...change, "*** End of File")],
  ])("picks among equal places by %s", (_name, edit) =>
    checkEdit("a.py", { before: TWINS, edit, after: SECOND_CHANGED }),
  );

  test.each([
    ["two equal places", ["@@ -30 +30 @@", ...change].join("\n"), "ambiguous"],
    ["new lines with only a number to place them", "@@ -3,0 +4 @@\n+x = 1", "no-anchor"],
    ["a line with no sign", "@@\n def second():\nlog()\n-    return None", "malformed-edit"],
    ["a patch that is cut off", patch("@@ def second():", ...change).replace("*** End Patch", ""), "malformed-edit"],
    ["several files", patch("@@", "+x = 1", "*** Delete File: b"), "several-files"],
    ["a header with no hunk", "--- a/a.py\n+++ b/a.py\n@@ -1 +1 @@", "empty-edit"],
  ])("refuses %s", (_name, edit, refusal) => checkEdit("a.py", { before: TWINS, edit, refusal }));

  test("does not leave its scope for a match elsewhere", () =>
    checkEdit("a.py", {
      before: SECOND_CHANGED,
      edit: patch("@@ def second():", "-    return None", "+    raise Stop"),
      refusal: "no-match",
    }));

  test("follows nested scopes", () => {
    const classes = (last) => `class A:\n    def f(self):\n        pass\nclass B:\n    def f(self):\n        ${last}\n`;
    const edit = patch("@@ class B:", "@@     def f(self):", "-        pass", "+        return compute(self.value)");
    return checkEdit("a.py", { before: classes("pass"), edit, after: classes("return compute(self.value)") });
  });

  test("appends a hunk that has only new lines", () =>
    checkEdit("a.py", { before: "a = 1\n", edit: patch("@@", "+b = 2"), after: "a = 1\nb = 2\n" }));

  test("tells a removed SQL comment from a file's header", () =>
    checkEdit("a.sql", {
      before: "-- old\nSELECT 1;\n",
      edit: "--- a/a.sql\n+++ b/a.sql\n@@ -1,2 +1,2 @@\n--- old\n+++ new\n SELECT 1;",
      after: "++ new\nSELECT 1;\n",
    }));

  test("adds and removes the final newline when it says so", async () => {
    await checkEdit("a.txt", { before: "a", edit: "@@ -1 +1 @@\n-a\n\\ No newline at end of file\n+a", after: "a\n" });
    await checkEdit("a.txt", {
      before: "a\n",
      edit: "@@ -1 +1 @@\n-a\n+b\n\\ No newline at end of file",
      after: "b",
      resend: false,
    });
  });
});

test("a misquoted SEARCH is refused, though its REPLACE text stands in another function", () =>
  checkEdit("a.py", {
    before: 'def cancel(order):\n    send(order, "cancelled")\n\n\ndef ship(order):\n    send(order, "shipped")\n',
    edit: block('    send(order, "canceled")', '    send(order, "shipped")'),
    refusal: "no-match",
  }));

test("a block that changes nothing says so", async () => {
  const plan = await planEdit({ source: "a = 1\nlimit = 20\n", edit: block("limit = 10", "limit = 20") });
  expect(plan.warnings).toEqual(["Block 1 changed nothing: its new text is already at line 2."]);
});

describe("every match", () => {
  test.each([
    ["within lines", "a(x, x);\nmax;\nb(x);\n", block("x", "y"), "a(y, y);\nmax;\nb(y);\n"],
    [
      "at any depth",
      "log()\nif a:\n    log()\n",
      block("log()", "one()\ntwo()"),
      "one()\ntwo()\nif a:\n    one()\n    two()\n",
    ],
    ["as a line and within one", "f()\nx = f() + f()\n", block("f()", "f(1)"), "f(1)\nx = f(1) + f(1)\n"],
    ["across lines that two share", "f(1,\n2) + f(1,\n2)\n", block("f(1,\n2)", "g()"), "g() + g()\n"],
    ["but none that overlaps another", "a\na\na\n", block("a\na", "b"), "b\na\n"],
  ])("is replaced %s", (_name, before, edit, after) =>
    checkEdit("a.py", { before, edit, after, all: true, resend: false }),
  );

  test("of nothing is refused", () =>
    checkEdit("a.py", { before: "a\n", edit: block("b", "c"), all: true, refusal: "no-match" }));

  test("cannot be asked of a snippet", () =>
    checkEdit("a.py", { before: "a = 1\n", edit: "a = 2", all: true, refusal: "usage" }));
});

describe("indentation", () => {
  test("of an exact match is written as sent", () =>
    checkEdit("Makefile", {
      before: "ifdef A\n    B = 1\nendif\nall:\n\tcc\n\tld\n",
      edit: block("endif", "else\n    B = 2\nendif"),
      after: "ifdef A\n    B = 1\nelse\n    B = 2\nendif\nall:\n\tcc\n\tld\n",
    }));

  test.each([
    [
      "a.py",
      "def f():\n    run(q)\n",
      'q = """\n  select 1\n"""\nrun(q)',
      'def f():\n    q = """\n  select 1\n"""\n    run(q)\n',
    ],
    ["a.js", "{\n\trun(q)\n}\n", "q = `\n  a\n`\nrun(q)", "{\n\tq = `\n  a\n`\n\trun(q)\n}\n"],
    ["a.sh", "f() {\n  run(q)\n}\n", "cat <<END\nhi\nEND\nrun(q)", "f() {\n  cat <<END\nhi\nEND\n  run(q)\n}\n"],
  ])("inside a string of %s stays when the lines around it move", (path, before, replacement, after) =>
    checkEdit(path, { before, edit: block("run(q)", replacement), after, resend: false, allowSyntaxErrors: true }),
  );
});
