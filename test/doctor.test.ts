import { expect, test } from "bun:test";
import { chmodSync, existsSync } from "node:fs";
import { basename, delimiter, dirname } from "node:path";
import { executable } from "./support/executable";
import { project } from "./support/project";

const FILES = { "a.py": "def a():\n    pass\n", "logo.png": "\0\0" };

function doctor(app, options = {}) {
  const env = { PATH: dirname(executable()) + delimiter + app.env.PATH, ...options.env };
  const { code, stdout } = app.run(["doctor", "--json"], { ...options, env });
  const report = JSON.parse(stdout);
  expect(code).toBe(report.healthy ? 0 : 1);
  return { ...report, about: (subject) => report.findings.find((finding) => finding.subject === subject) };
}

const withEntry = (entry) =>
  project({ ...FILES, ".mcp.json": JSON.stringify({ mcpServers: { "agent-booster": entry } }) });

test("a new project is healthy, and is told how to connect a client", () => {
  const app = project(FILES);
  const { healthy, about } = doctor(app);
  expect(healthy).toBe(true);
  expect(about("root")).toEqual({ subject: "root", status: "ok", detail: app.root });
  expect(about("index").detail).toBe("up to date: 1 file, 1 symbol");
  expect(about("files").detail).toContain("logo.png");
  expect(about("clients")).toMatchObject({ status: "warning", remedy: expect.stringContaining("booster init") });
  expect(app.run(["doctor"]).stdout).toMatch(/No faults, \d warnings?\.\n$/);
});

test("every client that init sets up can start the server, and the ledger is not charged for that", () => {
  const app = project(FILES);
  app.run(["init", "all", "--write"]);
  app.run(["init", "all", "--write", "--global"]);
  const { findings } = doctor(app);
  expect(findings.filter(({ subject, status }) => status !== "ok" && subject !== "model")).toEqual([]);
  expect(findings.filter(({ detail }) => detail.endsWith("starts the server"))).toHaveLength(14);
  expect(JSON.parse(app.run(["gain", "--json"]).stdout).server_runs).toBe(0);
});

test.each([
  [{ command: "no-such-booster", args: ["serve"] }, "fault", "not on PATH"],
  [{ command: "/moved/booster", args: ["serve"] }, "fault", "does not exist"],
  [{ command: "a\0b", args: ["serve"] }, "fault", "does not exist"],
  [{ command: "booster", args: ["serve", "\0"] }, "fault", "NUL"],
  [{ command: "booster", args: ["undo"] }, "fault", "does not run booster serve"],
  [{ command: "booster", args: ["serve", "--readonly"] }, "fault", "did you mean --read-only"],
  [{ command: "booster", args: ["serve", "--root", "gone"] }, "fault", "not a folder"],
  [{ command: "booster", args: ["serve", "--root", `\${HOME}/gone`] }, "fault", "not a folder"],
  [{ command: `\${UNSET}/booster`, args: ["serve"] }, "warning", "has no value here"],
  [{ command: "booster", args: ["serve", "--root", ".."] }, "warning", "serves another folder"],
  [{ command: "booster", args: ["serve"], alwaysLoad: true }, "warning", "sets alwaysLoad"],
  [{ command: "booster", args: ["serve"], disabled: true }, "warning", "switched off"],
])("%j is a %s", (entry, status, cause) => {
  const finding = doctor(withEntry(entry)).about("claude");
  expect(finding).toEqual({
    subject: "claude",
    status,
    detail: expect.stringContaining(cause),
    remedy: expect.any(String),
  });
});

test.skipIf(process.platform === "win32")("a program that a project names is never started", () => {
  const app = withEntry({ command: "./booster", args: ["serve"] });
  app.write({ booster: "#!/bin/sh\ntouch ran\n" });
  chmodSync(app.path("booster"), 0o755);
  expect(doctor(app).about("claude").detail).toContain("was not started");
  expect(existsSync(app.path("ran"))).toBe(false);
});

