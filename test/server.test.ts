import { expect, test } from "bun:test";
import { copyFileSync } from "node:fs";
import { basename, join } from "node:path";
import { pathToFileURL } from "node:url";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { executable } from "./support/executable";
import { lineReader } from "./support/lines";
import { project } from "./support/project";
import { scratchFolder } from "./support/scratch";
import { manyFiles, SHOP } from "./support/shop";

const READING = [
  "find_references",
  "get_context",
  "get_symbols",
  "repo_map",
  "route_model",
  "search_context",
  "smart_read",
];
const WRITING = ["apply_pattern", "batch_edit", "edit_file", "parse_markdown", "rename_symbol"];

test("the executable alone, with nothing on PATH, serves the official client", async () => {
  const command = join(scratchFolder(), basename(executable()));
  copyFileSync(executable(), command);
  const repo = project({
    ...SHOP,
    ...manyFiles(100),
    "bunfig.toml": 'preload = ["./missing.js"]\n',
    ".env": "BOOSTER_MODEL=missing\n",
  });
  await using server = await repo.serve([], { command, env: { PATH: "" } });
  expect(server.client.getServerVersion().name).toBe("agent-booster");
  expect((await server.call("search_context", { task: "verify token" })).text).toStartWith(
    "shop/auth.py:6 function verify_token",
  );
  expect((await server.call("get_symbols", { file: "shop/cart.py" })).text).toContain("method Cart.total (lines 5-6)");
  expect((await server.call("smart_read", { file: "pkg0/m0.py", task: "step_0_7" })).text).toContain(
    "def step_0_7(value):\n    return value * 7",
  );
});

test("the tool list keeps to its budget, and marks the tools that only read", async () => {
  await using server = await project().serve();
  const { tools } = await server.client.listTools();
  expect(JSON.stringify(tools).length).toBeLessThanOrEqual(8000);
  const names = (readOnly) =>
    tools
      .filter((tool) => (tool.annotations?.readOnlyHint === true) === readOnly)
      .map(({ name }) => name)
      .sort();
  expect([names(true), names(false)]).toEqual([READING, WRITING]);
});

test.each([
  ["search_context", {}, "`task` is missing"],
  ["search_context", { task: "x", limt: 3 }, "did you mean `limit`"],
  ["search_context", { task: "x", limit: "many" }, "`limit` must be"],
  ["search_context", { task: "x", path: "../" }, "outside the project"],
])("%s %j is an error that names its cause", async (name, args, cause) => {
  await using server = await project(SHOP).serve();
  expect(await server.call(name, args)).toEqual({ isError: true, text: expect.stringContaining(cause) });
});

test("slips that have one meaning are taken as meant", async () => {
  await using server = await project(SHOP).serve();
  const file = "shop/clock.py";
  const right = await server.call("smart_read", { file, lines: "4", budget: 100 });
  expect(right.isError).toBe(false);
  expect(await server.call("smart_read", { file, lines: 4, budget: "100", symbol: "", task: null })).toEqual(right);
  const edit = { target_filepath: file, code_edit: "def now():\n    return 0", base: "" };
  expect(
    JSON.parse((await server.call("batch_edit", { edits: [edit], dry_run: "true" })).text).results[0].dry_run,
  ).toBe(true);
});

test("started in the home folder, it asks the client for its roots, or else for --root", async () => {
  const repo = project(SHOP);
  const client = new Client({ name: "test", version: "1" }, { capabilities: { roots: {} } });
  client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: [{ uri: pathToFileURL(repo.root).href }] }));
  await using told = await repo.serve([], { cwd: repo.home, client });
  expect((await told.call("search_context", { task: "now" })).text).toStartWith("shop/clock.py:4");
  await using untold = await repo.serve([], { cwd: repo.home });
  expect(await untold.call("search_context", { task: "now" })).toEqual({
    isError: true,
    text: expect.stringContaining("--root"),
  });
});

test("malformed and cancelled requests spoil no later one, and the last is answered before it ends", async () => {
  const server = project({ ...SHOP, ...manyFiles(50) }).spawn(["serve"]);
  const request = (id, method, params) => JSON.stringify({ jsonrpc: "2.0", id, method, params });
  const search = { name: "search_context", arguments: { task: "now" } };
  const lines = [
    request(1, "initialize", {
      protocolVersion: "2025-06-18",
      capabilities: {},
      clientInfo: { name: "test", version: "1" },
    }),
    "{ not json",
    "[]",
    '{"jsonrpc":"2.0","id":2}',
    request(3, "prompts/list"),
    request(4, "tools/call", { name: 7 }),
    request(5, "tools/call", search),
    request(undefined, "notifications/cancelled", { requestId: 5 }),
    `${request(6, "tools/call", search)}\r`,
  ];
  server.stdin.write(`${lines.join("\n")}\n`);
  const next = lineReader(server.stdout);
  const replies = new Map();
  while (!replies.has(6)) {
    const reply = JSON.parse(await next());
    replies.set(reply.id, reply);
  }
  server.stdin.write(`${request(7, "tools/call", search)}\n`);
  server.stdin.end();
  expect([replies.get(3).error.code, replies.get(4).error !== undefined, replies.has(5)]).toEqual([
    -32601,
    true,
    false,
  ]);
  expect(replies.get(6).result.content[0].text).toStartWith("shop/clock.py:4");
  expect(JSON.parse(await next()).result).toEqual(replies.get(6).result);
  expect(await server.exited).toBe(0);
});
