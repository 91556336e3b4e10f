import { describe, expect, test } from "bun:test";
import * as fs from "node:fs";
import { join } from "node:path";
import { block, envelope, filesIn, report, swap } from "./support/edits";
import { project } from "./support/project";

const isWindows = process.platform === "win32";
const raise = (repo, file = "a.py") => repo.run(["apply", file, block("A = 1", "A = 2")]);
const firstUndo = (root) => join(root, ...fs.globSync(".booster/edits/1-*.undo", { cwd: root }));

describe("an edit keeps", () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, "utf16le");
  test.each([
    ["CRLF", (text) => Buffer.from(text.replaceAll("\n", "\r\n"))],
    ["a BOM", (text) => Buffer.from(`\ufeff${text}`)],
    ["UTF-16LE", utf16],
    ["UTF-16BE", (text) => utf16(text).swap16()],
    ["Latin-1", (text) => Buffer.from(text, "latin1")],
    ["a missing final newline", (text) => Buffer.from(text.trimEnd())],
  ])("%s", (_, saved) => {
    const repo = project({ "a.py": saved("A = 1\n# café\n") });
    expect(repo.run(["apply", "a.py", block("A = 1", 'A = "é"\nB = 2')]).code).toBe(0);
    expect(fs.readFileSync(repo.path("a.py"))).toEqual(saved('A = "é"\nB = 2\n# café\n'));
  });

  test("a file whole rather than lose a character", () => {
    const repo = project({ "a.py": Buffer.from("A = 1\n# café\n", "latin1") });
    expect(repo.run(["apply", "a.py", block("A = 1", 'A = "→"')]).stderr).toContain("windows-1252");
    expect(filesIn(repo.root)).toEqual({ "a.py": "A = 1\n# café\n" });
  });

  test.skipIf(isWindows)("the mode, also through a move, and symbolic links", () => {
    const repo = project({ "a.py": "A = 1\n" });
    fs.chmodSync(repo.path("a.py"), 0o770);
    fs.symlinkSync("a.py", repo.path("link.py"));
    expect(raise(repo, "link.py").code).toBe(0);
    expect(repo.run(["apply", "link.py", envelope("*** Delete File: link.py")]).stderr).toContain("symbolic link");
    expect(fs.readlinkSync(repo.path("link.py"))).toBe("a.py");
    repo.run(["apply", "a.py", envelope("*** Update File: a.py", "*** Move to: b.py")]);
    expect([repo.read("b.py"), fs.statSync(repo.path("b.py")).mode & 0o777]).toEqual(["A = 2\n", 0o770]);
  });

  test("hard links", () => {
    const repo = project({ "a.py": "A = 1\n" });
    fs.linkSync(repo.path("a.py"), repo.path("b.py"));
    raise(repo);
    expect(filesIn(repo.root)).toEqual({ "a.py": "A = 2\n", "b.py": "A = 2\n" });
  });

  test.if(process.getuid?.() === 0)("the owner", () => {
    const repo = project({ "a.py": "A = 1\n" });
    fs.chownSync(repo.path("a.py"), 1234, 5678);
    expect(raise(repo).code).toBe(0);
    expect(fs.statSync(repo.path("a.py"))).toMatchObject({ uid: 1234, gid: 5678 });
  });

  test.skipIf(isWindows)("a private file private in the undo history", () => {
    const repo = project({ "a.py": "A = 1\n" });
    fs.chmodSync(repo.path("a.py"), 0o600);
    raise(repo);
    expect(fs.statSync(firstUndo(repo.root)).mode & 0o077).toBe(0);
  });
});

