import { expect, test } from "bun:test";
import { readFileSync, statSync } from "node:fs";
import { block, filesIn } from "./support/edits";
import { executable } from "./support/executable";
import { project } from "./support/project";

const added = (mode) =>
  `diff --git a/run b/run\nnew file mode ${mode}\n--- /dev/null\n+++ b/run\n@@ -0,0 +1 @@\n+a.py\n`;
const RAISE = "@@ -1 +1 @@\n-A = 1\n+A = 2\n";

test.skipIf(process.platform === "win32")("a new file gets the mode that its diff gives", () => {
  const repo = project();
  expect(repo.run(["apply", "run"], { stdin: added(100755) }).code).toBe(0);
  expect(statSync(repo.path("run")).mode & 0o100).toBe(0o100);
});

test.each([
  ["a symbolic link", "run", added(120000)],
  [
    "a change of mode",
    "a.py",
    `diff --git a/a.py b/a.py\nold mode 100644\nnew mode 100755\n--- a/a.py\n+++ b/a.py\n${RAISE}`,
  ],
])("%s is refused", (_name, file, stdin) => {
  const repo = project({ "a.py": "A = 1\n" });
  expect(repo.run(["apply", file], { stdin })).toMatchObject({ code: 1, stderr: expect.stringContaining("git apply") });
  expect(filesIn(repo.root)).toEqual({ "a.py": "A = 1\n" });
});

test.each([
  ["mnemonic prefixes", `diff --git i/a.py w/a.py\nindex 1..2 100644\n--- i/a.py\n+++ w/a.py\n${RAISE}`],
  ["indented markers", ` *** Begin Patch\n  *** Update File: a.py\n${RAISE} *** End Patch`],
])("a diff with %s applies", (_name, stdin) => {
  const repo = project({ "a.py": "A = 1\n" });
  expect(repo.run(["apply", "a.py"], { stdin }).stderr).toBe("");
  expect(filesIn(repo.root)).toEqual({ "a.py": "A = 2\n" });
});

test.each([
  ["a byte order mark", "\xef\xbb\xbfA = 1\nB = 1\n"],
  ["Latin-1", "# caf\xe9 cr\xe8me\r\nA = 1\r\n"],
])("git applies the dry run's diff of a file with %s", (_name, bytes) => {
  const repo = project({ "été.py": Buffer.from(bytes, "latin1") });
  const options = { cwd: repo.root, env: repo.env };
  const diff = Bun.spawnSync([executable(), "apply", "été.py", block("A = 1", "A = 2"), "--dry-run"], options).stdout;
  expect(Bun.spawnSync(["git", "apply"], { ...options, stdin: diff }).stderr.toString()).not.toContain("error");
  expect(readFileSync(repo.path("été.py"), "latin1")).toBe(bytes.replace("A = 1", "A = 2"));
});
