import { expect, test } from "bun:test";
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { TOOLS } from "../src/tools/catalog";
import { executable } from "./support/executable";
import { project } from "./support/project";
import { snapshot } from "./support/snapshot";

const EVERYTHING = ["--write", "--lean", "--approve", "--hook"];
const DAILY = TOOLS.filter(({ daily }) => daily).map(({ name }) => name);

const json = (app, file) => JSON.parse(app.read(file));
const toml = (app) => Bun.TOML.parse(app.read(".codex/config.toml"));
const frontMatter = (app, file) => Bun.YAML.parse(app.read(file).split("---\n")[1]);
const withEntry = (entry) => project({ ".mcp.json": JSON.stringify({ mcpServers: { "agent-booster": entry } }) });

async function toolsServed(app, [, ...flags]) {
  await using server = await app.serve(flags);
  return (await server.client.listTools()).tools.map(({ name }) => name);
}

test.each([
  {},
  {
    "CLAUDE.md": "Be kind.\r\n",
    ".claude/settings.json": '{\n\t"permissions": {\n\t\t"allow": ["Bash(ls)"]\n\t}\n}',
    ".codex/config.toml": 'model = "m"\n\n[agents]\nmax_threads = 2\n',
    ".github/mcp.json": "{}",
    "opencode.jsonc": "// mine\n{}\n",
  },
])("every choice is written once, and taken back byte for byte (%#)", (files) => {
  const app = project(files, { git: false });
  const before = snapshot(app.outside);
  expect(app.run(["init", "all", ...EVERYTHING]).code).toBe(0);
  const written = snapshot(app.outside);
  for (const flags of [EVERYTHING, ["--write"]]) app.run(["init", "all", ...flags]);
  expect(snapshot(app.outside)).toEqual(written);
  expect(app.run(["init", "all", "--remove"]).code).toBe(0);
  expect(snapshot(app.outside)).toEqual(before);
});

test("Codex gets the daily tools at once, and the rest from a second entry with the user's own fields", async () => {
  const own = '[mcp_servers.agent-booster]\ncommand = "booster"\nargs = ["serve"]\nenv = { A = "1" }\n';
  const app = project({ ".codex/config.toml": own });
  app.run(["init", "codex", "--write"]);
  const { "agent-booster": daily, "agent-booster-rest": rest } = toml(app).mcp_servers;
  expect([daily.omit_tools_from, rest.omit_tools_from, rest.env]).toEqual([["deferred"], undefined, { A: "1" }]);
  expect(await toolsServed(app, daily.args)).toEqual(DAILY);
  expect([...DAILY, ...(await toolsServed(app, rest.args))].sort()).toEqual(TOOLS.map(({ name }) => name).sort());

  app.write({ ".codex/config.toml": own.replace('"serve"', '"serve", "--tools", "repo_map"') });
  app.run(["init", "codex", "--write"]);
  expect(Object.keys(toml(app).mcp_servers)).toEqual(["agent-booster"]);
});

test("--lean makes an agent of tools that exist, and says what the user gives up", async () => {
  const app = project();
  expect(app.run(["init", "all", "--write", "--lean"]).stdout.match(/You give up/g)).toHaveLength(7);
  const served = await toolsServed(app, json(app, ".gemini/settings.json").mcpServers["agent-booster"].args);
  expect(served).toEqual(expect.arrayContaining([...DAILY, "find_references"]));
  expect(served).not.toContain("route_model");
  const { name, tools } = frontMatter(app, ".claude/agents/booster.md");
  expect(tools).toEqual(["Bash", "Read", "Write", ...served.map((tool) => `mcp__agent-booster__${tool}`)]);
  expect(json(app, ".claude/settings.json")).toEqual({ agent: name });
  expect(app.read(`.codex/${toml(app).model_instructions_file}`)).toContain("Take care.");
});

