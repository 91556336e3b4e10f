import { describe, expect, test } from "bun:test";
import { checkEdit } from "../../../test/support/check-edit";
import { planEdit } from "../plan";

const CART = `import { tax } from "./tax";
import { round } from "./money";

export class Cart {
  add(item) {
    this.items.push(item);
    this.changed();
  }

  /** The sum with tax. */
  total() {
    const sum = this.items.reduce((a, b) => a + b.price, 0);
    return round(sum + tax(sum));
  }

  changed() {
    this.listeners.forEach((listener) => listener());
  }
}

export function empty() {
  return new Cart();
}
`;

const STORE = `import json


class Store:
    def load(self, name):
        """Reads one record."""
        path = self.root / name
        text = path.read_text()
        return json.loads(text)

    @locked
    def save(self, name, record):
        path = self.root / name
        path.write_text(json.dumps(record))
        self.log.info("saved %s", name)


def connect(root):
    return Store(root)
`;

const M = "// ... existing code ...";
const P = "# ... existing code ...";
const TOTAL = "  total() {\n    return this.sum;\n  }";
const OLD_TOTAL = / {2}total.*?\n {2}\}/s;

/** Each row: a name, the edit, and the one replacement that it should make. */
function applies(path, before, rows) {
  test.each(rows.map((row) => [...row, {}].slice(0, 5)))("%s", (_name, edit, old, replacement, options) =>
    checkEdit(path, { before, edit, after: before.replace(old, replacement), ...options }),
  );
}

