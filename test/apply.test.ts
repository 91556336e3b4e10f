import { describe, expect, test } from "bun:test";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { block, envelope, filesIn } from "./support/edits";
import { project } from "./support/project";

const RAISE = block("A = 1", "A = 2");

describe("apply with JSON", () => {
  const repo = project();
  function apply(stdin, args = []) {
    const done = repo.run(["apply", ...args], { stdin, cwd: repo.home });
    expect(done.stdout.trimEnd()).not.toContain("\n");
    return { exit: done.code, ...JSON.parse(done.stdout) };
  }

  test("answers as npm's agent-booster does, outside any project", () => {
    expect(apply('{"code":"var x = 1;","edit":"const x = 1;"}')).toEqual({
      exit: 0,
      output: "const x = 1;",
      success: true,
      latency: expect.any(Number),
      tokens: { input: 3, output: 3 },
      confidence: expect.any(Number),
      strategy: expect.stringMatching(/^(exact|fuzzy)_replace$/),
    });
  });

  test("a refusal gives the code back, with a reason", () => {
    const refusal = apply(JSON.stringify({ code: "let b;\n", edit: RAISE }));
    expect(refusal).toMatchObject({ exit: 1, success: false, output: "let b;\n", strategy: "failed" });
    expect(refusal.reason).toBeString();
  });

  test("the language is the flag's, else the request's, else JavaScript", () => {
    const request = { code: "A = 1\n", edit: block("A = 1", "A = 1 if b else 2") };
    const python = JSON.stringify({ ...request, language: "python" });
    expect(apply(JSON.stringify(request)).success).toBe(false);
    expect(apply(python).success).toBe(true);
    expect(apply(python, ["--language", "javascript"]).success).toBe(false);
    expect(apply(JSON.stringify(request), ["--allow-syntax-errors"]).success).toBe(true);
  });

  const saved = JSON.stringify({ code: "A = 1\n// é\n", edit: RAISE }, null, 2);
  test.each([
    ["a BOM", Buffer.from(`\ufeff${saved}`)],
    ["UTF-16", Buffer.from(`\ufeff${saved}`, "utf16le")],
    ["CRLF", Buffer.from(`${saved.replaceAll("\n", "\r\n")}\r\n`)],
    ["Latin-1", Buffer.from(saved, "latin1")],
  ])("reads a request saved with %s", (_, stdin) => {
    expect(apply(stdin).output).toBe("A = 2\n// é\n");
  });

  test("keeps the code's own BOM", () => {
    expect(apply(JSON.stringify({ code: "\ufeffA = 1\n", edit: RAISE })).output).toBe("\ufeffA = 2\n");
  });

  test.each(["", "{", "null", "[]", '{"code":"a"}', '{"code":1,"edit":"a"}', "{\0"])("%j is an error", (stdin) => {
    expect(apply(stdin)).toEqual({ exit: 1, success: false, error: expect.any(String) });
  });
});