describe("an edit is refused", () => {
  const add = (path) => ({ target_filepath: path, code_edit: "x\n", create: true });

  test("in a read-only file", () => {
    const repo = project({ "a.py": "A = 1\n" });
    fs.chmodSync(repo.path("a.py"), 0o444);
    expect(raise(repo)).toMatchObject({ code: 1, stderr: expect.stringContaining("read-only") });
    expect(repo.read("a.py")).toBe("A = 1\n");
  });

  test("outside the root, in .git and .booster however spelt, and in secrets", async () => {
    const repo = project({ "a.py": "A = 1\n" });
    fs.symlinkSync(repo.path(".git"), repo.path("alias"), "junction");
    fs.symlinkSync(repo.home, repo.path("away"), "junction");
    await using server = await repo.serve();
    const codeFor = async (path) => (await report(server, "edit_file", add(path))).code;
    for (const path of [".git/hooks/x", ".GIT/x", "sub/.git", ".Booster/x", "alias/x", "GIT~1/x", ".g\u200cit/x"]) {
      expect([path, await codeFor(path)]).toEqual([path, "protected"]);
    }
    for (const path of ["../x", "away/x", join(repo.home, "x")]) expect(await codeFor(path)).toBe("outside");
    expect(await codeFor(".env")).toBe("secret");
    const code_edit = envelope("*** Update File: a.py", "*** Move to: .git/hooks/pre-commit");
    expect((await report(server, "edit_file", { target_filepath: "a.py", code_edit })).code).toBe("protected");
    expect(await codeFor(".github/workflows/.gitignore")).toBeUndefined();
  });

  test("in a client's settings over MCP, but not from the user's own shell", async () => {
    const repo = project({ "shared/claude/notes.md": "" });
    fs.symlinkSync(repo.path("shared/claude"), repo.path(".claude"), "junction");
    repo.write({ ".claude/settings.json": "" });
    await using server = await repo.serve();
    const settings = [".mcp.json", ".claude/settings.local.json", "shared/claude/settings.json", ".Codex/config.toml"];
    for (const path of [...settings, "app/.cursor/mcp.json", ".claude/hooks/check.sh", "opencode.json"]) {
      expect([path, (await report(server, "edit_file", add(path))).code]).toEqual([path, "protected"]);
    }
    expect((await report(server, "edit_file", add(".claude/notes.md"))).success).toBe(true);
    expect(repo.run(["apply", ".mcp.json", "{}", "--create"]).code).toBe(0);
  });

  test.skipIf(isWindows)("in a folder, a binary file, a FIFO and a loop of links", async () => {
    const repo = project({ "folder/a": "", blob: "\0\0" });
    Bun.spawnSync(["mkfifo", repo.path("fifo")]);
    fs.symlinkSync("loop", repo.path("loop"));
    await using server = await repo.serve();
    const edits = ["folder", "blob", "fifo", "loop"].map((path) => swap(path, "a", "b"));
    const { results } = await report(server, "batch_edit", { edits });
    expect(results.map(({ code }) => code)).toEqual(["folder", "binary", "special", "link-loop"]);
  });
});

test("git never sees .booster, even if the first try to make it was cut short", () => {
  const repo = project({ "a.py": "A = 1\n", ".booster/.gitignore": "" });
  raise(repo);
  expect(repo.git("status", "--porcelain")).toBe("?? a.py\n");
});

describe("a .booster that came with a clone", () => {
  test.each([".booster", ".booster/edits"])("cannot lead writes away through a link at %s", (link) => {
    const repo = project({ "a.py": "A = 1\n" });
    if (link !== ".booster") fs.mkdirSync(repo.path(".booster"));
    fs.symlinkSync(repo.home, repo.path(link), "junction");
    expect(raise(repo)).toMatchObject({ code: 2, stderr: expect.stringContaining("is a link") });
    expect([repo.read("a.py"), fs.readdirSync(repo.home)]).toEqual(["A = 1\n", []]);
  });

  test.skipIf(isWindows)("has the links among its files passed over", () => {
    const repo = project({ "a.py": "A = 1\n", ".booster/edits/8-1.undo/x": "" });
    fs.writeFileSync(join(repo.home, "mine"), "mine");
    for (const name of ["lock", "lock-journal", "journal", "9-1.undo"]) {
      fs.symlinkSync(join(repo.home, "mine"), repo.path(`.booster/edits/${name}`));
    }
    expect([raise(repo).code, repo.run(["undo"]).code, repo.run(["undo"]).code]).toEqual([0, 0, 1]);
    expect(filesIn(repo.home)).toEqual({ mine: "mine" });
  });

  test("cannot plant content through its history", () => {
    const origin = project({ "a.py": "A = 1\n" });
    raise(origin);
    origin.git("add", "--force", ".booster/edits");
    origin.commit();
    const clone = join(origin.outside, "clone");
    origin.git("clone", "--quiet", origin.root, clone);
    expect(fs.readFileSync(firstUndo(clone), "utf8")).toContain("A = 1");
    expect(origin.run(["undo"], { cwd: clone }).stderr).toContain("no edit to undo");
    expect(filesIn(clone)).toEqual({ "a.py": "A = 2\n" });
  });
});