describe("a snippet for a file with braces", () => {
  applies("cart.js", CART, [
    ["replaces a method between markers", `${M}\n${TOTAL}\n${M}`, OLD_TOTAL, TOTAL],
    ["replaces a method that has no marker and no indentation", "total() {\n  return this.sum;\n}", OLD_TOTAL, TOTAL],
    [
      "takes the file's step",
      "changed() {\n    this.listeners.forEach((listener) => listener());\n    done();\n}",
      "listener());\n",
      "$&    done();\n",
    ],
    ["takes the file's spaces", "\ttotal() {\n\t\treturn this.sum;\n\t}", OLD_TOTAL, TOTAL],
    ["restores a trimmed first line", TOTAL.trim(), OLD_TOTAL, TOTAL],
    ["changes one line given alone", "return round(sum + tax(sum), 2);", "tax(sum))", "tax(sum), 2)"],
    [
      "is read from a fence with prose around it",
      `Here it is:\n\n\`\`\`js\n${TOTAL}\n\`\`\`\n\nThat should do.`,
      OLD_TOTAL,
      TOTAL,
    ],
    [
      "is read from several fences",
      `\`\`\`js\n${TOTAL}\n\`\`\`\nand\n\`\`\`js\nexport function empty() {\n  return new Cart();\n}\n\`\`\``,
      OLD_TOTAL,
      TOTAL,
    ],
    ["drops a label with the file's name", `// filepath: src/cart.js\n${TOTAL}`, OLD_TOTAL, TOTAL],
    ["drops line numbers", "11 |   total() {\n12 |     return this.sum;\n13 |   }", OLD_TOTAL, TOTAL],
    ["drops the heading of a span that was read", `# method Cart.total (lines 10-14)\n${TOTAL}`, OLD_TOTAL, TOTAL],
    [
      "keeps bodies folded onto one line",
      `export class Cart {\n  add(item) { /* ... */ }\n\n  /** The sum with tax. */\n${TOTAL}\n\n  changed() { ... }\n}`,
      OLD_TOTAL,
      TOTAL,
    ],
    [
      "adds at the end of a class",
      `export class Cart {\n  ${M}\n\n  clear() {\n    this.items = [];\n  }\n}`,
      "listener());\n  }\n",
      "$&\n  clear() {\n    this.items = [];\n  }\n",
    ],
    [
      "adds at the start of a method",
      `  add(item) {\n    check(item);\n    ${M}\n  }`,
      "  add(item) {\n",
      "$&    check(item);\n",
    ],
    [
      "adds a method above another's comment",
      `${M}\n  size() {\n    return this.items.length;\n  }\n\n  total() {\n${M}`,
      "  /** The",
      "  size() {\n    return this.items.length;\n  }\n\n$&",
      { resend: false },
    ],
    [
      "adds an import after the others",
      `// ... existing imports ...\nimport fs from "node:fs";\n\n${M}`,
      'money";\n',
      '$&import fs from "node:fs";\n',
    ],
    [
      "appends a new function",
      "function parse(text) {\n  return JSON.parse(text);\n}",
      /$/,
      "\nfunction parse(text) {\n  return JSON.parse(text);\n}\n",
    ],
    [
      "appends a new function that is modelled on an old one",
      `${M}\n\nexport function filled(items) {\n  check(items);\n  return new Cart();\n}`,
      /$/,
      "\nexport function filled(items) {\n  check(items);\n  return new Cart();\n}\n",
      { instructions: "Add filled" },
    ],
    [
      "renames a function whose body is the same",
      "export function emptyCart() {\n  return new Cart();\n}",
      "empty(",
      "emptyCart(",
    ],
    [
      "renames and changes a function on instruction",
      "export function create() {\n  log();\n  return new Cart();\n}",
      "empty() {",
      "create() {\n  log();",
      { instructions: "Rename empty" },
    ],
    [
      "wraps kept lines in a block",
      `  add(item) {\n    try {\n      ${M}\n    } finally {\n      unlock();\n    }\n  }`,
      / {4}this.items.push.*\n.*\n/,
      "    try {\n      this.items.push(item);\n      this.changed();\n    } finally {\n      unlock();\n    }\n",
    ],
    [
      "removes a method between its neighbours",
      `${M}\n    this.changed();\n  }\n\n  changed() {\n${M}`,
      / {2}\/\*\* The.*?\n {2}\}\n\n/s,
      "",
    ],
    [
      "rewrites the whole file",
      CART.replace(/ {2}\/\*\* The.*?\n {2}\}\n\n/s, ""),
      / {2}\/\*\* The.*?\n {2}\}\n\n/s,
      "",
    ],
    [
      "keeps comments and spreads that only look like markers",
      "total() {\n  // the rest is rounded away\n  // Waiting...\n  return add(\n    ...rest\n  );\n}",
      OLD_TOTAL,
      "  total() {\n    // the rest is rounded away\n    // Waiting...\n    return add(\n      ...rest\n    );\n  }",
    ],
    [
      "keeps a marker's words in a string",
      `total() {\n  return "${M}";\n}`,
      OLD_TOTAL,
      `  total() {\n    return "${M}";\n  }`,
    ],
    [
      "keeps the methods that it does not show",
      `export class Cart {\n${TOTAL}\n}`,
      OLD_TOTAL,
      TOTAL,
      { resend: false },
    ],
    [
      "replaces two methods in the wrong order with no marker",
      `  changed() {\n    this.listeners.forEach((listener) => listener(this));\n  }\n\n${TOTAL}`,
      / {2}total.*?\n {2}\}(.*)listener\(\)/s,
      `${TOTAL}$1listener(this)`,
    ],
    [
      "replaces a method's comment along with it",
      `  /** What is to pay. */\n${TOTAL}`,
      / {2}\/\*\* The.*?\n {2}\}/s,
      `  /** What is to pay. */\n${TOTAL}`,
    ],
    [
      "applies changes that are out of order",
      `${M}\nexport function empty() {\n  return null;\n}\n${M}\n${TOTAL}\n${M}`,
      / {2}total.*?\n {2}\}(.*)new Cart\(\)/s,
      `${TOTAL}$1null`,
    ],
  ]);

  test.each([
    ["lines for another file", `${M}\nconst socket = open(port);\nsocket.listen();\n${M}`, "no-anchor"],
    ["a statement with no neighbour", "launch(rocket);", "no-anchor"],
    ["a new line somewhere in a method", `  total() {\n    ${M}\n    audit();\n    ${M}\n  }`, "no-anchor"],
    [
      "a marker that says lines were removed",
      `${M}\n  // ... removed total ...\n  changed() {\n${M}`,
      "unclear-marker",
    ],
    [
      "leaving out a method that is still called",
      `${M}\n    return round(sum + tax(sum));\n  }\n}\n\nexport function empty() {\n${M}`,
      "large-omission",
    ],
    [
      "a new function that hides its body",
      `${M}\nfunction parse(text) {\n  const a = 1;\n  ${M}\n  return a;\n}`,
      "no-anchor",
    ],
    ["a snippet that is cut off", "total() {\n  const sum = compute(this.items,", "syntax-error"],
    [
      "lines that share only the last brace with the file",
      `${M}\n  launch(rocket);\n}\n\nfunction land() {\n  stop();\n}`,
      "no-anchor",
    ],
    ["markers alone", M, "empty-edit"],
    ["nothing", "\n", "empty-edit"],
  ])("refuses %s", (_name, edit, refusal) => checkEdit("cart.js", { before: CART, edit, refusal }));

  test("quotes the lines that it removes by leaving them out", async () => {
    const plan = await planEdit({ path: "cart.js", source: CART, edit: "add(item) {\n  this.changed();\n}" });
    expect(plan.omitted).toEqual([{ line: 6, text: "    this.items.push(item);" }]);
  });
});

