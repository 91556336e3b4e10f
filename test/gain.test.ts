import { expect, test } from "bun:test";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { estimateTokens } from "../src/text/tokens";
import { project } from "./support/project";

const step = (n) => `def step_${n}(value):\n    total = value + ${n}\n    return total * ${n}\n\n\n`;
const CODE = Array.from({ length: 300 }, (_, n) => step(n)).join("");
const READ = { file: "steps.py", symbol: "step_7" };

const linesOf = (start, end) =>
  estimateTokens(
    CODE.split("\n")
      .slice(start - 1, end)
      .join("\n"),
  );
const CALL = estimateTokens('{"file_path":"steps.py"}');
/** A grep for the function on `start`, and a read from there to `end`. */
function lookUp(start, end) {
  const read = CODE.split("\n")
    .map((line, index) => `${index + 1}\t${line}`)
    .slice(start - 1, end);
  return estimateTokens('{"pattern":"name","path":"steps.py"}') + CALL + estimateTokens([read[0], ...read].join("\n"));
}
const gain = (app, ...flags) => JSON.parse(app.run(["gain", "--json", ...flags]).stdout);

async function serverRun(app, calls, options) {
  await using server = await app.serve([], options);
  await server.client.listTools();
  const replies = [];
  for (const [tool, input] of calls) replies.push(await server.call(tool, input));
  return replies;
}

test("a symbol is credited with a grep and a ranged read, once a server run, and everything is charged", async () => {
  const app = project({ "steps.py": CODE });
  const calls = [
    ["smart_read", { ...READ, symbol: "step_8" }],
    ["smart_read", READ],
    ["smart_read", { file: "missing.py", task: "x" }],
  ];
  const replies = await serverRun(app, calls);
  const summary = gain(app);
  expect(summary).toMatchObject({
    calls: 3,
    server_runs: 1,
    baseline_tokens: lookUp(41, 85) + lookUp(36, 40),
    project: app.root,
  });
  const list = summary.tools.find(({ tool }) => tool === "tool list");
  expect(list.saved_tokens).toBeLessThan(-500);
  const texts = [...replies.map(({ text }) => text), ...calls.map(([, input]) => JSON.stringify(input))];
  expect(summary.spent_tokens).toBe(texts.reduce((sum, text) => sum + estimateTokens(text), list.spent_tokens));
  expect(summary.saved_tokens).toBe(summary.baseline_tokens - summary.spent_tokens);

  await serverRun(app, [["smart_read", READ]]);
  expect(gain(app).baseline_tokens).toBe(summary.baseline_tokens + lookUp(36, 80));
});

test("a dry run earns nothing, an edit little, and the total may be negative", async () => {
  const app = project({ "steps.py": CODE });
  const code_edit = "<<<<<<< SEARCH\n    return total * 299\n=======\n    return 0\n>>>>>>> REPLACE";
  const edit = { target_filepath: "steps.py", code_edit };
  await serverRun(app, [["edit_file", { ...edit, dry_run: true }]]);
  expect(gain(app).baseline_tokens).toBe(0);
  await serverRun(app, [["edit_file", edit]]);
  expect(gain(app).baseline_tokens).toBe(
    estimateTokens("    return total * 299") + estimateTokens("    return 0") + CALL,
  );
  expect(app.run(["gain"]).stdout).toContain("tokens more than without booster");
});

test("a range earns its own lines, and reading them again after an edit earns nothing", async () => {
  const app = project({ "steps.py": CODE });
  const range = ["smart_read", { file: "steps.py", lines: "1-3" }];
  const code_edit = "<<<<<<< SEARCH\n    return total * 299\n=======\n    return 0\n>>>>>>> REPLACE";
  await serverRun(app, [range, ["edit_file", { target_filepath: "steps.py", code_edit }], range]);
  expect(gain(app).tools.find(({ tool }) => tool === "smart_read").baseline_tokens).toBe(linesOf(1, 3) + CALL);
});

