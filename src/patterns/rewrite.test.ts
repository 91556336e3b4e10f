import { describe, expect, test } from "bun:test";
import * as fc from "fast-check";
import { fuzzing } from "../../test/support/fuzz";
import { behaviourOf, rewritten } from "../../test/support/patterns";
import { chainPrograms, functionPrograms, typedPrograms, variablePrograms } from "../../test/support/programs";
import { PATTERN_NAMES } from "./names";
import { rewrite } from "./rewrite";

const runs = fuzzing(150);
const withoutTypes = (code) => new Bun.Transpiler({ loader: "ts", deadCodeElimination: false }).transformSync(code);
const PROGRAMS = {
  "var-to-const": variablePrograms,
  "arrow-functions": functionPrograms,
  "async-await": chainPrograms,
  "add-types": typedPrograms,
};

test.each(PATTERN_NAMES)(
  "%s keeps the behaviour of generated programs",
  async (pattern) => {
    let changed = 0;
    const property = fc.asyncProperty(PROGRAMS[pattern], async (code) => {
      fc.pre(!/^It does not parse/.test(rewrite(pattern, "a.cjs", code).reason ?? ""));
      const { text } = rewritten(pattern, code);
      if (text === code) return;
      changed++;
      expect(await behaviourOf(pattern === "add-types" ? withoutTypes(text) : text), text).toEqual(
        await behaviourOf(code),
      );
    });
    await fc.assert(property, runs);
    expect(changed).toBeGreaterThan(runs.numRuns / 10);
  },
  runs.numRuns * 200,
);

test("refuses a chain of calls too long to follow", () => {
  const code = Array.from({ length: 30_000 }, (_, n) => `function f${n + 1}() { f${n}(); }`).join("\n");
  expect(rewrite("var-to-const", "a.js", `var a; function f0() { a; }\n${code}`)).toMatchObject({ code: "too-deep" });
});

test("rewrites functions that each chain on the next, and leaves a file with too many", () => {
  const chained = (count) =>
    Array.from({ length: count }, (_, n) => `function f${n}() { return f${n + 1}().then((v) => v); }`).join("\n");
  expect(rewrite("async-await", "a.js", chained(300))).toMatchObject({ changed: 300, skipped: [] });
  const skipped = [{ line: 1, reason: expect.stringContaining("over 2500 chains") }];
  expect(rewrite("async-await", "a.js", chained(2501))).toMatchObject({ changed: 0, skipped });
});

describe.each(PATTERN_NAMES)("%s", (pattern) => {
  const code =
    "/** @param {string} a */\nfunction f(a) {\n  var b = function () {\n    return 1;\n  }, c;\n  return fetch(a).then((r) => {\n    return r + b();\n  });\n}\n";

  test("treats CRLF as it treats LF", () => {
    const { text, changed } = rewritten(pattern, code);
    expect(changed).toBeGreaterThan(0);
    expect(rewritten(pattern, code.replaceAll("\n", "\r\n")).text).toBe(text.replaceAll("\n", "\r\n"));
  });

  test.each([
    ["var a = ;", "syntax"],
    [`x = ${"[".repeat(100_000)}${"]".repeat(100_000)};`, "too-deep"],
    [`x = ${"a + ".repeat(5000)}a;`, "too-deep"],
    [`// ${"x".repeat(3 * 2 ** 20)}`, "too-large"],
  ])("refuses bad input %#", (text, code) => {
    expect(rewrite(pattern, "a.js", text)).toMatchObject({ ok: false, code });
  });
});
