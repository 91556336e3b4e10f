import { describe, expect, setDefaultTimeout, test } from "bun:test";
import * as fc from "fast-check";
import { checkEdit, outcomeOf } from "../../test/support/check-edit";
import { block, envelope } from "../../test/support/edits";
import { fuzzing } from "../../test/support/fuzz";
import { unifiedDiff } from "../text/diff";
import { applySplices } from "../text/splice";
import { fileChanges } from "./file-changes";
import { MAX_EDIT_CHARACTERS, MAX_FILE_LINES, MAX_HUNKS, MAX_MARKERS, MAX_SNIPPET_LINES } from "./limits";
import { planEdit } from "./plan";

setDefaultTimeout(600_000);

describe("line ends", () => {
  test.each([
    ["CRLF", "a\r\nb\r\n", block("a", "a\nx"), "a\r\nx\r\nb\r\n"],
    ["mixed ones", "a\nb\r\nc\n", block("a\nb\nc", "a\nx\ny\nc"), "a\nx\r\ny\r\nc\n"],
    ["no last one, on a change", "a\r\nb", block("b", "x\ny"), "a\r\nx\r\ny"],
    ["no last one, on an addition", "a\nb", block("b", "b\nc"), "a\nb\nc"],
    ["no last one, on a removal", "a\r\nb", block("a\nb", "a"), "a"],
    ["a lone carriage return", "a\rb\r", block("b", "x"), "a\rx\r"],
    ["those of the file, not the edit's", "a\nb\n", block("a", "x\ny").replaceAll("\n", "\r\n"), "x\ny\nb\n"],
  ])("keeps %s", (_name, before, edit, after) => checkEdit("a.txt", { before, edit, after, resend: false }));
});

describe("a new file", () => {
  test.each([
    ["a.py", "```python\nx = 1\n```", "x = 1\n"],
    ["a.bat", "@echo off\r\nrun\r\n", "@echo off\r\nrun\r\n"],
    ["a.md", "```sh\nrun\n```\n", "```sh\nrun\n```\n"],
    ["a.pyi", "def f() -> int:\n    ...\n", "def f() -> int:\n    ...\n"],
    ["a.patch", "--- a/x\n+++ b/x\n@@ -1 +1 @@\n-a\n+b\n", "--- a/x\n+++ b/x\n@@ -1 +1 @@\n-a\n+b\n"],
    ["a.py", "", ""],
  ])("%s gets %j", (path, edit, after) => checkEdit(path, { before: "", edit, after, resend: false }));

  test("takes no marker", () =>
    checkEdit("a.py", { before: "", edit: "x = 1\n# ... existing code ...\n", refusal: "marker-left" }));
});

test.each([
  ["exact_replace", block("b = 2", "b = 3")],
  ["fuzzy_replace", "b = 3"],
  ["insert_before", block("a = 1", "z = 0\na = 1")],
  ["insert_after", block("a = 1", "a = 1\nz = 0")],
  ["append", "def f():\n    pass"],
])("reports the strategy %s", async (strategy, edit) => {
  expect(await planEdit({ source: "a = 1\nb = 2\n", edit, language: "python" })).toMatchObject({ ok: true, strategy });
});

test("the confidence that is asked for moves the line between applying and refusing", async () => {
  const loose = { source: "  a = 1\n", edit: block("a  =  1", "a = 2") };
  expect(await planEdit(loose)).toMatchObject({ ok: true, confidence: 0.85 });
  expect(await planEdit({ ...loose, minConfidence: 0.9 })).toMatchObject({ code: "low-confidence", confidence: 0.85 });
  const tied = { source: "port = 1\nrun()\nport = 1\n", edit: "# ...\nport = 2\n# ..." };
  expect(await planEdit(tied)).toMatchObject({ code: "ambiguous" });
  expect(await planEdit({ ...tied, minConfidence: 0.5 })).toMatchObject({ ok: true });
});

test.each([
  ["characters", "a\n", "a".repeat(MAX_EDIT_CHARACTERS + 1)],
  ["hunks", "a\n", block("a", "a").repeat(MAX_HUNKS + 1)],
  ["snippet lines", "a\n", "a\n".repeat(MAX_SNIPPET_LINES + 1)],
  ["markers", "a\n", "a\n// ...\n".repeat(MAX_MARKERS + 1)],
  ["file lines", "\n".repeat(MAX_FILE_LINES + 1), "a"],
])("refuses too many %s", (_name, before, edit) => checkEdit("a.txt", { before, edit, refusal: "too-large" }));