test("--lean keeps the tools that the user added to the agent", () => {
  const app = project();
  app.run(["init", "claude", "--write", "--lean"]);
  const edited = app.read(".claude/agents/booster.md").replace('"Bash"', '"Bash", "WebFetch"');
  app.write({ ".claude/agents/booster.md": edited.replace("Take care.", "An older wording.") });
  app.run(["init", "claude", "--write", "--lean"]);
  expect(app.read(".claude/agents/booster.md")).toBe(edited);
});

test("--remove says that an agent's file with the user's notes stays", () => {
  const [app, file] = [project(), ".claude/agents/booster.md"];
  app.run(["init", "claude", "--write", "--lean"]);
  app.write({ [file]: `${app.read(file)}\nMy notes.\n` });
  expect(app.run(["init", "claude", "--remove"]).stdout).toContain(`${file}. The file stays`);
  expect(app.read(file)).toEndWith("My notes.\n");
});

test.each([
  ["claude", ".claude/settings.json", '{"agent": "mine"}', 'already sets agent to "mine"'],
  ["claude", ".claude/agents/booster.md", "Mine.\n", "is a file of your own"],
  ["codex", ".codex/config.toml", 'model_instructions_file = "mine.md"\n', "already sets model_instructions_file"],
])("--lean never replaces what %s has in %s", (client, file, content, cause) => {
  const app = project({ [file]: content }, { git: false });
  const before = snapshot(app.root);
  expect(app.run(["init", client, "--write", "--lean"]).stderr).toContain(cause);
  app.run(["init", client, "--remove"]);
  expect(snapshot(app.root)).toEqual(before);
});

test("tools are approved only with --approve", () => {
  const app = project();
  const approvals = () => [
    existsSync(app.path(".claude/settings.json")) ? json(app, ".claude/settings.json").permissions.allow : undefined,
    ...Object.values(toml(app).mcp_servers).map((entry) => entry.default_tools_approval_mode),
    json(app, ".gemini/settings.json").mcpServers["agent-booster"].trust,
  ];
  app.run(["init", "all", "--write"]);
  expect(approvals()).toEqual([undefined, undefined, undefined, undefined]);
  expect(app.run(["init", "all", "--write", "--approve"]).stdout).toContain("--allow-tool=agent-booster");
  expect(approvals()).toEqual([["mcp__agent-booster"], "approve", "approve", true]);
});

test.each(["CLAUDE.local.md", "../CLAUDE.md"])(
  "with %s, Claude Code's rules avoid the AGENTS.md that it skips",
  (file) => {
    const app = project({ "AGENTS.md": "Be kind.\n", [file]: "Mine.\n" });
    app.run(["init", "claude", "--write"]);
    expect([app.read("AGENTS.md"), app.read(file)]).toEqual(["Be kind.\n", "Mine.\n"]);
    expect(app.read(".claude/rules/booster.md")).toContain("get_context");
  },
);

test("no new AGENTS.md hides CLAUDE.md from opencode", () => {
  const app = project({ "CLAUDE.md": "Be kind.\n" });
  app.run(["init", "all", "--write"]);
  expect(existsSync(app.path("AGENTS.md"))).toBe(false);
  expect(toml(app).project_doc_fallback_filenames).toEqual(["CLAUDE.md"]);
  expect(frontMatter(app, ".cursor/rules/booster.mdc")).toEqual({ alwaysApply: true });
});

test.each([
  { command: "env", args: ["A=1", "booster", "serve", "--read-only"] },
  { command: "sh", args: ["-c", "booster serve --read-only"] },
  { command: "booster serve --read-only" },
])("--read-only outlives %j", (entry) => {
  const app = withEntry(entry);
  app.run(["init", "claude", "--write"]);
  expect(json(app, ".mcp.json").mcpServers["agent-booster"].args).toEqual(["serve", "--read-only"]);
});

test("an entry of the first release loses the field that made Claude Code load every tool", () => {
  const app = withEntry({ command: "booster", args: ["serve"], alwaysLoad: true });
  app.run(["init", "copilot", "--remove"]);
  app.run(["init", "claude", "--write"]);
  expect(json(app, ".mcp.json").mcpServers["agent-booster"]).toEqual({
    command: "booster",
    args: ["serve"],
    type: "stdio",
  });
});

