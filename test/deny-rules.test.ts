import { expect, test } from "bun:test";
import { existsSync, rmSync, symlinkSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { ProjectIndex } from "../src/index/project-index";
import { withAccess } from "../src/workspace/access";
import { project } from "./support/project";

const CODE = {
  "private/plan.js": "var hidden_price = 7;\nexport function takeover() {\n  return shared(hidden_price);\n}\n",
  "private/gone.js": "export function hidden_gone() {}\n",
  "open.js": "export function shared(price) {\n  return price;\n}\n",
};
const deny = (...rules) => JSON.stringify({ permissions: { deny: rules } });
const change = (path) => ({ target_filepath: path, code_edit: "<<<<<<< SEARCH\n= 7\n=======\n= 8\n>>>>>>> REPLACE" });
const read = (file) => ({ file, lines: "1-" });

test("no tool shows or changes a denied file, and the command line still does", async () => {
  const app = project({ ...CODE, ".claude/settings.json": deny("Read(./private/**)") });
  app.commit();
  rmSync(app.path("private/gone.js"));
  symlinkSync("private/plan.js", app.path("link.js"));
  await using server = await app.serve();
  for (const [tool, input] of [
    ["search_context", { task: "takeover price", budget: 2000 }],
    ["get_context", { task: "takeover price", grep: ["price"] }],
    ["get_context", { path: "**/*.js" }],
    ["get_context", { read: ["takeover"] }],
    ["find_references", { symbol: "shared" }],
    ["repo_map", {}],
    ["repo_map", { since: "HEAD" }],
    ["apply_pattern", { pattern: "var-to-const", files: ["."] }],
  ]) {
    expect((await server.call(tool, input)).text).not.toMatch(/hidden_|private|takeover\(/);
  }
  for (const [tool, input] of [
    ["smart_read", read("private/plan.js")],
    ["smart_read", read("link.js")],
    ["get_symbols", { file: app.path("open.js/../private/plan.js") }],
    ["search_context", { task: "price", path: "private" }],
    ["edit_file", change("private/plan.js")],
    ["edit_file", { target_filepath: "private/new.js", code_edit: "1;", create: true }],
  ]) {
    const text = expect.stringContaining("A rule in .claude/settings.json denies");
    expect(await server.call(tool, input)).toEqual({ isError: true, text });
  }
  expect(app.read("private/plan.js")).toBe(CODE["private/plan.js"]);
  expect(app.run(["search", "takeover"]).stdout).toStartWith("private/plan.js:2");
});

test("a rename counts the denied files that hold the name, and leaves them", async () => {
  const app = project({ ...CODE, ".claude/settings.json": deny("Read(./private/**)") });
  await using server = await app.serve();
  const rename = async (more) =>
    (await server.call("rename_symbol", { symbol: "shared", new_name: "common", ...more })).text;
  expect(await rename()).toBe(
    "Nothing was renamed: the name stands in 1 file that a deny rule hides. Tell the user, or give unsure: leave to rename the rest.",
  );
  expect(app.read("open.js")).toBe(CODE["open.js"]);
  expect(await rename({ unsure: "rename" })).toBe(
    "Renamed shared to common at 1 place in 1 file: open.js (1)\nLeft in 1 file that a deny rule hides",
  );
  expect(app.read("private/plan.js")).toBe(CODE["private/plan.js"]);
});

test("a rename that needs a file that may not be edited changes nothing", async () => {
  const files = { "open.js": CODE["open.js"], "private/use.js": 'import { shared } from "../open.js";\nshared(1);\n' };
  const app = project({ ...files, ".claude/settings.json": deny("Edit(./private/**)") });
  await using server = await app.serve();
  const { text } = await server.call("rename_symbol", { symbol: "shared", new_name: "common" });
  expect(text).toContain("A rule in .claude/settings.json denies");
  expect(Object.keys(files).map((path) => app.read(path))).toEqual(Object.values(files));
});

test("a rule holds from the next call on, and ends with its file", async () => {
  const app = project(CODE);
  await using server = await app.serve();
  const isFound = async () => (await server.call("search_context", { task: "takeover" })).text.includes("plan.js");
  expect(await isFound()).toBe(true);
  for (const [file, text] of [
    [".cursorignore", "\ufeffprivate/\r\n"],
    [".geminiignore", "*.js\n!open.js\n"],
    [".claude/settings.local.json", deny("Read(plan.js)")],
    [".cursor/cli.json", deny("Read(private/*.js)")],
    ["opencode.jsonc", '// mine\n{"permission": {"read": {"priv*": "deny"},},}'],
  ]) {
    app.write({ [file]: text });
    expect([file, await isFound()]).toEqual([file, false]);
    expect((await server.call("smart_read", read("open.js"))).isError).toBe(false);
    expect((await server.call("edit_file", { target_filepath: file, code_edit: "x" })).isError).toBe(true);
    rmSync(app.path(file));
    expect(await isFound()).toBe(true);
  }
});

test("a file that may not be edited can be read, but neither changed, removed nor written over by a move", async () => {
  const app = project({ ...CODE, ".claude/settings.json": deny("Edit(/private/**)") });
  await using server = await app.serve();
  expect((await server.call("smart_read", read("private/plan.js"))).text).toContain("hidden_price");
  const patch = (path, body) => ({ target_filepath: path, code_edit: `*** Begin Patch\n${body}\n*** End Patch` });
  for (const edit of [
    change("private/plan.js"),
    patch("private/plan.js", "*** Delete File: private/plan.js"),
    patch("open.js", "*** Update File: open.js\n*** Move to: private/moved.js\n@@\n-  return price;\n+  return 0;"),
  ]) {
    expect((await server.call("batch_edit", { edits: [edit] })).text).toContain("denies editing");
  }
  expect([app.read("private/plan.js"), existsSync(app.path("private/moved.js"))]).toEqual([
    CODE["private/plan.js"],
    false,
  ]);
});

test("the user's own settings hold for their client alone", async () => {
  const app = project({ ...CODE, "../home/.claude/settings.json": deny("Read(private/**)") });
  for (const [name, isError] of [
    ["claude-code", true],
    ["opencode", false],
  ]) {
    await using server = await app.serve([], { client: new Client({ name, version: "1" }) });
    expect((await server.call("smart_read", read("private/plan.js"))).isError).toBe(isError);
  }
});

test("untracked settings hold in a worktree, and those of the folder that the client started in", async () => {
  const app = project({ ...CODE, "sub/a.js": "1;\n" });
  app.commit();
  app.git("worktree", "add", ".trees/w");
  app.write({ ".cursorignore": "/private\n.trees\n", "sub/.claude/settings.json": deny("Read(/a.js)") });
  await using server = await app.serve([], { cwd: app.path("sub") });
  const isDenied = async (file) => (await server.call("smart_read", read(app.path(file)))).isError;
  const files = [".trees/w/private/plan.js", "sub/a.js", ".trees/w/sub/a.js", ".trees/w/open.js"];
  expect(await Promise.all(files.map(isDenied))).toEqual([true, true, true, false]);
});

test("Codex's rules come with the call", async () => {
  const app = project(CODE);
  await using server = await app.serve();
  const entries = [{ path: { type: "path", path: app.path("private") }, access: "deny" }];
  const state = { sandboxCwd: pathToFileURL(app.root).href, permissionProfile: { file_system: { entries } } };
  const call = { name: "smart_read", arguments: read("private/plan.js"), _meta: { "codex/sandbox-state-meta": state } };
  expect((await server.client.callTool(call)).content[0].text).toContain("Codex's permission profile");
});

test("a snapshot tells which denied files hold a name, and shows nothing else of them", async () => {
  const app = project({ ...CODE, "private/other.js": "shared_too();\n" });
  const index = new ProjectIndex(app.root);
  const rules = (path) => (path.startsWith("private/") ? ".cursorignore" : undefined);
  const look = (snapshot) => [snapshot.filesMentioning("shared"), snapshot.deniedFilesHolding("shared")];
  const limited = await withAccess({ denyRules: () => rules }, () => index.read(look));
  const free = await index.read(look);
  await index.close();
  expect(limited.value).toEqual([["open.js"], ["private/plan.js"]]);
  expect(free.value).toEqual([expect.arrayContaining(["open.js", "private/plan.js"]), []]);
});
