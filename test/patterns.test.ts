import { describe, expect, test } from "bun:test";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { project } from "./support/project";

const [OLD, NEW] = ["var a = 1;\n", "const a = 1;\n"];
const PARTLY = "f(a);\nvar a = 1;\nvar b = 2;\n";
const VAR_TO_CONST = ["apply", "--pattern", "var-to-const"];

describe("apply --pattern", () => {
  test("takes files, folders and globs as one edit, by the ignore rules", () => {
    const changed = ["one.js", "src/deep/a.ts", "test/[id].jsx", "test/b.jsx"];
    const left = ["two.js", "src/built/a.js", "src/a.py", "test/c.js"];
    const app = project({
      ...Object.fromEntries([...changed, ...left].map((path) => [path, OLD])),
      ".gitignore": "built\n",
    });
    const args = [...VAR_TO_CONST, "--file", "one.js", "--file", "src", "--file", "test/*.jsx"];
    expect(app.run(args)).toMatchObject({ code: 0, stdout: expect.stringContaining("changed 4 sites in 4 files") });
    expect([...changed, ...left].map(app.read)).toEqual([...changed.map(() => NEW), ...left.map(() => OLD)]);
    expect(app.run(args)).toMatchObject({ code: 0, stdout: "var-to-const changed nothing.\n" });
    expect(app.run(["undo"]).code).toBe(0);
    expect(changed.map(app.read)).toEqual(changed.map(() => OLD));
  });

  test("takes what a shell made of a glob, from a subfolder", () => {
    const app = project({ "src/a.js": OLD, "src/b.js": OLD, "src/c.js": OLD, "src/d.js": OLD, "src/e.ts": OLD });
    const run = (...files) => app.run([...VAR_TO_CONST, "--file", ...files], { cwd: app.path("src") }).stdout;
    expect(run("a.js", "b.js", "c.js", "d.js")).toContain("4 files");
    expect(run("*.ts")).toContain("src/e.ts");
  });

  test("prints only a diff on a dry run", () => {
    const app = project({ "a.js": OLD });
    const done = app.run([...VAR_TO_CONST, "--file", "a.js", "--dry-run"]);
    expect(done.stdout).toBe(`--- a/a.js\n+++ b/a.js\n@@ -1,1 +1,1 @@\n-${OLD}+${NEW}`);
    expect(done.stderr).toContain("would change 1 site");
    expect(app.read("a.js")).toBe(OLD);
  });

  test("lists skipped sites as JSON", () => {
    const done = project({ "a.js": PARTLY }).run([...VAR_TO_CONST, "--file", "a.js", "--json"]);
    const skipped = [{ line: 2, reason: "`a` may be used before it is declared, on line 1" }];
    expect(done.code).toBe(0);
    expect(JSON.parse(done.stdout)).toEqual({
      success: true,
      pattern: "var-to-const",
      changed: 1,
      skipped: 1,
      files: [{ filepath: "a.js", changed: 1, skipped }],
    });
  });

  test("keeps each file's encoding and line ends", () => {
    const forms = (text) => ({
      "bom.js": Buffer.from(`\ufeff${text}`),
      "wide é.JS": Buffer.from(`\ufeff${text}`, "utf16le"),
      "latin.js": Buffer.from(text, "latin1"),
    });
    const app = project(forms("// café\r\nvar a = 1,\r\n  b;"));
    expect(app.run([...VAR_TO_CONST, "--file", "."]).code).toBe(0);
    for (const [path, bytes] of Object.entries(forms("// café\r\nconst a = 1;\r\nlet b;"))) {
      expect(readFileSync(app.path(path))).toEqual(bytes);
    }
  });

  test("reports a broken or generated file and does the rest", () => {
    const app = project({ "a.js": OLD, "b.js": "var = ;\n", "c.js": `// @generated\n${OLD}` });
    const { code, stdout } = app.run([...VAR_TO_CONST, "--file", "."]);
    expect([code, app.read("a.js")]).toEqual([0, NEW]);
    expect(stdout).toMatch(/b\.js: It does not parse[^\n]*\nc\.js: It is generated/);
    expect(app.run([...VAR_TO_CONST, "--file", "b.js"]).code).toBe(1);
  });

  test("does the rest of a folder that holds a read-only file or a video", () => {
    const app = project({ "a.js": OLD, "b.js": OLD, "clip.ts": Buffer.from([0x47, 0x40, 0, 0, 1]) });
    chmodSync(app.path("b.js"), 0o444);
    const { code, stdout } = app.run([...VAR_TO_CONST, "--file", "."]);
    expect([code, app.read("a.js"), app.read("b.js")]).toEqual([0, NEW, OLD]);
    expect(stdout).toMatch(/b\.js is read-only.*clip\.ts is binary/s);
    expect(app.run(["apply", "--task", "convert var to const everywhere"]).code).toBe(1);
  });

  test("sees an import cycle through other files", () => {
    const cached = (from) => `import "${from}";\nvar cache;\nexport function get() { return cache; }\n`;
    const app = project({ "a.ts": cached("./lib"), "lib/index.ts": 'import "../a.js";\n', "b.ts": cached("./a") });
    app.run([...VAR_TO_CONST, "--file", "."]);
    expect(app.read("a.ts")).toContain("var cache");
    expect(app.read("b.ts")).toContain("let cache");
  });

  test("writes a JavaScript file's typed version to --output only", () => {
    const app = project({ "a.js": "function f(n = 1) {}\n" });
    const args = ["apply", "--pattern", "add-types", "--file", "a.js"];
    expect(app.run(args)).toMatchObject({ code: 1, stderr: expect.stringContaining("--output") });
    expect(app.run([...args, "--output", "b.js"]).code).toBe(2);
    expect(app.run([...args, "--output", "a.ts"])).toMatchObject({ code: 0, stdout: expect.stringContaining("a.ts") });
    expect(["a.js", "a.ts"].map(app.read)).toEqual(["function f(n = 1) {}\n", "function f(n: number = 1) {}\n"]);
    expect(app.run([...args, "--output", "a.ts"]).stdout).not.toContain("replaced");
    app.write({ "a.ts": "mine\n" });
    expect(app.run([...args, "--output", "a.ts"]).stdout).toContain("replaced what a.ts held");
  });

  test.each([
    [[...VAR_TO_CONST], "No file"],
    [[...VAR_TO_CONST, "--file", "a.js", "--file", "missing.js"], "does not exist"],
    [[...VAR_TO_CONST, "--file", "../outside.js"], "outside"],
    [[...VAR_TO_CONST, "--file", "a.js", "--create"], "--create"],
    [[...VAR_TO_CONST, "--file", ".", "--output", "out.js"], "one file"],
    [["apply", "--pattern", "vars", "--file", "a.js"], "must be one of"],
    [["apply", "--file", "a.js"], "neither a pattern nor a task"],
  ])("%j is a wrong call", (args, cause) => {
    const app = project({ "a.js": OLD, "b.js": OLD });
    expect(app.run(args)).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
    expect([app.read("a.js"), existsSync(app.path("out.js"))]).toEqual([OLD, false]);
  });
});

