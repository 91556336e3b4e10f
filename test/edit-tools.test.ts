import { describe, expect, test } from "bun:test";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { block, envelope, filesIn, report, swap } from "./support/edits";
import { project } from "./support/project";

const FILES = { "a.py": "A = 1\nZ = 9\n", "lib/b.py": "B = 1\n" };
const diffOf = (path, from, to) => `--- a/${path}\n+++ b/${path}\n@@ -1 +1 @@\n-${from}\n+${to}\n`;

describe("edit_file", () => {
  test("reports what it changed, and the hash that the next edit can build on", async () => {
    const repo = project(FILES);
    await using server = await repo.serve();
    const first = await report(server, "edit_file", swap("a.py", "Z = 9", "Y = 8\nZ = 7"));
    expect(first).toEqual({
      isError: false,
      success: true,
      changed: true,
      filepath: "a.py",
      confidence: 1,
      strategy: "exact_replace",
      lines: [{ line: 2, removed: 1, added: 2 }],
      hash: expect.stringMatching(/^[0-9a-f]{8}$/),
    });
    const onBase = (from, to) =>
      report(server, "agent_booster_edit_file", swap("a.py", from, to, { base: first.hash }));
    expect((await onBase("A = 1", "A = 2")).success).toBe(true);
    expect(await onBase("A = 2", "A = 3")).toMatchObject({ isError: true, code: "stale-base" });
    expect(repo.read("a.py")).toBe("A = 2\nY = 8\nZ = 7\n");
  });

  test("a refusal shows the candidates, and a dry run the diff, and neither writes", async () => {
    const repo = project({ "a.py": "f()\nA = 1\nf()\n" });
    await using server = await repo.serve();
    const refusal = await report(server, "edit_file", swap("a.py", "f()", "g()"));
    expect(refusal).toMatchObject({ isError: true, success: false, fallback_required: true, strategy: "failed" });
    expect(refusal.candidates.map(({ text }) => text.includes("f()"))).toEqual([true, true]);
    const preview = await report(server, "edit_file", swap("a.py", "A = 1", "A = 2", { dry_run: true }));
    expect(preview.diff).toBe("--- a/a.py\n+++ b/a.py\n@@ -1,3 +1,3 @@\n f()\n-A = 1\n+A = 2\n f()\n");
    expect(repo.read("a.py")).toBe("f()\nA = 1\nf()\n");
    expect(existsSync(repo.path(".booster/edits"))).toBe(false);
  });

  test("quotes the lines that a snippet left out, and knows an edit that is already there", async () => {
    const body = (...calls) => `function run() {\n${calls.map((call) => `  ${call}();\n`).join("")}}\n`;
    const repo = project({ "a.js": body("open", "check", "trace", "save", "close") });
    await using server = await repo.serve();
    const edit = { target_filepath: "a.js", code_edit: body("open", "check", "save", "close") };
    expect((await report(server, "edit_file", edit)).removed_lines).toEqual([{ line: 4, text: "  trace();" }]);
    expect(await report(server, "edit_file", edit)).toMatchObject({ success: true, changed: false });
  });

  test("adds a syntax error only when allowed to", async () => {
    await using server = await project(FILES).serve();
    const breaking = swap("a.py", "A = 1", "A = (1");
    expect((await report(server, "edit_file", breaking)).success).toBe(false);
    expect((await report(server, "edit_file", { ...breaking, allow_syntax_errors: true })).success).toBe(true);
  });

  test("creates a file only when asked to, and never over another", async () => {
    const repo = project(FILES);
    await using server = await repo.serve();
    const write = (path, create) =>
      report(server, "edit_file", { target_filepath: path, code_edit: "C = 1\n", create });
    expect(await write("new/c.py")).toMatchObject({ isError: true, code: "missing" });
    expect(await write("new/c.py", true)).toMatchObject({ changed: true, created: true });
    expect(await write("new/c.py", true)).toMatchObject({ success: true, changed: false });
    expect(await write("a.py", true)).toMatchObject({ isError: true, code: "exists" });
    expect((await write("a.py/c.py", true)).isError).toBe(true);
    expect(filesIn(repo.root)).toEqual({ ...FILES, "new/c.py": "C = 1\n" });
  });

  test("a new file keeps its line ends, and passes the same guards as an edit", async () => {
    const repo = project();
    await using server = await repo.serve();
    const add = (path, ...lines) => ({
      target_filepath: path,
      code_edit: envelope(`*** Add File: ${path}`, ...lines.map((line) => `+${line}`)),
    });
    expect((await server.call("edit_file", add("a.py", "def f(:"))).text).toContain("syntax error");
    expect((await server.call("edit_file", add("a.js", "// ... existing code ..."))).text).toContain("marker");
    await server.call("edit_file", add("a.diff", "--- a/x", "+++ b/x", "@@ -1 +1 @@", "-1", "+2"));
    await server.call("edit_file", { target_filepath: "a.bat", code_edit: "cls\r\ndir", create: true });
    expect(filesIn(repo.root)).toEqual({ "a.diff": diffOf("x", "1", "2"), "a.bat": "cls\r\ndir" });
  });

  test("a diff deletes a file only if that holds what it quotes", () => {
    const repo = project(FILES);
    const deletion = (path, line) => ["apply", path, `--- a/${path}\n+++ /dev/null\n@@ -1 +0,0 @@\n-${line}\n`];
    expect([repo.run(deletion("a.py", "A = 1")).code, repo.run(deletion("lib/b.py", "B = 1")).code]).toEqual([1, 0]);
    expect(Object.keys(filesIn(repo.root)).sort()).toEqual(["a.py", "lib/"]);
  });

  test.each([
    ["lib/b.py", "lib/b.py", true],
    ["lib/b.py", "b.py", true],
    ["lib/b.py", "checkout/lib/b.py", true],
    ["lib/b.py", "c.py", false],
    ["lib/a.py", "a.py", false],
    ["a.py", "lib/a.py", false],
  ])("for the target %s, a diff of %s applies: %p", async (target, named, applies) => {
    const repo = project({ "a.py": "B = 1\n", "lib/a.py": "B = 1\n", "lib/b.py": "B = 1\n" });
    const before = filesIn(repo.root);
    const done = repo.run(["apply", target, diffOf(named, "B = 1", "B = 2"), "--json"]);
    expect(JSON.parse(done.stdout).code).toBe(applies ? undefined : "other-file");
    expect(filesIn(repo.root)).toEqual(applies ? { ...before, [target]: "B = 2\n" } : before);
  });

  test("runs a patch that adds, moves and deletes as one batch, which one undo takes back", async () => {
    const repo = project(FILES);
    await using server = await repo.serve();
    const update = ["*** Update File: a.py", "*** Move to: pkg/a.py", "@@", "-A = 1", "+A = 2"];
    const code_edit = envelope(...update, "*** Add File: c.py", "+C = 1", "*** Delete File: lib/b.py");
    expect(await report(server, "edit_file", { target_filepath: "a.py", code_edit })).toMatchObject({
      total: 3,
      results: [{ filepath: "pkg/a.py", moved_from: "a.py" }, { created: true }, { deleted: true }],
    });
    expect(filesIn(repo.root)).toEqual({ "pkg/a.py": "A = 2\nZ = 9\n", "c.py": "C = 1\n", "lib/": "(empty folder)" });
    expect(repo.run(["undo"]).code).toBe(0);
    expect(filesIn(repo.root)).toEqual(FILES);
  });

  test("edits a file of another worktree there, with that worktree's history", async () => {
    const repo = project(FILES);
    repo.commit();
    const other = join(repo.outside, "other");
    repo.git("worktree", "add", other);
    await using server = await repo.serve();
    const edits = [swap(join(other, "a.py"), "A = 1", "A = 2"), swap("a.py", "A = 1", "A = 3")];
    expect((await report(server, "batch_edit", { edits })).results[1].code).toBe("two-worktrees");
    expect(await report(server, "edit_file", edits[0])).toMatchObject({
      changed: true,
      filepath: "a.py",
      worktree: other,
    });
    expect(readFileSync(join(other, "a.py"), "utf8")).toStartWith("A = 2");
    expect([repo.run(["undo"], { cwd: other }).code, repo.run(["undo"]).code]).toEqual([0, 1]);
  });
});