describe("any change", () => {
  const WORDS = ["load", "save", "open", "close", "merge", "split", "count", "check"];
  const common = fc.constantFrom("", "}", "  return value;", "  next();");
  const fresh = fc
    .tuple(fc.constantFrom(...WORDS), fc.nat(99))
    .map(([word, n]) => `${"  ".repeat(n % 3)}${word}Item(${n});`);
  const lines = (maxLength) => fc.array(fc.oneof(common, fresh, fresh), { maxLength });
  const change = fc.record({
    top: lines(15),
    removed: lines(4),
    added: lines(4),
    bottom: lines(15),
    end: fc.constantFrom("\n", "\r\n"),
  });
  const [ABOVE, BELOW] = ["beginTheSection(first);", "finishWithAll(rest);"];
  const signed = (sign, own) => own.map((line) => sign + line);

  const forms = {
    snippet: ({ added }) => ["// ... existing code ...", ABOVE, ...added, BELOW, "// ..."].join("\n"),
    blocks: ({ removed, added }) => block([ABOVE, ...removed, BELOW].join("\n"), [ABOVE, ...added, BELOW].join("\n")),
    patch: ({ removed, added }) =>
      envelope("*** Update File: a", "@@", ` ${ABOVE}`, ...signed("-", removed), ...signed("+", added), ` ${BELOW}`),
    diff: (_change, text, after) => unifiedDiff({ path: "a", text }, { path: "a", text: after }) || block(ABOVE, ABOVE),
  };

  test.each(Object.keys(forms))("comes back exact as a %s, and touches no other line", (form) =>
    fc.assert(
      fc.asyncProperty(change, async (parts) => {
        const text = (own) => own.map((line) => line + parts.end).join("");
        const [head, tail] = [text([...parts.top, ABOVE]), text([BELOW, ...parts.bottom])];
        const [source, after] = [parts.removed, parts.added].map((middle) => head + text(middle) + tail);
        const plan = await planEdit({ source, edit: forms[form](parts, source, after) });
        expect(plan.ok ? applySplices(source, plan.splices) : plan.reason).toBe(after);
        for (const { startUtf16, endUtf16 } of plan.splices) {
          expect(startUtf16).toBeGreaterThanOrEqual(head.length);
          expect(endUtf16).toBeLessThanOrEqual(source.length - tail.length);
        }
      }),
      fuzzing(200),
    ),
  );

  test("is exact or refused as a diff with wrong numbers", () =>
    fc.assert(
      fc.asyncProperty(change, async ({ top, removed, added, bottom }) => {
        const [source, after] = [removed, added].map(
          (middle) => `${["start", ...top, ...middle, ...bottom, "stop"].join("\n")}\n`,
        );
        const edit = unifiedDiff({ path: "a", text: source }, { path: "a", text: after }).replace(
          /^@@.*/gm,
          "@@ -500,7 +500,7 @@",
        );
        const outcome = await outcomeOf({ source, edit });
        expect([after, source]).toContain(outcome.startsWith("refused") ? source : outcome);
      }),
      fuzzing(200),
    ));
});

test("any jumble of the forms' pieces gives splices that fit the file, or a refusal with a reason", () => {
  const piece = fc.oneof(
    fc.constantFrom(
      "<<<<<<< SEARCH",
      "=======",
      ">>>>>>> REPLACE",
      "*** Begin Patch",
      "*** End Patch",
      "*** Update File: a",
      "*** Add File: b",
    ),
    fc.constantFrom(
      "@@",
      "@@ -1,0 +1 @@",
      "@@ def f",
      "--- a/a",
      "+++ b/a",
      "diff --git a/a b/a",
      "\\ No newline at end of file",
      "```",
      "*** End of File",
    ),
    fc.constantFrom(
      "...",
      "# ...",
      "    # ... existing code ...",
      "def f():",
      "def g(",
      "):",
      "    x = 1",
      "\ty = 2",
      "    return x",
      "class A:",
      "}",
      "",
      " ",
      "\r",
    ),
    fc.constantFrom("-    x = 1", "+    x = 2", " def f():", "-", "+", "1\tdef f():", "import os", "@cached"),
    fc.string({ unit: "binary", maxLength: 8 }),
  );
  const text = fc.array(piece, { maxLength: 12 }).map((own) => own.join("\n"));
  return fc.assert(
    fc.asyncProperty(
      text,
      text,
      fc.constantFrom("a.py", "a.js", "a.md", "a.json", "a.rb"),
      fc.boolean(),
      async (source, edit, path, allowSyntaxErrors) => {
        fileChanges(edit);
        const plan = await planEdit({ source, edit, path, allowSyntaxErrors });
        if (!plan.ok) {
          expect(plan.reason && plan.remedy).toBeTruthy();
          return;
        }
        expect(plan.confidence).toBeGreaterThanOrEqual(0.7);
        const bounds = [
          0,
          ...plan.splices.flatMap(({ startUtf16, endUtf16 }) => [startUtf16, endUtf16]),
          source.length,
        ];
        expect(bounds).toEqual(bounds.toSorted((a, b) => a - b));
      },
    ),
    fuzzing(1000),
  );
});
