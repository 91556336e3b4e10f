import { expect, test } from "bun:test";
import { pathToFileURL } from "node:url";
import { LockFile } from "../src/workspace/lock-file";
import { lineReader } from "./support/lines";
import { project } from "./support/project";

const FILES = { "a.py": "RATE = 1\n" };
const meta = (protocolVersion = "2026-07-28", clientCapabilities = {}) => ({
  "io.modelcontextprotocol/protocolVersion": protocolVersion,
  "io.modelcontextprotocol/clientCapabilities": clientCapabilities,
});
const READ = { name: "smart_read", arguments: { file: "a.py", lines: "1" } };
const edit = (to) => ({
  name: "edit_file",
  arguments: { target_filepath: "a.py", code_edit: `<<<<<<< SEARCH\nRATE\n=======\n${to}\n>>>>>>> REPLACE` },
});

/** A client of 2026-07-28, which has no handshake. */
function connect(app) {
  const server = app.spawn(["serve"]);
  const next = lineReader(server.stdout);
  const send = (...messages) =>
    server.stdin.write(messages.map((it) => `${JSON.stringify({ jsonrpc: "2.0", ...it })}\n`).join(""));
  let lastId = 100;
  return {
    send,
    async ask(method, params = {}) {
      const id = ++lastId;
      send({ id, method, params: { _meta: meta(), ...params } });
      for (;;) {
        const reply = JSON.parse(await next());
        if (reply.id === id) return reply.result ?? reply.error;
      }
    },
    async [Symbol.asyncDispose]() {
      server.stdin.end();
      await server.exited;
    },
  };
}

test("it is discovered, lists and calls without a handshake", async () => {
  await using client = connect(project(FILES));
  const complete = {
    resultType: "complete",
    _meta: { "io.modelcontextprotocol/serverInfo": { name: "agent-booster" } },
  };
  const uncached = { ...complete, ttlMs: 0, cacheScope: "private" };
  expect(await client.ask("tools/call", READ)).toMatchObject({
    ...complete,
    content: [{ text: expect.stringContaining("RATE") }],
  });
  expect(await client.ask("tools/list")).toMatchObject({ ...uncached, tools: expect.any(Array) });
  expect(await client.ask("server/discover")).toMatchObject({
    ...uncached,
    supportedVersions: expect.arrayContaining(["2026-07-28", "2025-11-25", "2024-11-05"]),
    capabilities: { tools: {} },
    instructions: expect.any(String),
  });
});

test("an unknown version, a missing field and an unknown tool are the protocol's errors", async () => {
  await using client = connect(project(FILES));
  expect(await client.ask("tools/list", { _meta: meta("2099-01-01") })).toMatchObject({
    code: -32022,
    data: { requested: "2099-01-01", supported: expect.arrayContaining(["2026-07-28"]) },
  });
  const invalid = (cause) => ({ code: -32602, message: expect.stringContaining(cause) });
  expect(await client.ask("tools/list", { _meta: meta(undefined, null) })).toEqual(invalid("clientCapabilities"));
  expect(await client.ask("tools/call", { name: "serch" })).toEqual(invalid("search_context"));
  expect(await client.ask("tools/call", { name: "serch", _meta: undefined })).toEqual(invalid("search_context"));
  expect(await client.ask("tools/call", { name: "smart_read" })).toMatchObject({ isError: true });
});

test("a client that has roots is asked for them, and the call runs once", async () => {
  const [app, other] = [project(FILES), project(FILES)];
  await using client = connect(app);
  const call = { ...edit("COST"), _meta: meta(undefined, { roots: {} }) };
  expect(await client.ask("tools/call", call)).toMatchObject({
    resultType: "input_required",
    inputRequests: { roots: { method: "roots/list" } },
  });
  await client.ask("tools/call", {
    ...call,
    inputResponses: { roots: { roots: [{ uri: pathToFileURL(other.root).href }] } },
  });
  expect([app.read("a.py"), other.read("a.py")]).toEqual(["RATE = 1\n", "COST = 1\n"]);
});

const cancel = (requestId) => ({ method: "notifications/cancelled", params: { requestId } });
const request = (id) => ({ id, method: "tools/call", params: { ...edit("CANCELLED"), _meta: meta() } });

test.each([0, 1, "one"])("an edit with the id %j that is cancelled at once is not written", async (id) => {
  const app = project(FILES);
  await using client = connect(app);
  client.send(request(id), cancel(id));
  await client.ask("tools/call", edit("COST"));
  expect(app.read("a.py")).toBe("COST = 1\n");
});

test("nor is one that is cancelled while it waits for another writer", async () => {
  const app = project(FILES);
  await using client = connect(app);
  await client.ask("tools/call", edit("RATE = OLD"));
  const lock = new LockFile(app.path(".booster/edits/lock"));
  expect(lock.tryToTake()).toBe(true);
  client.send(request(1));
  await client.ask("tools/call", READ);
  client.send(cancel(1));
  await client.ask("tools/call", READ);
  lock.close();
  await client.ask("tools/call", edit("COST"));
  expect(app.read("a.py")).toBe("COST = OLD = 1\n");
});
