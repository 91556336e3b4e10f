import { describe, test } from "bun:test";
import { checkEdit } from "../../../../test/support/check-edit";

const [J, P] = ["// ... existing code ...", "# ... existing code ..."];

describe("new code that is modelled on its neighbour", () => {
  const read = "function tryStat(path) {\n  try {\n    return stat(path);\n  } catch {\n    return null;\n  }\n}\n";
  const copy = read.replace("tryStat", "tryRead").replace("stat(", "read(");
  const method = (name, value) => `  ${name}() {\n    return ${value};\n  }\n`;
  const job = (name) => `  ${name}:\n    runs-on: linux\n    steps:\n      - run: make ${name}\n`;

  test.each([
    ["a function at the end", "a.js", read, `${J}\n\n${copy}`, `${read}\n${copy}`],
    [
      "a method at the end of its class",
      "a.js",
      `class Vote {\n${method("isLeader", "this.won")}}\n\nrun();\n`,
      `class Vote {\n  ${J}\n\n${method("isFollower", "!this.won")}}`,
      `class Vote {\n${method("isLeader", "this.won")}\n${method("isFollower", "!this.won")}}\n\nrun();\n`,
    ],
    [
      "a function below one that is shown in outline",
      "a.js",
      `${read}\nrun();\n`,
      `${J}\nfunction tryStat(path) {\n  ${J}\n}\n\n${copy}\n${J}`,
      `${read}\n${copy}\nrun();\n`,
    ],
    [
      "a rule with the same declarations",
      "a.css",
      ".reset {\n  text-align: center;\n}\n",
      "/* ... existing styles ... */\n\n.help {\n  text-align: center;\n}",
      ".reset {\n  text-align: center;\n}\n\n.help {\n  text-align: center;\n}\n",
    ],
    ["a job", "ci.yml", `jobs:\n${job("test")}`, `${P}\n\n${job("lint")}`, `jobs:\n${job("test")}\n${job("lint")}`],
    [
      "a table",
      "a.toml",
      '[tools.derive]\nversion = "1.0"\n\n[features]\nstd = []\n',
      `${P}\n\n[tools.json]\nversion = "1.0"`,
      '[tools.derive]\nversion = "1.0"\n\n[features]\nstd = []\n\n[tools.json]\nversion = "1.0"\n',
    ],
    [
      "a method below one whose body is a marker",
      "a.py",
      "class A:\n    def a(self):\n        return 1\n\n    def c(self):\n        return 3\n",
      `    def a(self):\n        ${P}\n\n    def b(self, n):\n        log(n)\n\n    ${P}`,
      "class A:\n    def a(self):\n        return 1\n\n    def b(self, n):\n        log(n)\n\n    def c(self):\n        return 3\n",
    ],
    [
      "a field",
      "a.js",
      "this.name = name;\nthis.root = options.root;\nrun();\n",
      `this.name = name;\nthis.app = options.app;\n${J}`,
      "this.name = name;\nthis.app = options.app;\nthis.root = options.root;\nrun();\n",
    ],
    [
      "a key",
      "a.json",
      '{\n  "lint": "eslint .",\n  "test": "mocha --reporter spec test/",\n  "z": 1\n}\n',
      `${J}\n  "lint": "eslint .",\n  "test-watch": "mocha --reporter spec --watch test/",\n${J}`,
      '{\n  "lint": "eslint .",\n  "test-watch": "mocha --reporter spec --watch test/",\n  "test": "mocha --reporter spec test/",\n  "z": 1\n}\n',
    ],
  ])("is added: %s", (_, path, before, edit, after) => checkEdit(path, { before, edit, after, resend: false }));

  test("is refused as a block with context on one side only", () => {
    const check = (name) => `  if (options.${name} < 0) {\n    throw new Error("${name} must be positive");\n  }\n\n`;
    const before = `function throttle(options) {\n${check("backlogLimit")}  return start(options);\n}\n`;
    const edit = `${J}\n${check("backlogTimeout")}  return start(options);\n${J}`;
    return checkEdit("a.js", { before, edit, refusal: "ambiguous" });
  });

  test("is a new name where the body is the same", () => {
    const renamed = read.replace("tryStat", "safeStat");
    return checkEdit("a.js", {
      before: `run();\n\n${read}`,
      edit: `${J}\n\n${renamed}`,
      after: `run();\n\n${renamed}`,
    });
  });

  test("is refused as a rule that gains a selector", () =>
    checkEdit("a.css", {
      before: ".a {\n  top: 0;\n}\n\n.b {\n  left: 0;\n}\n",
      edit: "/* ... */\n.b, .c {\n  left: 0;\n}",
      refusal: "duplicate",
    }));

  test("is a new name where the snippet changes a use too", () => {
    const before = `const info = tryStat(file);\nshow(info);\n\n${read}`;
    const edit = `const info = safeStat(file);\n${J}\nfunction safeStat(path) {\n${J}`;
    return checkEdit("a.js", { before, edit, after: before.replaceAll("tryStat", "safeStat") });
  });
});