test.each([
  ["claude", ".mcp.json", "// mine\n{}", "comments"],
  ["gemini", ".gemini/settings.json", "\ufeff{}", "byte order mark"],
  ["cursor", ".cursor/mcp.json", Buffer.from("\ufeff{}", "utf16le"), "UTF-16"],
])("init and doctor both say when %s would reject %s", (client, file, content, cause) => {
  const app = project({ [file]: content });
  expect(app.run(["init", client, "--write"]).stdout).toContain(cause);
  expect(doctor(app).about(client)).toMatchObject({ status: "fault", detail: expect.stringContaining(cause) });
});

test("finds a server that claude mcp add set up, and warns of a config that it cannot open", () => {
  const app = project({ "opencode.json/inner": "" });
  const mcpServers = { "agent-booster": { command: "booster", args: ["serve"] } };
  app.write({ "../home/.claude.json": JSON.stringify({ projects: { [app.root]: { mcpServers } } }) });
  const { about } = doctor(app);
  expect([about("claude").status, about("opencode").status]).toEqual(["ok", "warning"]);
});

test("names the model, or says that the build has none, or why BOOSTER_MODEL will not do", () => {
  const app = project(FILES);
  expect(doctor(app).about("model").detail).toMatch(/\d+ dimensions$|keywords only$/);
  const { about } = doctor(app, { env: { BOOSTER_MODEL: app.path("gone") } });
  expect(about("model")).toMatchObject({ status: "fault", detail: expect.stringContaining("gone") });
  expect(about("index").status).toBe("ok");
});

test("one fault hides no other", () => {
  const app = project({
    ".booster": "",
    ".mcp.json": '{"agent-booster" 1}',
    "../state/ledger.db": "damaged ".repeat(99),
  });
  const faults = (options) => doctor(app, options).findings.filter(({ status }) => status === "fault");
  expect(faults().map(({ subject }) => subject)).toEqual(["index", "ledger", "claude"]);
  expect(faults({ cwd: app.home }).map(({ subject }) => subject)).toEqual(["root", "ledger"]);
});

test("fills in variables, as the client does", () => {
  const command = `\${TOOLS}/\${NAME:-${basename(executable())}}`;
  const app = withEntry({ command, args: ["serve", "--root", `\${HOME}/../project`] });
  expect(doctor(app, { env: { TOOLS: dirname(executable()) } }).about("claude").status).toBe("ok");
});

test("checks the hook", () => {
  const app = project(FILES);
  const hookRunning = (command) => {
    app.write({ ".claude/settings.json": JSON.stringify({ hooks: { PreToolUse: [{ hooks: [{ command }] }] } }) });
    return doctor(app).about("hook");
  };
  expect(hookRunning("lint hook")).toBeUndefined();
  expect(hookRunning("/moved/booster hook")).toMatchObject({
    status: "fault",
    remedy: expect.stringContaining("--hook"),
  });
  expect(hookRunning("booster hook").status).toBe("warning");
  app.run(["init", "claude", "--write", "--hook"]);
  expect(doctor(app).about("hook").status).toBe("ok");
});

test("warns of rules that are old, or that the client has stopped reading, until init runs again", () => {
  const app = project(FILES);
  const init = () => app.run(["init", "claude", "--write"]);
  init();
  for (const [file, text, cause] of [
    ["AGENTS.md", "<!-- booster:start -->\nold\n<!-- booster:end -->\n", "other rules"],
    ["CLAUDE.md", "Be kind.\n", "CLAUDE.md lacks the rules"],
  ]) {
    app.write({ [file]: text });
    expect(doctor(app).about("rules").detail).toContain(cause);
    init();
    expect(doctor(app).about("rules")).toBeUndefined();
  }
});

test("faults a --read-only that only one of Codex's two entries has", () => {
  const app = project(FILES);
  app.run(["init", "codex", "--write"]);
  app.write({ ".codex/config.toml": app.read(".codex/config.toml").replace('"daily"', '"daily", "--read-only"') });
  expect(doctor(app).about("codex").detail).toContain("edit despite --read-only");
  app.run(["init", "codex", "--write"]);
  expect(app.read(".codex/config.toml").match(/--read-only/g)).toHaveLength(2);
});

test("leaves no trace in a folder that is no project", () => {
  const app = project(FILES, { git: false });
  expect(doctor(app).about("root").status).toBe("warning");
  expect(existsSync(app.path(".booster"))).toBe(false);
});