test("an entry that connects to an address is left alone", () => {
  const app = withEntry({ type: "http", url: "https://example.invalid/mcp" });
  expect(app.run(["init", "claude", "--write"]).stderr).toContain("connects to an address");
  expect(app.read(".mcp.json")).not.toContain("command");
});

test("Claude Code and Copilot CLI share an entry, which goes with the last of them", () => {
  const app = project();
  for (const client of ["claude", "copilot"]) app.run(["init", client, "--write"]);
  app.run(["init", "claude", "--remove"]);
  expect(json(app, ".mcp.json").mcpServers["agent-booster"]).toEqual({
    command: "booster",
    args: ["serve"],
    deferTools: "never",
  });
  app.run(["init", "copilot", "--remove"]);
  expect(readdirSync(app.root)).toEqual([".git"]);
});

test("no new .mcp.json hides Copilot CLI's .github/mcp.json unannounced", () => {
  const app = project({ ".github/mcp.json": "{}" });
  app.run(["init", "copilot", "--write"]);
  expect(app.read(".github/mcp.json")).toContain("agent-booster");
  expect(existsSync(app.path(".mcp.json"))).toBe(false);
  expect(app.run(["init", "claude", "--write"]).stdout).toContain("in place of .github/mcp.json");
});

test("under another name, the executable keeps one hook, clears its older ones, and leaves the user's folder", () => {
  const app = project();
  const renamed = join(app.outside, basename(executable()).replace("booster", "bst"));
  copyFileSync(executable(), renamed);
  const old = { matcher: "Read", hooks: [{ type: "command", command: `${renamed.replaceAll("\\", "/")} hook` }] };
  app.write({ "../home/.claude/settings.json": `${JSON.stringify({ hooks: { PreToolUse: [old, old] } }, null, 2)}\n` });
  const init = (...flags) =>
    Bun.spawnSync([renamed, "init", "claude", "--global", ...flags], { cwd: app.root, env: app.env });
  for (const _ of [1, 2]) init("--write", "--hook");
  expect(json(app, "../home/.claude/settings.json").hooks.PreToolUse).toHaveLength(1);
  init("--remove");
  expect(snapshot(app.home)).toEqual({ ".claude": "folder" });
});

test.skipIf(process.platform === "win32")("the hook exits 0 where booster is missing", () => {
  const app = project();
  app.run(["init", "claude", "--write", "--hook"]);
  const { command } = json(app, ".claude/settings.json").hooks.PreToolUse[0].hooks[0];
  expect(Bun.spawnSync(["/bin/sh", "-c", command], { env: { PATH: app.home } }).exitCode).toBe(0);
});

test("Claude Desktop from an MSIX package gets its config in the package's folder", () => {
  const app = project();
  const folder = join(app.home, "Local/Packages/Claude_a1b2");
  mkdirSync(folder, { recursive: true });
  app.run(["init", "claude-desktop", "--write"], { env: { LOCALAPPDATA: dirname(dirname(folder)) } });
  expect(readFileSync(join(folder, "LocalCache/Roaming/Claude/claude_desktop_config.json"), "utf8")).toContain("serve");
});

test("with no client named, init lists those that are installed, and writes nothing", () => {
  const app = project({ "../home/.codex/config.toml": "", "../home/.claude.json": "{}" });
  const bare = (options) => app.run(["init"], { env: { PATH: app.home }, ...options }).stdout;
  app.run(["init", "claude", "--write"]);
  expect(bare()).toContain("  Claude Code  already set up\n  Codex        booster init codex --write\n");
  expect(bare({ cwd: app.home })).toContain("booster init claude --write --global");
  expect(app.run(["init", "--write"]).stderr).toContain("CLIENT is missing");
  expect(existsSync(app.path(".codex"))).toBe(false);
  expect(project().run(["init"], { env: { PATH: app.home } }).stdout).toContain("No client was found");
});
