import { expect, test } from "bun:test";
import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { project } from "./support/project";

const body = "    total = total * 2 + value\n".repeat(20);
const LARGE = Array.from({ length: 20 }, (_, n) => `def step_${n}(total, value):\n${body}\n`).join("");
const FILES = { "big.py": LARGE, "small.py": "def a():\n    pass\n", "notes.txt": LARGE, "../outside.py": LARGE };

function read(app, file, { input, event, env } = {}) {
  const tool_input = { file_path: app.path(file), ...input };
  const stdin = JSON.stringify({ session_id: "one", cwd: app.root, tool_name: "Read", tool_input, ...event });
  const { code, stdout, stderr } = app.run(["hook"], { stdin, env, cwd: app.home });
  expect([code, stderr]).toEqual([0, ""]);
  return stdout === "" ? "allowed" : JSON.parse(stdout).hookSpecificOutput;
}

test("meets a whole read with the outline, once a file and session, and is charged for it", () => {
  const app = project(FILES);
  const answer = read(app, "big.py");
  expect(answer).toMatchObject({ hookEventName: "PreToolUse", permissionDecision: "deny" });
  expect(answer.permissionDecisionReason).toContain("get_context");
  expect(answer.permissionDecisionReason).toContain("function step_1 (lines 23-43): def step_1(total, value)");
  expect(read(app, "big.py")).toBe("allowed");
  expect(read(app, "big.py", { event: { session_id: "two" } })).toEqual(answer);
  expect(read(app, "big.py", { event: { agent_id: "helper" } })).toEqual(answer);
  expect(JSON.parse(app.run(["gain", "--json"]).stdout).saved_tokens).toBeLessThan(0);
});

test("lets every other read through", () => {
  const app = project(FILES);
  for (const file of ["small.py", "notes.txt", "missing.py", "../outside.py", "."])
    expect(read(app, file)).toBe("allowed");
  for (const input of [{ offset: 0 }, { limit: 50 }]) expect(read(app, "big.py", { input })).toBe("allowed");
  expect(read(app, "big.py", { event: { tool_name: "Edit" } })).toBe("allowed");
  expect(read(app, "big.py", { event: { cursor_version: "3.0" } })).toBe("allowed");
});

test("a failure of its own lets the read through", () => {
  const app = project(FILES);
  expect(read(app, "big.py", { env: { BOOSTER_HOME: app.path("small.py") } })).toBe("allowed");
  expect(read(app, "big.py", { event: { cwd: app.path("gone") } })).toBe("allowed");
  for (const stdin of ["", "{", "null", "\0"])
    expect(app.run(["hook"], { stdin })).toEqual({ code: 0, stdout: "", stderr: "" });
});

test("forgets sessions after a week", () => {
  const app = project(FILES);
  const sessions = join(app.env.BOOSTER_HOME, "hook");
  read(app, "big.py");
  const [old] = readdirSync(sessions);
  utimesSync(join(sessions, old), 0, 0);
  read(app, "big.py", { event: { session_id: "two" } });
  expect(readdirSync(sessions)).not.toContain(old);
});