describe("a snippet for Python", () => {
  const SAVED = '        self.log.info("saved %s", name)\n';
  applies("store.py", STORE, [
    [
      "replaces a whole method whose last lines go",
      'def load(self, name):\n    """Reads one record."""\n    return self.cache[name]',
      / {8}path = .*?loads\(text\)/s,
      "        return self.cache[name]",
    ],
    [
      "keeps the rest of a method that it only starts",
      'def load(self, name):\n    """Reads a record."""',
      "one record",
      "a record",
    ],
    ["changes a signature alone", "    def load(self, name, default=None):", "load(self, name", "$&, default=None"],
    ["reads dots as the body that stays", "    def load(self, name: str):\n        ...", "load(self, name", "$&: str"],
    [
      "reads dots as the body of a new stub",
      `${P}\n${SAVED}\n    def close(self):\n        ...\n${P}`,
      SAVED,
      "$&\n    def close(self):\n        ...\n",
    ],
    [
      "reads pass beside a marker as the body that stays",
      "    def load(self, name: str):\n        pass  # unchanged",
      "load(self, name",
      "$&: str",
    ],
    [
      "reads pass below a marker likewise",
      "    def load(self, name: str):\n        # same as before\n        pass",
      "load(self, name",
      "$&: str",
    ],
    [
      "wraps a body that it keeps",
      `def connect(root):\n    try:\n        ${P}\n    except OSError:\n        sys.exit(1)`,
      "    return Store(root)\n",
      "    try:\n    $&    except OSError:\n        sys.exit(1)\n",
    ],
    [
      "appends statements that are set apart",
      `${P}\n\nif __name__ == "__main__":\n    main()`,
      /$/,
      '\nif __name__ == "__main__":\n    main()\n',
    ],
    [
      "replaces two definitions with no marker for what lies between",
      "    def load(self, name):\n        return None\n\ndef connect(root):\n    return None",
      / {8}""".*?loads\(text\)(.*)Store\(root\)/s,
      "        return None$1None",
      { resend: false },
    ],
    [
      "adds a decorator",
      "    @cached\n    def load(self, name):\n        # ... unchanged ...",
      "    def load",
      "    @cached\n$&",
    ],
    [
      "adds at the end of a method",
      `    def save(self, name, record):\n        ${P}\n        self.flush()`,
      SAVED,
      "$&        self.flush()\n",
    ],
    [
      "adds at the end of a class",
      "class Store:\n    # ... existing methods ...\n\n    def close(self):\n        self.file.close()",
      SAVED,
      "$&\n    def close(self):\n        self.file.close()\n",
    ],
    [
      "picks one of two equal lines by the method around it",
      `    def save(self, name, record):\n        ${P}\n        path = self.root / name.lower()\n        ${P}`,
      /(record\):\n.*name)/,
      "$1.lower()",
    ],
  ]);

  test.each([
    ["a changed line that stands twice", `${P}\n        path = self.root / name.lower()\n${P}`, "ambiguous"],
    ["a method that may be whole or only begun", "def load(self, name):\n    check(name)", "ambiguous"],
  ])("refuses %s", (_name, edit, refusal) => checkEdit("store.py", { before: STORE, edit, refusal }));
});

test("new code does not go into the middle of a comment", () =>
  checkEdit("a.js", {
    before: "init();\n\n// ----\n// Rules\n// ----\n",
    edit: "init();\n\n// ----\n// Imports\n// ----\n\nload();\n\n// ...",
    refusal: "ambiguous",
  }));

describe("a snippet for other text", () => {
  test.each([
    [
      "a.html",
      "<ul>\n  <li>One</li>\n  <li>Two</li>\n</ul>\n<p>End</p>\n",
      "<ul>\n  <!-- ... existing items ... -->\n  <li>Three of them</li>\n</ul>",
      "Two</li>\n",
      "$&  <li>Three of them</li>\n",
    ],
    [
      "a.jsx",
      "const a = (\n  <main>\n    <Head />\n    <Body />\n  </main>\n);\n",
      "  <main>\n    {/* ... existing JSX ... */}\n    <Foot year={1} />\n  </main>",
      "<Body />\n",
      "$&    <Foot year={1} />\n",
    ],
    [
      "a.css",
      "a {\n  color: red;\n}\n\nb {\n  color: red;\n  margin: 0;\n}\n",
      "/* ... other rules ... */\nb {\n  color: blue;\n  /* ... */\n}",
      "red;\n  margin",
      "blue;\n  margin",
    ],
    [
      "a.yml",
      "web:\n  image: a\n  port: 1\ndb:\n  image: b\n  port: 2\n",
      `${P}\ndb:\n  # ...\n  port: 3`,
      "port: 2",
      "port: 3",
    ],
    ["a.yml", "steps:\n- lint\n- test\n", "steps:\n- lint\n- build\n- test", "- test", "- build\n$&"],
    [
      "a.sql",
      "CREATE TABLE t (\n  id int,\n  name text\n);\n",
      "CREATE TABLE t (\n  -- ... existing columns ...\n  born date,\n  name text\n);",
      "  name",
      "  born date,\n$&",
    ],
    [
      "a.json",
      '{\n  "name": "a",\n  "version": "1.0.0",\n  "private": true\n}\n',
      '{\n  // ...\n  "version": "1.1.0",\n  ...\n}',
      "1.0.0",
      "1.1.0",
    ],
    [
      "a.json",
      '{\n  "name": "a",\n  "private": true\n}\n',
      '{\n  // ... existing fields ...\n  "license": "MIT"\n}',
      "true\n",
      'true,\n  "license": "MIT"\n',
    ],
    ["a.md", "# Tool\n\nRun:\n\n```sh\ntool go\n```\n\nBye.\n", "```sh\ntool go --fast\n```", "tool go", "$& --fast"],
    [
      "a.md",
      "# Tool\n\nIntro.  \nMore.\n\n## Use\n\nRun it.\n",
      "```markdown\nIntro.\nMore.\nAnd more.\n\n<!-- rest of the file unchanged -->\n```",
      "More.\n",
      "$&And more.\n",
    ],
    [".gitignore", "dist\n", "# ... existing entries ...\ncoverage", /$/, "coverage\n"],
    [
      "a.rb",
      "class A\n  def one\n    1\n  end\nend\n",
      "class A\n  # ...\n\n  def two\n    2\n  end\nend",
      "  end\n",
      "$&\n  def two\n    2\n  end\n",
    ],
    [
      "a.go",
      "package a\n\nfunc f() int {\n\treturn 1\n}\n",
      "func f() int {\n    if g() {\n        return 2\n    }\n    return 1\n}",
      "\treturn 1",
      "\tif g() {\n\t\treturn 2\n\t}\n$&",
    ],
    [
      "a.go",
      "package a\n\nvar n = 1\n",
      "// ...\n\nfunc text() string {\n\treturn `\nplain words\n`\n}",
      /$/,
      "\nfunc text() string {\n\treturn `\nplain words\n`\n}\n",
    ],
    ["a.js", "var x = 1;", "const x = 1;", "var", "const"],
  ])("%s: %j", (path, before, edit, old, replacement) =>
    checkEdit(path, { before, edit, after: before.replace(old, replacement) }),
  );
});

test.each([
  ["Add a check", "import java.util.Objects;\nimport java.io.File;\nimport java.util.List;\n"],
  [
    "Import Objects after List and check first",
    "import java.io.File;\nimport java.util.List;\nimport java.util.Objects;\n",
  ],
])("a new import joins the others: %s", (instructions, imports) => {
  const file = (imports, check) =>
    `package a;\n\n${imports}\nclass A {\n  void add(String name) {\n${check}    save(name);\n  }\n}\n`;
  const check = "    Objects.requireNonNull(name);\n";
  return checkEdit("A.java", {
    before: file("import java.io.File;\nimport java.util.List;\n", ""),
    edit: `import java.util.Objects;\n${M}\n  void add(String name) {\n${check}    ${M}`,
    instructions,
    after: file(imports, check),
  });
});
