import { expect, test } from "bun:test";
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { executable } from "./support/executable";
import { project } from "./support/project";
import { snapshot } from "./support/snapshot";

const SERVER = { command: "booster", args: ["serve"] };
const onPosix = test.skipIf(process.platform === "win32");

test("prints a config that can be piped into a file, and writes nothing", () => {
  const app = project({}, { git: false });
  const { code, stdout, stderr } = app.run(["init", "claude"]);
  expect(code).toBe(0);
  expect(JSON.parse(stdout)).toEqual({ mcpServers: { "agent-booster": { ...SERVER, type: "stdio" } } });
  expect(stderr).toContain("--write");
  expect(app.run(["init", "all"]).stdout.match(/^# /gm)).toHaveLength(8);
  expect(snapshot(app.root)).toEqual({});
});

test("writes each client's shape, once, and takes it all back", () => {
  const app = project({ "CLAUDE.md": "# Ours\n", ".vscode/settings.json": "{}" }, { git: false });
  const before = snapshot(app.outside);
  expect(app.run(["init", "all", "--write", "--hook"]).code).toBe(0);
  const json = (file) => JSON.parse(app.read(file));
  expect(json(".gemini/settings.json").mcpServers["agent-booster"]).toEqual(SERVER);
  expect(json(".cursor/mcp.json").mcpServers["agent-booster"].args).toEqual(["serve", "--root", `\${workspaceFolder}`]);
  expect(json(".vscode/mcp.json").servers["agent-booster"]).toEqual({ type: "stdio", ...SERVER });
  expect(json("opencode.json").mcp["agent-booster"]).toEqual({ type: "local", command: ["booster", "serve"] });
  expect(Bun.TOML.parse(app.read(".codex/config.toml")).mcp_servers["agent-booster"].command).toBe("booster");
  expect(app.read(".claude/settings.json")).toContain('"booster hook; exit 0"');
  for (const rules of ["CLAUDE.md", ".cursor/rules/booster.mdc", "GEMINI.md", ".github/copilot-instructions.md"]) {
    expect(app.read(rules).match(/booster:start/g)).toHaveLength(1);
  }
  expect(snapshot(app.home)).toEqual({});

  const again = JSON.parse(app.run(["init", "all", "--write", "--hook", "--json"]).stdout);
  expect(again.action).toBe("write");
  expect(again.files[0]).toEqual({ client: "claude", part: "server", path: ".mcp.json", changed: false });
  expect(again.files.filter(({ changed }) => changed)).toEqual([]);

  expect(app.run(["init", "all", "--remove"]).code).toBe(0);
  expect(snapshot(app.outside)).toEqual(before);
});

test("--global writes the user's files with the executable's path, from anywhere", () => {
  const app = project({}, { git: false });
  const env = { CODEX_HOME: join(app.home, "cödex home") };
  expect(app.run(["init", "all", "--write", "--global"], { cwd: app.home, env }).code).toBe(0);
  const codex = Bun.TOML.parse(readFileSync(join(env.CODEX_HOME, "config.toml"), "utf8"));
  expect(codex.mcp_servers["agent-booster"].command).toBe(executable());
  expect(readFileSync(join(app.home, ".claude/CLAUDE.md"), "utf8")).toContain("get_context");
  app.run(["init", "all", "--remove", "--global"], { cwd: app.home, env });
  expect(Object.values(snapshot(app.home)).filter((content) => content !== "folder")).toEqual([]);
});

test("Claude Desktop is told the project's folder", () => {
  const app = project({}, { name: "my café" });
  const { files } = JSON.parse(app.run(["init", "claude-desktop", "--write", "--json"]).stdout);
  const entry = JSON.parse(readFileSync(files[0].path, "utf8")).mcpServers["agent-booster"];
  expect(entry).toEqual({ command: executable(), args: ["serve", "--root", app.root] });
  expect(app.run(["init", "claude-desktop", "--write"], { cwd: app.home }).stderr).toContain("--root");
  expect(app.run(["init", "claude-desktop", "--remove"], { cwd: app.home }).stdout).toContain("Removed the server");
});

test("a shared rules file keeps its block until its last reader is removed", () => {
  const app = project({ "AGENTS.md": "Be kind.\n" });
  for (const client of ["claude", "codex"]) app.run(["init", client, "--write"]);
  expect(existsSync(app.path("CLAUDE.md"))).toBe(false);
  app.run(["init", "codex", "--remove"]);
  expect(app.read("AGENTS.md")).toContain("get_context");
  app.run(["init", "claude", "--remove"]);
  expect(app.read("AGENTS.md")).toBe("Be kind.\n");
});

test("the block goes where the client reads it, and hides no rules of the user's", () => {
  const app = project({ "CLAUDE.md": "Be kind.\n", "opencode.jsonc": "// mine\n{}\n" });
  app.run(["init", "opencode", "--write"]);
  expect(readdirSync(app.root).sort()).toEqual([".git", "CLAUDE.md", "opencode.jsonc"]);
  app.write({ "CLAUDE.md": "@AGENTS.md\n", "AGENTS.md": "Be kind.\n" });
  app.run(["init", "claude", "--write"]);
  expect(app.read("CLAUDE.md")).toBe("@AGENTS.md\n");
  expect(app.read("AGENTS.md")).toContain("get_context");
});

test("keeps the user's flags, and says what it replaced", () => {
  const config = (entry) => JSON.stringify({ mcpServers: { "agent-booster": entry } });
  const readOnly = config({ command: "booster", args: ["serve", "--read-only"] });
  const foreign = config({ command: "node", args: ["other.js"] });
  const app = project({ ".gemini/settings.json": readOnly, ".mcp.json": foreign });
  app.run(["init", "claude", "--remove"]);
  expect(app.read(".mcp.json")).toBe(foreign);
  expect(app.run(["init", "all", "--write"]).stdout).toContain("It used to run: node other.js");
  expect(app.read(".gemini/settings.json")).toBe(readOnly);
});

test.each([
  ["utf8-bom", (text) => Buffer.from(`\ufeff${text}`)],
  ["utf16le", (text) => Buffer.from(`\ufeff${text}`, "utf16le")],
  ["utf16be", (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16()],
  ["latin1", (text) => Buffer.from(text, "latin1")],
])("a config in %s stays so", (_, encode) => {
  const bytes = encode('// café\r\n{\r\n  "mcpServers": {\r\n    "a": {}\r\n  }\r\n}');
  const app = project({ ".mcp.json": bytes });
  expect(app.run(["init", "claude", "--write"]).code).toBe(0);
  expect(readFileSync(app.path(".mcp.json")).subarray(0, 40)).toEqual(bytes.subarray(0, 40));
  expect(app.run(["init", "claude", "--remove"]).stdout).toContain("Removed the server");
  expect(readFileSync(app.path(".mcp.json"))).toEqual(bytes);
});

test.each([
  [".gemini/settings.json", '{"a": ', "is not valid JSON"],
  [".gemini/settings.json", "[".repeat(200_000), "nested too deeply"],
  [".codex/config.toml", "model = \n", "is not valid TOML"],
  ["opencode.json", "\0".repeat(99), "binary"],
  ["opencode.json/inner", "", "is a folder"],
])("a fault in %s changes no file (%#)", (file, content, fault) => {
  const app = project({ [file]: content }, { git: false });
  const before = snapshot(app.root);
  const { code, stderr } = app.run(["init", "all", "--write"]);
  expect([code, snapshot(app.root)]).toEqual([2, before]);
  expect(stderr).toContain(fault);
});

onPosix("keeps modes and links, and never follows a link out of the project", () => {
  const app = project({ "shared/mcp.json": "{}\n", "../elsewhere.md": "Private.\n" });
  chmodSync(app.path("shared/mcp.json"), 0o600);
  symlinkSync("shared/mcp.json", app.path(".mcp.json"));
  app.run(["init", "claude", "--write"]);
  expect(lstatSync(app.path(".mcp.json")).isSymbolicLink()).toBe(true);
  expect(app.read("shared/mcp.json")).toContain("agent-booster");
  expect(statSync(app.path("shared/mcp.json")).mode & 0o777).toBe(0o600);

  symlinkSync("../elsewhere.md", app.path("GEMINI.md"));
  expect(app.run(["init", "gemini", "--write"]).stderr).toContain("GEMINI.md is a link that leaves");
  expect(app.read("../elsewhere.md")).toBe("Private.\n");
});

onPosix("a new config of the user's is private, and a read-only one is left alone", () => {
  const app = project({ ".mcp.json": "{}" });
  app.run(["init", "claude", "--write", "--global"]);
  expect(statSync(join(app.home, ".claude.json")).mode & 0o777).toBe(0o600);
  chmodSync(app.path(".mcp.json"), 0o444);
  expect(app.run(["init", "claude", "--write"]).stderr).toContain(".mcp.json is read-only");
  expect(existsSync(app.path("AGENTS.md"))).toBe(false);
});

test("warns when clients would not find booster, and only then", () => {
  const app = project();
  expect(app.run(["init", "claude", "--write"], { env: { PATH: app.home } }).stderr).toContain("not on PATH");
  const PATH = dirname(executable()) + delimiter + app.env.PATH;
  expect(app.run(["init", "claude", "--write"], { env: { PATH } }).stderr).toBe("");
});

test("a wrong call names the right one", () => {
  const app = project();
  expect(app.run(["init", "cluade"])).toMatchObject({ code: 2, stderr: expect.stringContaining('mean "claude"') });
  expect(app.run(["init", "codex", "--hook"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("Only Claude"),
  });
});