describe("batch_edit", () => {
  test("applies edits in order, so that one may build on another", async () => {
    const repo = project(FILES);
    await using server = await repo.serve();
    const edits = [
      swap("a.py", "A = 1", "A = 2"),
      swap("lib/b.py", "B = 1", "B = 2"),
      swap("./a.py", "A = 2", "A = 3"),
    ];
    const reply = await report(server, "agent_booster_batch_edit", { edits });
    expect(reply).toMatchObject({ isError: false, success: true, total: 3, successful: 3, failed: 0 });
    expect(filesIn(repo.root)).toEqual({ "a.py": "A = 3\nZ = 9\n", "lib/b.py": "B = 2\n" });
  });

  test("writes nothing if any edit fails, is a dry run, or is one too many", async () => {
    const repo = project(FILES);
    await using server = await repo.serve();
    const sound = swap("a.py", "A = 1", "A = 2");
    const edits = [swap("lib/b.py", "Q = 7", "Q = 8"), sound, swap("none.py", "a", "b")];
    expect(await report(server, "batch_edit", { edits })).toMatchObject({
      isError: true,
      successful: 0,
      failed: 2,
      results: [{ fallback_required: true }, { held_back: true }, { code: "missing" }],
    });
    await server.call("batch_edit", { edits: [sound, swap("lib/b.py", "B = 1", "B = 2", { dry_run: true })] });
    expect((await server.call("batch_edit", { edits: Array(501).fill(sound) })).text).toContain("limit of 500");
    const code_edit = envelope(...Array.from({ length: 501 }, (_, n) => `*** Add File: ${n}.txt`));
    expect((await server.call("edit_file", { target_filepath: "0.txt", code_edit })).text).toContain("limit of 500");
    expect(filesIn(repo.root)).toEqual(FILES);
  });
});

