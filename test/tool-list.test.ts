import { expect, test } from "bun:test";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { TOOLS } from "../src/tools/catalog";
import { project } from "./support/project";

const DAILY = TOOLS.filter(({ daily }) => daily).map(({ name }) => name);
const named = (name) => ({ client: new Client({ name, version: "1" }) });
const names = (tools) => tools.map(({ name }) => name);
const loaded = (tools) => names(tools.filter((tool) => tool._meta["anthropic/alwaysLoad"]));

async function listed(flags, client = "test") {
  await using server = await project().serve(flags, named(client));
  return (await server.client.listTools()).tools;
}

test("Claude Code is told to load the daily tools and defer the rest; others are spared the mark", async () => {
  expect(DAILY).toContain("edit_file");
  expect(loaded(await listed([], "claude-code"))).toEqual(DAILY);
  expect((await listed([])).filter((tool) => tool._meta)).toEqual([]);
});

test("no tool claims the network, and none that edits claims to be harmless", async () => {
  const annotations = (await listed([])).map((tool) => tool.annotations);
  expect(annotations).toEqual(
    TOOLS.map((tool) => ({ readOnlyHint: tool.readOnly || undefined, openWorldHint: false })),
  );
});

test("--tools chooses the tools, and those named are loaded", async () => {
  const tools = await listed(["--tools", "daily, repo_map", "--tools", "get_symbols"], "claude-code");
  expect(names(tools).sort()).toEqual([...DAILY, "repo_map", "get_symbols"].sort());
  expect(loaded(tools)).toEqual(names(tools));
  expect(names(await listed(["--tools", "edit_file,repo_map", "--read-only"]))).toEqual(["repo_map"]);
});

test.each([
  [["--tools", "edit"], "Choose from daily, "],
  [["--tools", ""], "Choose from daily, "],
  [["--tools", "edit_file", "--read-only"], "leaves none"],
])("serve %j says what is wrong", (flags, cause) => {
  expect(project().run(["serve", ...flags])).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
});

test("in VS Code a reply keeps within 8,192 bytes, and says how to get the rest", async () => {
  const code = Array.from({ length: 900 }, (_, n) => `var 合計${n} = "在庫を数える";\n`).join("");
  await using server = await project({ "a.js": code }).serve([], named("Visual Studio Code - Insiders"));
  for (const [tool, input, rest] of [
    ["smart_read", { file: "a.js", lines: "1-" }, "ask for lines"],
    ["get_symbols", { file: "a.js" }, "with offset"],
    ["apply_pattern", { pattern: "var-to-const", files: ["a.js"], dry_run: true }, ""],
    ["edit_file", { target_filepath: "b.js", code_edit: code, create: true, dry_run: true }, ""],
  ]) {
    const { text } = await server.call(tool, input);
    expect(Buffer.byteLength(text)).toBeLessThanOrEqual(8192);
    expect(text).toContain(rest);
    expect(text).not.toContain("more characters were cut");
  }
});
