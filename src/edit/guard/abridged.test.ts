import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { fuzzing } from "../../../test/support/fuzz";
import { classify, languageNamed } from "../../languages/classify";
import { indentationFaults } from "../../languages/python/indentation";
import { loadParser } from "../../syntax/parser";
import { changedText } from "../draft";
import { LineSyntax } from "../lines/syntax";
import { abridged } from "./abridged";

const syntaxOf = (name) => new LineSyntax(classify("", "", name));
const five = (write) => ["a", "b", "c", "d", "e"].map(write).join("");
const SOURCES = {
  javascript: `class A {\n${five((n) => `  /**\n   * About \`${n}\`.\n   */\n  ${n}() {\n    if (x) {\n      f(\`\n${n}\`);\n    } else {\n      g([\n        1,\n      ]);\n    }\n  }\n\n`)}}\n${five((n) => `if (${n}) {\n  f();\n}\n`)}`,
  python: `class A:\n${five((n) => `    @wrap\n    def ${n}(self):\n        """About.\n        """\n        if x:\n            f()\n        else:\n            g()\n\n`)}main()\n`,
  ruby: `module A\n${five((n) => `  # About.\n  def ${n}\n    each do\n      f(1,\n        2)\n    end\n  end\n\n`)}end\n`,
};

test("leaves the changed block, and the first and last on each side of it", () => {
  const lines = five((name) => `function ${name}() {\n  run();\n}\n`).split("\n");
  expect(abridged(lines, [{ start: 13, end: 14, added: ["  stop();"] }], syntaxOf("js"))).toBe(
    "function a() {\n}\nfunction d() {\n}\nfunction e() {\n  stop();\n}\n",
  );
});

test("keeps every body when an operator would follow an emptied one", () => {
  const lines = ["if (a) {", "  f();", "} else {", "  g();", "}"];
  expect(abridged(lines, [{ start: 5, end: 5, added: ["* b;"] }], syntaxOf("js"))).toBeUndefined();
});

test.each(Object.entries(SOURCES))("hides no error that a change adds to %s", async (name, source) => {
  const [language, lines] = [languageNamed(name), source.split("\n")];
  const parse = await loadParser(language);
  const isBroken = (text) => {
    const tree = parse(text);
    const { hasError } = tree.rootNode;
    tree.delete();
    return hasError || (name === "python" && indentationFaults(text).length > 0);
  };
  expect(isBroken(source)).toBe(false);
  const added = fc.array(fc.constantFrom(...lines), { maxLength: 2 });
  const property = fc.property(fc.nat(lines.length - 1), fc.nat(2), added, (start, length, added) => {
    const changes = [{ start, end: Math.min(lines.length, start + length), added }];
    const short = abridged(lines, changes, syntaxOf(name));
    return short === undefined || isBroken(short) || !isBroken(changedText(lines, changes));
  });
  fc.assert(property, fuzzing(200));
});