test("parse_markdown applies the fences that name a file", async () => {
  const repo = project({ "my a.py": "A = 1\n" });
  await using server = await repo.serve();
  const fence = (info, text) => `Next:\n\n\`\`\`${info}\n${text}\`\`\`\n`;
  const markdown =
    fence('py filepath="my a.py" instruction=Raise it', block("A = 1", "A = 2")) +
    fence("sh", "pytest\n") +
    fence("py filepath=c.py create=true", "C = 1\n");
  expect((await server.call("parse_markdown", { markdown: markdown.slice(0, -5) })).isError).toBe(true);
  expect((await report(server, "parse_markdown", { markdown, dry_run: true })).results[1].diff).toContain("+C = 1");
  expect(filesIn(repo.root)).toEqual({ "my a.py": "A = 1\n" });
  expect((await report(server, "agent_booster_parse_markdown", { markdown })).successful).toBe(2);
  expect(filesIn(repo.root)).toEqual({ "my a.py": "A = 2\n", "c.py": "C = 1\n" });
});

test("a read-only server neither lists nor runs an edit tool", async () => {
  const repo = project(FILES);
  await using server = await repo.serve(["--read-only"]);
  expect((await server.client.listTools()).tools.filter(({ name }) => /edit|markdown/.test(name))).toEqual([]);
  await expect(server.call("agent_booster_edit_file", swap("a.py", "A = 1", "A = 2"))).rejects.toThrow("no tool");
  expect(filesIn(repo.root)).toEqual(FILES);
});