describe("apply --task", () => {
  test("finds a file by its name alone", () => {
    const app = project({ "src/utils.js": OLD, "src/myutils.js": OLD });
    expect(app.run(["apply", "--task", "convert var to const in utils.js"]).code).toBe(0);
    expect(["src/utils.js", "src/myutils.js"].map(app.read)).toEqual([NEW, OLD]);
  });

  test.each([
    "convert var to const in a/x.js and add retries",
    "convert var to const in x.js",
    "convert var to const in y.js",
    "convert var to const",
  ])("%p needs a model", (task) => {
    const app = project({ "a/x.js": OLD, "b/x.js": OLD });
    expect(app.run(["apply", "--task", task])).toMatchObject({
      code: 1,
      stderr: expect.stringContaining("needs a model"),
    });
    expect(["a/x.js", "b/x.js"].map(app.read)).toEqual([OLD, OLD]);
  });

  test("does what it can and leaves the rest to a model", () => {
    const app = project({ "a.js": PARTLY });
    const done = app.run(["apply", "--task", "var to const", "--file", "a.js"]);
    expect(done).toMatchObject({ code: 1, stderr: expect.stringMatching(/needs a model\.\na\.js:2 `a`/) });
    expect(app.read("a.js")).toBe(PARTLY.replace("var b", "const b"));
  });
});

test("apply_pattern rewrites, refuses, and keeps to the reply limit", async () => {
  const app = project({ "a.js": OLD, "many.js": "if (x) var a;\n".repeat(900) });
  await using server = await app.serve();
  expect(await server.call("apply_pattern", { task: "improve error handling" })).toMatchObject({ isError: true });
  const preview = await server.call("apply_pattern", { pattern: "var-to-const", files: ["a.js"], dry_run: true });
  expect([preview.text.includes(`+${NEW}`), app.read("a.js")]).toEqual([true, OLD]);
  expect(await server.call("apply_pattern", { task: "convert var to const in a.js" })).toEqual({
    text: "var-to-const changed 1 site in a.js.",
    isError: false,
  });
  const { text } = await server.call("apply_pattern", { pattern: "var-to-const", files: ["many.js"] });
  expect(text.length).toBeLessThan(30_000);
  expect(text).toMatch(/and \d+ more lines/);
});
