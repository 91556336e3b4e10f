import { expect, test } from "bun:test";
import { outcomeOf } from "../../test/support/check-edit";
import { block, envelope } from "../../test/support/edits";
import { fileChanges } from "./file-changes";

test.each([block("a", "b"), "@@\n-a\n+b", "const a = 1;", "const diff = `\n--- a/x\n+++ b/x\n@@ -1 +1 @@\n`;"])(
  "%j names no file",
  (edit) => expect(fileChanges(edit)).toBeUndefined(),
);

test("reads a patch's files", async () => {
  const { changes } = fileChanges(
    envelope(
      "*** Add File: new file.py",
      "+a = 1",
      "",
      "+b = 2",
      "*** Delete File: old.py",
      "*** Update File: a.py",
      "*** Move to: b.py",
      "@@",
      "-a",
      "+b",
    ),
  );
  expect(changes).toMatchObject([
    { kind: "add", path: "new file.py", text: "a = 1\n\nb = 2\n" },
    { kind: "delete", path: "old.py" },
    { kind: "update", path: "a.py", moveTo: "b.py" },
  ]);
  expect(await outcomeOf({ source: "a\n", edit: changes[2].edit })).toBe("b\n");
});

test("reads what git writes", async () => {
  const { changes } = fileChanges(`Subject: [PATCH] Tidy up

---
 3 files changed

diff --git a/a.txt b/b.txt
similarity index 100%
rename from a.txt
rename to b.txt
diff --git "a/caf\\303\\251.txt" "b/caf\\303\\251.txt"
new file mode 100644
--- /dev/null
+++ "b/caf\\303\\251.txt"
@@ -0,0 +1 @@
+hello
\\ No newline at end of file
diff --git a/gone.txt b/gone.txt
deleted file mode 100644
diff --git a/my c.txt b/my c.txt
--- a/my c.txt\t
+++ b/my c.txt\t
@@ -1 +1 @@
-a
+b
--\x20
2.39.5
`);
  expect(changes).toMatchObject([
    { kind: "update", path: "a.txt", moveTo: "b.txt" },
    { kind: "add", path: "café.txt", text: "hello" },
    { kind: "delete", path: "gone.txt" },
    { kind: "update", path: "my c.txt" },
  ]);
  expect(await outcomeOf({ source: "a\n", edit: changes[0].edit })).toBe("a\n");
  expect(await outcomeOf({ source: "a\n", edit: changes[3].edit })).toBe("b\n");
});

test("takes two names in a plain diff for two versions of one file", () => {
  const { changes } = fileChanges("--- a.txt.orig\t2020-01-01\n+++ a.txt\t2020-01-02\n@@ -1 +1 @@\n-a\n+b\n");
  expect(changes).toEqual([{ kind: "update", path: "a.txt", edit: expect.any(String) }]);
});

test.each([
  ["*** Begin Patch\n*** Update File: a\n@@\n-a", "malformed-edit"],
  [envelope("+a"), "malformed-edit"],
  [envelope("*** Add File:"), "malformed-edit"],
  ["diff --git a/a.png b/a.png\nBinary files a/a.png and b/a.png differ\n", "unsupported-edit"],
])("refuses %j", (edit, code) => expect(fileChanges(edit)).toMatchObject({ ok: false, code }));