describe("a snippet that shares only boilerplate", () => {
  const before = "# frozen_string_literal: true\n\nrequire 'digest'\n\nmodule Rack\n  LIMIT = 1\nend\n";

  test("is refused when it brings code", () => {
    const edit = `# frozen_string_literal: true\n\nmodule Shop\n  class Cart\n  end\nend\n${P}`;
    return checkEdit("a.rb", { before, edit, refusal: "no-match" });
  });

  test("may bring an import", () =>
    checkEdit("a.js", {
      before: '"use strict";\n\nrun();\n',
      edit: `"use strict";\nconst fs = require("fs");\n${J}`,
      after: '"use strict";\nconst fs = require("fs");\n\nrun();\n',
    }));
});

describe("a snippet is refused", () => {
  test("when it shares only the end of a comment, and a header of the same form", () =>
    checkEdit("A.java", {
      before: "/**\n * A plugin.\n */\npublic class ShopPlugin {\n    public ShopView view;\n}\n",
      edit: ` ${J}\n */\npublic interface ShopView {\n    int SIZE = 1;\n    void init();\n    boolean isReady();\n    ${J}`,
      refusal: "no-match",
    }));

  test("when it goes from a class to its member with no marker", () =>
    checkEdit("a.py", {
      before: "class A:\n    x = 1\n    y = 2\n    z = 3\n\n    def run(self):\n        return 1\n\n\nmain()\n",
      edit: `class A:\n    def run(self):\n        return 2\n${P}`,
      refusal: "large-omission",
    }));

  test("when it opens with a definition that the file lacks, as context for another", () =>
    checkEdit("a.js", {
      before: "run();\n",
      edit: `${J}\nfunction a() {\n  one();\n}\n\nfunction b() {\n  two();\n}`,
      refusal: "no-anchor",
    }));

  test("when a marker in a block would stand for nothing, below lines that go", () =>
    checkEdit("a.rs", {
      before:
        "fn wait() {\n    loop {\n        let _ = rx.changed();\n\n        // A fresh receiver\n        // yields at once.\n        if rx.borrow() >= round {\n            break;\n        }\n    }\n}\n",
      edit: `    loop {\n        if rx.changed().is_err() {\n            break;\n        }\n\n        ${J}\n    }`,
      refusal: "ambiguous",
    }));
});

test("a statement that a new block takes in is not left below it too", () =>
  checkEdit("a.py", {
    before: "def publish(client):\n    client.connect()\n    client.upload(payload)\n    client.close()\n",
    edit: `    ${P}\n    try:\n        client.upload(payload)\n    finally:\n        client.close()`,
    instructions: "Close the client even if the upload fails",
    refusal: "duplicate",
  }));
