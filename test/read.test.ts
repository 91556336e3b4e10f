import { expect, test } from "bun:test";
import { existsSync } from "node:fs";
import { project } from "./support/project";
import { filler } from "./support/reading";

const AUTH = `def verify_token(token):\n    return token.état\n\n\nclass Session:\n    def close(self):\n        pass\n${filler()}`;
const HASH = expect.stringMatching(/^[0-9a-f]{8}$/);
const withoutHash = (reply) => reply.replace(/hash \w+\n$/, "");

test("both tools answer from the file as it is now, with no index", async () => {
  const repo = project({ "app/auth.py": AUTH });
  await using server = await repo.serve();
  const outline = await server.call("get_symbols", { file: "app/auth.py" });
  expect(outline.text).toStartWith(
    "function verify_token (lines 1-2): def verify_token(token)\nclass Session (lines 5-7)",
  );

  const before = await server.call("smart_read", { file: "app/auth.py", task: "verify token" });
  repo.write({ "app/auth.py": `\n${AUTH}` });
  const after = await server.call("smart_read", { file: repo.path("app/auth.py"), task: "verify token" });
  expect(before.text).toStartWith("# function verify_token (lines 1-2)\ndef verify_token(token):\n");
  expect(after.text).toStartWith("# function verify_token (lines 2-3)\n");
  expect(after.text.slice(-8)).not.toBe(before.text.slice(-8));
  expect(existsSync(repo.path(".booster/symbols.db"))).toBe(false);
});

test("a long outline comes in pages that hold every symbol", async () => {
  await using server = await project({ "a.py": filler(1500) }).serve();
  const symbols = [];
  for (let offset = 0; !Number.isNaN(offset); ) {
    const { text } = await server.call("get_symbols", { file: "a.py", offset });
    expect(text.length).toBeLessThan(30_000);
    symbols.push(...text.match(/^function \w+/gm));
    offset = Number(/more: use get_symbols with offset (\d+)\]$/.exec(text)?.[1]);
  }
  expect(symbols).toEqual(Array.from({ length: 1500 }, (_, n) => `function step_${n}`));
});

test("--json has the documented shapes", () => {
  const repo = project({ "auth.py": AUTH });
  const json = (...args) => JSON.parse(repo.run([...args, "--json"]).stdout);
  expect(json("symbols", "auth.py", "--offset", "62")).toEqual({
    file: "auth.py",
    hash: HASH,
    symbols: [{ kind: "function", name: "step_59", start_line: 305, end_line: 307, signature: "def step_59(value)" }],
    total: 63,
  });
  const cut_from = { start_line: 6, end_line: 7 };
  expect(json("read", "auth.py", "--lines", "7")).toEqual({
    file: "auth.py",
    hash: HASH,
    total_lines: 307,
    matched: true,
    excerpts: [{ kind: "method", name: "Session.close", start_line: 7, end_line: 7, cut_from, text: "        pass" }],
    next: [],
  });
});

test("files give the same reply however they were saved", () => {
  const saved = {
    "crlf é.py": AUTH.replaceAll("\n", "\r\n"),
    "bom.PY": `\ufeff${AUTH}`,
    "utf16.py": Buffer.from(`\ufeff${AUTH}`, "utf16le"),
    "latin1.py": Buffer.from(AUTH, "latin1"),
    "unended.py": AUTH.trimEnd(),
  };
  const repo = project({ "clean.py": AUTH, ...saved });
  const reply = (file) => withoutHash(repo.run(["read", file, "verify token"]).stdout);
  expect(reply("clean.py")).toContain("token.état");
  const note = "[Its encoding is taken to be windows-1252.]\n";
  for (const file of Object.keys(saved)) expect(reply(file).replace(note, "")).toBe(reply("clean.py"));
  expect(Object.keys(saved).filter((file) => reply(file).includes(note))).toHaveLength(1);
});

test("a symbol that is not there exits with 1 and is an error over MCP, with a suggestion", async () => {
  const repo = project({ "auth.py": AUTH });
  expect(repo.run(["read", "auth.py", "--symbol", "verify_tokn"])).toMatchObject({ code: 1, stdout: "" });
  await using server = await repo.serve();
  expect(await server.call("smart_read", { file: "auth.py", symbol: "verify_tokn" })).toEqual({
    isError: true,
    text: expect.stringContaining("no such symbol. Did you mean verify_token"),
  });
});

test.each([
  [["read", "auth.py", " "], "`task` is empty"],
  [["read", "auth.py", "--symbol", "a", "--lines", "1"], "one at a time"],
  [["read", "auth.py", "token", "--budget", "3"], "under its minimum of 50"],
  [["read", "auth.py", "--lines", "400"], "the file has 307 lines"],
  [["read", "../outside.py", "token"], "outside the project"],
  [["read", "logo.png", "token"], "is binary"],
  [["symbols", "."], "is a folder"],
  [["symbols", "auth.py", "--offset", "63"], "has only 63 symbols"],
])("%j is a wrong call", (args, cause) => {
  const repo = project({ "auth.py": AUTH, "logo.png": Buffer.from([137, 0, 1]) });
  expect(repo.run(args)).toEqual({ code: 2, stdout: "", stderr: expect.stringContaining(cause) });
});

test("an outline does not list lines that only close something", () => {
  const repo = project({ "a.h": "#ifdef X\nint a(void);\n#else\nint b(void);\n#endif /* X */\n\n}\n" });
  expect(repo.run(["symbols", "a.h"]).stdout).toBe(
    "block (lines 1-1): #ifdef X\nfunction a (lines 2-2): int a(void)\nfunction b (lines 4-4): int b(void)\n",
  );
});

test("with only its name, a small file comes whole and a large one as its outline", () => {
  const repo = project({ "auth.py": AUTH, "steps.py": filler(150) });
  expect(repo.run(["read", "auth.py"]).stdout).toStartWith(`# file auth.py (lines 1-307)\n${AUTH}`);
  expect(repo.run(["read", "steps.py"]).stdout).toMatch(/^function step_0 \(lines 3-5\).*this is its outline/s);
});

test("a huge outline collapses to its top level, and an offset lists all of it", () => {
  const repo = project({ "big.py": `class Big:${filler(900).replaceAll("\n", "\n    ")}\n\ndef last():\n    pass\n` });
  const { stdout } = repo.run(["symbols", "big.py"]);
  expect(stdout).toMatch(/^class Big .*\n {2}900 members: step_0, step_1, .*…\nfunction last .*\n.*--offset 0\]/);
  expect(stdout.length).toBeLessThan(8000);
  expect(repo.run(["symbols", "big.py", "--offset", "0"]).stdout).toContain("method Big.step_1 (lines 8-10)");
});