describe("apply to a file", () => {
  test("takes the edit as an argument or on standard input, from any folder", () => {
    const repo = project({ "lib/a.py": "A = 1\n" });
    const cwd = repo.path("lib");
    expect(repo.run(["apply", "a.py", RAISE], { cwd }).stdout).toBe(
      "Edited lib/a.py: 1 line added, 1 removed (confidence 1).\n",
    );
    const stdin = Buffer.from(`\ufeff${block("A = 2", "A = 3").replaceAll("\n", "\r\n")}`, "utf16le");
    expect(repo.run(["apply", "lib/a.py"], { stdin }).code).toBe(0);
    expect(repo.run(["apply", "b.py", "--create"], { cwd, stdin: "B = 1\n" }).stdout).toBe("Created lib/b.py.\n");
    expect(filesIn(repo.root)).toEqual({ "lib/a.py": "A = 3\n", "lib/b.py": "B = 1\n" });
  });

  test("--create saves a diff as a .patch file", () => {
    const repo = project({ "a.py": "A = 1\n" });
    const diff = "--- a/a.py\n+++ b/a.py\n@@ -1 +1 @@\n-A = 1\n+A = 2\n";
    expect(repo.run(["apply", "fix.patch", "--create"], { stdin: diff }).code).toBe(0);
    expect(filesIn(repo.root)).toEqual({ "a.py": "A = 1\n", "fix.patch": diff });
  });

  test("refuses a patch that adds a file and a folder of one name", () => {
    const repo = project();
    const done = repo.run(["apply", "a", envelope("*** Add File: a", "+x", "*** Add File: a/b.txt", "+y")]);
    expect(done.stderr).toContain("a/b.txt and a cannot both be files");
    expect(filesIn(repo.root)).toEqual({});
  });

  test("--dry-run prints a diff that git applies", () => {
    const repo = project({ "my a.py": "A = 1\r\nZ = 9", "b.py": "B = 1\n" });
    const update = ["*** Update File: my a.py", "@@", "-A = 1", "+A = 2"];
    const patch = envelope(...update, "*** Delete File: b.py", "*** Add File: c.py", "+C = 1");
    writeFileSync(join(repo.outside, "change.diff"), repo.run(["apply", "b.py", patch, "--dry-run"]).stdout);
    repo.git("apply", "../change.diff");
    expect(filesIn(repo.root)).toEqual({ "my a.py": "A = 2\r\nZ = 9", "c.py": "C = 1\n" });
  });

  test.skipIf(process.platform === "win32")(
    "on a terminal the diff has our colours and none of the file's",
    async () => {
      const repo = project({ "a.py": "A = 1\n# \x1b[2J\n" });
      let shown = "";
      const { promise: complete, resolve } = Promise.withResolvers();
      const data = (_, bytes) => {
        shown += Buffer.from(bytes);
        if (shown.includes("2J")) resolve();
      };
      const child = repo.spawn(["apply", "a.py", RAISE, "--dry-run"], { terminal: { data } });
      await Promise.all([child.exited, complete]);
      child.terminal.close();
      expect(shown).toContain("\x1b[32m+A = 2\x1b[0m");
      expect(shown).toContain("# ␛[2J");
    },
  );

  test("--output leaves the target alone", () => {
    const repo = project({ "a.py": "A = 1\n" });
    expect(repo.run(["apply", "a.py", RAISE, "--output", "out/b.py"]).code).toBe(0);
    expect(repo.run(["apply", "a.py", RAISE, "--output", "../b.py"]).code).toBe(2);
    expect(filesIn(repo.root)).toEqual({ "a.py": "A = 1\n", "out/b.py": "A = 2\n" });
  });

  test.each([
    [1, ["a.py", block("Q = 7", "Q = 8")]],
    [1, ["a.py", RAISE, "--base", "00000000"]],
    [1, ["a.py", block("A  =  1", "A = 2"), "--confidence", "1"]],
    [2, ["none.py", RAISE]],
    [2, ["a.py", RAISE, "--confidence", "70"]],
    [2, ["a.py", RAISE, "--dryrun"]],
    [2, ["--output", "b.py"]],
  ])("exits with %d and changes nothing on %j", (code, args) => {
    const repo = project({ "a.py": "A = 1\n" });
    expect(repo.run(["apply", ...args])).toEqual({ code, stdout: "", stderr: expect.stringMatching(/^booster: /) });
    expect(filesIn(repo.root)).toEqual({ "a.py": "A = 1\n" });
  });
});

describe("undo", () => {
  test("goes back one edit at a time", () => {
    const repo = project({ "a.py": "A = 1\n" });
    repo.run(["apply", "a.py", RAISE]);
    repo.run(["apply", "new/b.py", "B = 1\n", "--create"]);
    const files = [{ filepath: "new/b.py", action: "removed" }];
    expect(JSON.parse(repo.run(["undo", "--json"]).stdout)).toEqual({ success: true, files });
    expect(repo.run(["undo", "--dry-run"]).stdout).toEndWith("-A = 2\n+A = 1\n");
    expect(repo.run(["undo"]).stdout).toBe("Restored a.py.\n");
    expect(filesIn(repo.root)).toEqual({ "a.py": "A = 1\n" });
    const last = repo.run(["undo", "--json"]);
    expect([last.code, JSON.parse(last.stdout).code]).toEqual([1, "nothing-to-undo"]);
  });

  test("refuses when one of the files has changed since", () => {
    const repo = project({ "a.py": "A = 1\n" });
    repo.run([
      "apply",
      "a.py",
      envelope("*** Update File: a.py", "@@", "-A = 1", "+A = 2", "*** Add File: b.py", "+B"),
    ]);
    repo.write({ "b.py": "mine\n" });
    expect(repo.run(["undo"])).toMatchObject({ code: 1, stderr: expect.stringContaining("b.py has changed") });
    expect(filesIn(repo.root)).toEqual({ "a.py": "A = 2\n", "b.py": "mine\n" });
  });
});
