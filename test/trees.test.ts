import { expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { project } from "./support/project";

const BEFORE = "var rate = 1;\n";
const AFTER = "var rate = 2;\n";
const edit = (path) => ({ target_filepath: path, code_edit: "<<<<<<< SEARCH\n1\n=======\n2\n>>>>>>> REPLACE" });

function repository() {
  const app = project({ "a.js": BEFORE, "sub/b.js": BEFORE });
  app.commit();
  return app;
}

/** A client whose roots are the folders that the list holds at each moment. It announces no change. */
function withRoots(folders) {
  const client = new Client({ name: "test", version: "1" }, { capabilities: { roots: { listChanged: true } } });
  client.setRequestHandler(ListRootsRequestSchema, () => ({
    roots: folders.map((it) => ({ uri: pathToFileURL(it).href })),
  }));
  return { client };
}

test("with one tree, no reply speaks of trees", async () => {
  const app = repository();
  await using server = await app.serve([], withRoots([app.path("sub")]));
  expect((await server.call("edit_file", edit("a.js"))).text).not.toContain(app.root);
  expect((await server.call("search_context", { task: "absent" })).text).not.toContain(app.root);
  expect(app.read("a.js")).toBe(AFTER);
});

test.each([[[]], [["--root", "."]]])("serve %j follows the client into a worktree and out again", async (flags) => {
  const app = repository();
  const roots = [app.root];
  await using server = await app.serve(flags, withRoots(roots));
  await server.call("search_context", { task: "rate" });
  app.git("worktree", "add", ".trees/w");
  app.write({ ".trees/w/c.js": "function onlyHere() {}\n" });
  roots[0] = app.path(".trees/w");
  expect((await server.call("search_context", { task: "onlyHere" })).text).toStartWith("c.js:1");
  expect((await server.call("edit_file", edit("a.js"))).isError).toBe(false);
  expect([app.read("a.js"), app.read(".trees/w/a.js")]).toEqual([BEFORE, AFTER]);
  roots[0] = app.root;
  app.git("worktree", "remove", "--force", ".trees/w");
  expect((await server.call("edit_file", edit("a.js"))).isError).toBe(false);
  expect(app.read("a.js")).toBe(AFTER);
});

test("a rename that could be for two trees is told how to choose one", async () => {
  const app = project({ "a.js": "export function shared() {}\n" });
  app.git("add", ".");
  app.git("commit", "--allow-empty", "-m", "Start");
  await using server = await app.serve();
  app.git("worktree", "add", "../w");
  const rename = (symbol) => server.call("rename_symbol", { symbol, new_name: "common" });
  expect((await rename("shared")).text).toContain('symbol: "/path/to/file:name"');
  await rename(`${app.path("../w/a.js")}:shared`);
  expect(["a.js", "../w/a.js"].map((file) => app.read(file).includes("common"))).toEqual([false, true]);
});

test("once a worktree is added, reads name their tree and edits need an absolute path", async () => {
  const app = repository();
  await using server = await app.serve();
  app.git("worktree", "add", "../w");
  const other = app.path("../w");
  expect((await server.call("smart_read", { file: "a.js", lines: "1" })).text).toContain(
    `This is ${app.root}, not ${other}.`,
  );
  for (const [tool, input] of [
    ["edit_file", edit("a.js")],
    ["edit_file", { target_filepath: "new.js", code_edit: AFTER, create: true }],
    ["apply_pattern", { pattern: "var-to-const", files: ["sub"] }],
  ]) {
    expect((await server.call(tool, input)).text).toContain(`could be in ${app.root} or ${other}`);
  }
  expect(app.git("status", "--short")).toBe("");
  await server.call("edit_file", edit(app.path("../w/a.js")));
  await server.call("apply_pattern", { pattern: "var-to-const", files: [app.path("sub")] });
  expect([app.read("a.js"), app.read("../w/a.js")]).toEqual([BEFORE, AFTER]);
  expect((await server.call("edit_file", edit(app.path("a.js")))).text).not.toContain("This is");
  expect(app.read("a.js")).toBe(AFTER);
});

test("beside an older worktree an edit names its tree, until the agent has been there", async () => {
  const app = repository();
  app.git("worktree", "add", "../w");
  await using server = await app.serve();
  expect((await server.call("smart_read", { file: "a.js", lines: "1" })).text).not.toContain(app.root);
  const report = JSON.parse((await server.call("edit_file", edit("a.js"))).text);
  expect(report).toMatchObject({ success: true, tree: expect.stringContaining(`This is ${app.root},`) });
  await server.call("smart_read", { file: app.path("../w/sub/b.js"), lines: "1" });
  expect((await server.call("edit_file", edit("sub/b.js"))).isError).toBe(true);
});

test("a root below the top of its checkout has its place in each worktree", async () => {
  const app = repository();
  app.git("worktree", "add", "../w");
  await using server = await app.serve(["--root", "sub"], withRoots([app.path("../w")]));
  await server.call("edit_file", edit("b.js"));
  expect([app.read("sub/b.js"), app.read("../w/sub/b.js")]).toEqual([BEFORE, AFTER]);
});

test("every root of the client's is served while it is open, unless --root is given", async () => {
  const [app, library] = [repository(), project({ "lib.js": `${BEFORE}function elsewhere() {}\n` })];
  const roots = [library.root, app.root, app.path("missing")];
  await using server = await app.serve([], withRoots(roots));
  expect((await server.call("search_context", { task: "elsewhere" })).text).toContain(`not ${library.root}`);
  expect((await server.call("search_context", { task: "elsewhere", path: library.root })).text).toStartWith("lib.js:2");
  await server.call("edit_file", edit(library.path("lib.js")));
  await server.call("edit_file", edit("a.js"));
  expect([library.read("lib.js"), app.read("a.js")]).toEqual([expect.stringContaining(AFTER), AFTER]);

  const outside = { isError: true, text: expect.stringContaining("outside the project") };
  await using pinned = await app.serve(["--root", "."], withRoots(roots));
  expect(await pinned.call("get_symbols", { file: library.path("lib.js") })).toEqual(outside);
  roots.shift();
  expect(await server.call("get_symbols", { file: library.path("lib.js") })).toEqual(outside);
  roots.splice(0, 2, library.root);
  expect((await server.call("get_symbols", { file: "lib.js" })).text).toContain("elsewhere");
});

test("a checkout inside one of the client's folders keeps its own rules and its own undo history", async () => {
  const app = repository();
  const other = project({ "a.js": BEFORE, "b.js": BEFORE, ".cursorignore": "b.js\n" });
  await using server = await app.serve([], withRoots([app.root, other.outside]));
  expect((await server.call("edit_file", edit(other.path("b.js")))).text).toContain(".cursorignore");
  await server.call("edit_file", edit(other.path("a.js")));
  expect((await server.call("edit_file", edit("a.js"))).text).toContain("could be in");
  expect([other.read("a.js"), readdirSync(other.outside).sort()]).toEqual([AFTER, ["home", "project"]]);
  expect(other.run(["undo"]).code).toBe(0);
  expect(other.read("a.js")).toBe(BEFORE);
});

test("a folder that is no project is searched, and left as it was", async () => {
  const folder = project({ "a.js": "function lonely() {}\n" }, { git: false });
  await using server = await folder.serve();
  expect((await server.call("search_context", { task: "lonely" })).text).toStartWith("a.js:1");
  folder.write({ "a.js": "\nfunction lonely() {}\n" });
  expect((await server.call("search_context", { task: "lonely" })).text).toStartWith("a.js:2");
  expect(readdirSync(folder.root)).toEqual(["a.js"]);
});
