import { expect, test } from "bun:test";
import * as fc from "fast-check";
import { fuzzing } from "../../test/support/fuzz";
import { fencedEdits } from "./markdown";

const read = (...lines) => fencedEdits(lines.join("\n").replaceAll("'''", "```"));

test.each([
  ["js filepath=a.js instruction=Return two", { path: "a.js", instructions: "Return two" }],
  [`js filepath="my b.js" instruction='Say "hi"'`, { path: "my b.js", instructions: 'Say "hi"' }],
  ["filepath=my b.js title=x", { path: "my b.js" }],
  ["py instruction=Set timeout=5 here filepath=a.py", { path: "a.py", instructions: "Set timeout=5 here" }],
  [`py instruction="Not filepath=b.py" filepath=a.py`, { path: "a.py" }],
  ["py filepath=a.py instruction=Rename `a`", { instructions: "Rename `a`" }],
  [`c filepath="src\\a.c" create=true base=0123abcd`, { path: "src\\a.c", create: true, base: "0123abcd" }],
])("reads the opening %s", (info, expected) => {
  expect(read(`'''${info}`, "x", "'''").edits).toMatchObject([{ ...expected, text: "x\n" }]);
});

test("passes over prose, plain fences and the examples inside them", () => {
  const found = read("````md", "'''js filepath=no.js", "'''", "````", "So:", "~~~js filepath=a.js\r", "x\r", "~~~");
  expect(found.edits).toMatchObject([{ path: "a.js", text: "x\n" }]);
});

test("takes a list's indentation off", () => {
  const found = read("1. '''py filepath=a.py", "   if a:", "       b", "", "   '''");
  expect(found.edits[0].text).toBe("if a:\n    b\n\n");
});

test("keeps the fences that an edit holds", () => {
  expect(read("'''md filepath=a.md", "'''sh", "ls", "'''", "end", "'''").edits[0].text).toBe("```sh\nls\n```\nend\n");
  expect(read("'''py filepath=a.py", "    '''", "'''").edits[0].text).toBe("    ```\n");
});

test.each([
  [["'''js filepath=a.js", "cut o"], "line 1 is never closed"],
  [["'''js filepath=a.js", "x", "'''js filepath=b.js", "y", "'''"], "not closed before the next"],
  [["", "> '''js filepath=a.js", "> x", "> '''"], "line 2 is inside a quotation"],
  [["'''js filepath=", "x", "'''"], "empty filepath"],
  [["'''js", "x", "'''"], "No code fence names a file"],
])("refuses %j", (lines, reason) => {
  expect(read(...lines).reason).toContain(reason);
});

const pieces = ["```", "~~~", "`", "\n", "\n", " ", "- ", "> ", "js", "filepath=", "instruction=", '"', "'", "\\", "a"];
const noise = fc.string({ unit: fc.constantFrom(...pieces), maxLength: 40, size: "max" });
const runs = fuzzing(300);

test("any text comes back whole from inside a longer fence", () => {
  const fence = "`".repeat(200);
  const textIn = (text) => fencedEdits(`${fence}x filepath=f\n${text}\n${fence}`).edits[0].text;
  fc.assert(
    fc.property(noise, (text) => textIn(text) === `${text}\n`),
    runs,
  );
});

test("any text gives edits that each name a file, or a refusal", () => {
  const isSound = (found) => (found.ok ? found.edits.every(({ path }) => path !== "") : found.remedy !== "");
  fc.assert(
    fc.property(noise, (text) => isSound(fencedEdits(text))),
    runs,
  );
});
