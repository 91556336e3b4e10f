import { describe, expect, test } from "bun:test";
import { existsSync, mkdirSync, renameSync, symlinkSync } from "node:fs";
import { project } from "./support/project";
import { manyFiles, SHOP } from "./support/shop";

const WANTED = "def wanted(): pass\n";
const account = (repo) => JSON.parse(repo.run(["index", "--json"]).stdout);
const found = (repo, options) =>
  JSON.parse(repo.run(["search", "wanted", "--json", "--limit", "50"], options).stdout)
    .hits.map(({ path }) => path)
    .sort();

test("gives totals, then what changed and what was skipped", () => {
  const repo = project({
    "a.py": WANTED,
    "b.txt": "words\n",
    "logo.png": "x",
    "blob.py": "\0\x01\x02",
    ".env": "KEY=1",
    "big.js": "x\n".repeat(1_100_000),
  });
  expect(repo.run(["index"])).toEqual({
    code: 0,
    stderr: "",
    stdout: `Indexed 2 files, 1 symbol.
2 added, 0 changed, 0 removed.
Skipped 1 (secrets): .env
Skipped 1 (over 2 MB): big.js
Skipped 2 (binary): blob.py, logo.png
`,
  });
  expect(repo.git("status", "--porcelain")).not.toContain(".booster");
  expect(account(repo)).toEqual({
    files: 2,
    symbols: 1,
    added: 0,
    changed: 0,
    removed: 0,
    parsed: 0,
    skipped: expect.arrayContaining([{ path: "big.js", reason: "too-large" }]),
    unparsed: [],
  });
});

test("a large project is parsed whole by the workers, and a move or a branch switch parses nothing again", () => {
  const repo = project(manyFiles(300));
  repo.commit();
  expect(account(repo)).toMatchObject({ files: 300, symbols: 12_000, parsed: 300, unparsed: [] });
  repo.git("switch", "-c", "other");
  renameSync(repo.path("pkg0"), repo.path("moved"));
  repo.write({ "pkg1/m1.py": WANTED });
  repo.commit();
  expect(account(repo)).toMatchObject({ added: 43, changed: 1, removed: 43, parsed: 1 });
  repo.git("switch", "main");
  expect(account(repo)).toMatchObject({ files: 300, symbols: 12_000, changed: 1, parsed: 0 });
});

describe("the files that count", () => {
  test("follow all of git's rules and .boosterignore", () => {
    const names = [
      "kept.py",
      "a.gen.py",
      "forced.gen.py",
      "out/forced.py",
      "out/b.py",
      "local.py",
      "global.py",
      "own.py",
      "node_modules/x.py",
    ];
    const repo = project({
      ...Object.fromEntries(names.map((name) => [name, WANTED])),
      ".gitignore": "*.gen.py\nout/\n",
      ".git/info/exclude": "local.py\n",
      ".boosterignore": "own.py\n",
      "../home/ignore": "global.py\n",
      "../home/.gitconfig": "[core]\nexcludesFile = ~/ignore\n",
    });
    repo.git("add", "-f", "forced.gen.py", "out/forced.py", "own.py");
    expect(found(repo)).toEqual(["forced.gen.py", "kept.py", "out/forced.py"]);
  });

  test("follow .gitignore without git, saved in any way", () => {
    const repo = project(
      { "a.py": WANTED, "b.py": WANTED, "c.py": WANTED, ".gitignore": "\ufeffb.py\r\nc.py\r\n" },
      { git: false },
    );
    expect(found(repo, { env: { PATH: "" } })).toEqual(["a.py"]);
  });

  test("include submodules, by their own rules, but not worktrees", () => {
    const library = project({ "lib.py": WANTED, ".gitignore": "made.py\n" });
    library.commit();
    const repo = project({ "a.py": WANTED });
    repo.git("-c", "protocol.file.allow=always", "submodule", "add", library.root, "sub");
    repo.commit();
    repo.git("worktree", "add", "trees/one");
    repo.write({ "sub/made.py": WANTED, "trees/one/b.py": WANTED });
    expect(found(repo)).toEqual(["a.py", "sub/lib.py"]);
    expect(repo.run(["search", "wanted", "--path", repo.path("trees/one")]).stdout).toContain("b.py:1");
  });

  test("may be saved in any encoding, under any name", () => {
    const source = "# café\r\ndef wanted(): pass";
    const files = {
      "bom.py": `\ufeff${source}`,
      "utf16.py": Buffer.from(`\ufeff${source}`, "utf16le"),
      "latin.py": Buffer.from(source, "latin1"),
      "mac.py": source.replace("\n", "").concat("\r"),
      "LOUD.PY": source,
      "é 模块/it's.py": source,
    };
    const repo = project(files, { name: "my prójèct" });
    const hits = JSON.parse(repo.run(["search", "wanted café", "--json"]).stdout).hits;
    expect(hits.map(({ path, line, signature }) => [path, line, signature]).sort()).toEqual(
      Object.keys(files)
        .sort()
        .map((path) => [path, 2, "def wanted()"]),
    );
  });

  test.if(process.platform !== "win32")("are never links, loops or FIFOs", () => {
    const repo = project({ "a.py": WANTED, "../outside.py": WANTED });
    symlinkSync(".", repo.path("loop"));
    symlinkSync("../outside.py", repo.path("link.py"));
    Bun.spawnSync(["mkfifo", repo.path("pipe.py"), repo.path(".gitignore")]);
    expect(found(repo)).toEqual(["a.py"]);
    expect(account(repo).skipped.map(({ reason }) => reason)).toEqual(["special", "link", "link", "special"]);
  });
});

describe("the root", () => {
  test("is found from a subfolder, or given", () => {
    const repo = project(SHOP);
    expect(repo.run(["search", "now"], { cwd: repo.path("shop/shipping") }).stdout).toStartWith("shop/clock.py:4");
    expect(repo.run(["--root", repo.root, "search", "now"], { cwd: repo.home }).stdout).toStartWith("shop/clock.py:4");
  });

  test("is never the home folder", () => {
    const repo = project();
    repo.write({ "../home/notes/a.py": WANTED });
    mkdirSync(`${repo.home}/.git`);
    expect(repo.run(["index"], { cwd: repo.home })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("--root"),
    });
    expect(found(repo, { cwd: `${repo.home}/notes` })).toEqual(["a.py"]);
    expect(existsSync(`${repo.home}/.booster`)).toBe(false);
  });
});