test("Claude Code is counted in its model's tokens, and pays for a deferred tool when it first calls it", async () => {
  const app = project({ "steps.py": CODE });
  const range = ["smart_read", { file: "steps.py", lines: "1-100" }];
  await serverRun(app, [range, range, range], { client: new Client({ name: "claude-code", version: "1" }) });
  const { baseline_tokens, history } = gain(app, "--history");
  expect(baseline_tokens / (linesOf(1, 100) + CALL)).toBeCloseTo(1.23, 2);
  const [third, second, first] = history.map(({ saved_tokens }) => saved_tokens);
  expect(second).toBe(third);
  expect(first - baseline_tokens).toBeLessThan(second - 50);
});

test("the report has totals, tools, days, files, history and the method", async () => {
  const app = project({ "steps.py": CODE });
  expect(app.run(["gain"])).toMatchObject({ code: 0, stdout: expect.stringContaining("No calls are recorded") });
  expect(existsSync(app.env.BOOSTER_HOME)).toBe(false);
  await serverRun(app, [["smart_read", READ]]);
  const { stdout } = app.run(["gain", "--history", "--model", "opus"]);
  for (const part of ["opus prices", "smart_read", "Top files", "Latest calls", "Method:"]) {
    expect(stdout).toContain(part);
  }
  expect(stdout).not.toContain("\x1b");
  const totals = {
    calls: 1,
    baseline_tokens: expect.any(Number),
    spent_tokens: expect.any(Number),
    saved_tokens: expect.any(Number),
  };
  const call = { project: app.root, path: "steps.py", saved_tokens: expect.any(Number) };
  expect(gain(app, "--history")).toEqual({
    ...totals,
    project: app.root,
    since: null,
    server_runs: 1,
    model: "sonnet",
    saved_dollars: expect.any(Number),
    old_method: { calls: 0, baseline_tokens: 0, spent_tokens: 0, saved_tokens: 0 },
    tools: [
      { ...totals, tool: "smart_read" },
      { ...totals, tool: "tool list", calls: 0 },
    ],
    days: [{ ...totals, day: expect.stringMatching(/^\d{4}-\d\d-\d\d$/) }],
    projects: [{ ...totals, project: app.root }],
    files: [{ ...call, calls: 1 }],
    history: [
      { ...call, tool: "smart_read", time: expect.any(String), old_method: false },
      expect.objectContaining({ path: null }),
    ],
  });
  expect(gain(app, "--since", "2999-01-01").calls).toBe(0);
  expect(app.run(["gain", "--since", "lately"]).code).toBe(2);
});

test("eight servers at once lose no call, and the ledger holds no code or task", async () => {
  const [app, other] = [project({ "steps.py": CODE }), project({ "steps.py": CODE })];
  const calls = Array(5).fill(["smart_read", { file: "steps.py", task: "step_7 confidential" }]);
  const env = { BOOSTER_HOME: app.env.BOOSTER_HOME };
  await Promise.all(Array.from({ length: 8 }, (_, n) => serverRun(n < 6 ? app : other, calls, { env })));
  expect([gain(app).calls, gain(app, "--all").calls]).toEqual([30, 40]);
  for (const name of readdirSync(env.BOOSTER_HOME)) {
    expect(readFileSync(join(env.BOOSTER_HOME, name), "latin1")).not.toMatch(/step_7|confidential|total =/);
  }
});

test("calls are recorded while the server runs, so a kill loses none", async () => {
  const app = project({ "steps.py": CODE });
  await using server = await app.serve();
  await server.call("smart_read", READ);
  while (gain(app).calls === 0) await Bun.sleep(10);
  process.kill(server.pid, "SIGKILL");
  expect(gain(app).calls).toBe(1);
});

test("a ledger that cannot be used fails no tool, and stays as it is", async () => {
  const damaged = "not a ledger ".repeat(100);
  const app = project({ "steps.py": CODE, "../state/ledger.db": damaged });
  for (const env of [{}, { BOOSTER_HOME: app.path("steps.py") }]) {
    const [reply] = await serverRun(app, [["smart_read", READ]], { env });
    expect(reply).toEqual({ isError: false, text: expect.stringContaining("def step_7") });
  }
  expect(app.run(["gain"])).toMatchObject({ code: 2, stderr: expect.stringContaining("Move it aside") });
  expect(app.read("../state/ledger.db")).toBe(damaged);
});

test("commands in a shell are not counted", () => {
  const app = project({ "steps.py": CODE });
  expect(app.run(["symbols", "steps.py"]).code).toBe(0);
  expect(gain(app).calls).toBe(0);
});
