import { expect, test } from "bun:test";
import { project } from "./support/project";
import { claudeRecords, codexRecords, jsonl } from "./support/transcripts";

const claudeFolder = (cwd) => `../home/.claude/projects/${cwd.replace(/[^a-zA-Z0-9]/g, "-")}`;
const bill = (app, ...flags) => JSON.parse(app.run(["gain", "--bill", "--json", ...flags]).stdout);
const kindsOf = ({ kinds }) =>
  Object.fromEntries(kinds.filter((it) => it.dollars > 0).map((it) => [it.kind, [it.turns, it.dollars]]));
const GREP = ["Bash", { command: "cd src && grep -rn total ." }];
const PLAIN = [
  [0, 10_000, 100, GREP],
  [10_000, 1000, 200, ["Edit", {}]],
  [11_000, 400, 50],
];

test("a call's tokens count for its kind in every later turn", () => {
  const app = project();
  app.write({ [`${claudeFolder(app.root)}/a.jsonl`]: jsonl(claudeRecords(app.root, "a", PLAIN)) });
  const [group] = bill(app).groups;
  expect(group).toMatchObject({ client: "Claude Code", booster: false, runs: 1, turns: 3, tokens: 32_750 });
  // At $3 a million in, $3.75 into the cache, $0.30 out of it, and $15 out.
  expect(kindsOf(group)).toEqual({
    prefix: [0, (10_000 * 3.75 + 2 * 10_000 * 0.3) / 1e6],
    search: [1, (100 * 15 + 1000 * 3.75 + 1000 * 0.3) / 1e6],
    edit: [1, (200 * 15 + 400 * 3.75) / 1e6],
    talk: [1, (50 * 15) / 1e6],
  });
});

test("runs are grouped by client and by booster; a subagent, a copy and another project add no run", () => {
  const app = project({ "a.py": "" });
  app.commit();
  app.git("worktree", "add", "../w");
  const [folder, worktree, neighbour] = [claudeFolder(app.root), app.path("../w"), `${app.root}-two`];
  const script = { type: "custom_tool_call", name: "exec", input: "await tools.mcp__agent_booster__edit_file({})" };
  const shell = { name: "shell", arguments: '{"command":["bash","-lc","sed -n 1,9p a.py"]}' };
  app.write({
    [`${folder}/a.jsonl`]: jsonl(claudeRecords(app.root, "a", PLAIN)),
    [`${folder}/a/subagents/agent-1.jsonl`]: jsonl(claudeRecords(app.root, "a", [[0, 500, 5]], { agentId: "1" })),
    [`${folder}/resumed.jsonl`]: jsonl(claudeRecords(app.root, "a", PLAIN, { sessionId: "copy" })),
    [`${claudeFolder(worktree)}/b.jsonl`]: jsonl(
      claudeRecords(worktree, "b", [[0, 9, 9, ["mcp__agent-booster__get_context", {}]]]),
    ),
    [`${claudeFolder(neighbour)}/c.jsonl`]: jsonl(claudeRecords(neighbour, "c", PLAIN)),
    "../home/.codex/sessions/2026/12/01/d.jsonl": jsonl(
      codexRecords(app.root, "d", [
        [1000, 0, 10, shell],
        [1500, 1000, 10],
      ]),
    ),
    "../home/.codex/archived_sessions/e.jsonl.zst": Bun.zstdCompressSync(
      jsonl(codexRecords(app.path("src"), "e", [[900, 0, 10, script]])),
    ),
    "../home/.codex/sessions/f.jsonl": jsonl(codexRecords(neighbour, "f", [[1000, 0, 10]])),
  });
  const { groups, unpriced_models, damaged } = bill(app);
  expect(groups.map(({ client, booster, runs, turns }) => [client, booster, runs, turns])).toEqual([
    ["Claude Code", false, 1, 4],
    ["Claude Code", true, 1, 1],
    ["Codex", false, 1, 2],
    ["Codex", true, 1, 1],
  ]);
  expect([kindsOf(groups[2]).read, Object.keys(kindsOf(groups[3]))]).toEqual([
    [1, (10 * 10 + 500 * 2) / 1e6],
    ["prefix", "edit"],
  ]);
  expect([unpriced_models, damaged]).toEqual([["gpt-6.3-astra"], []]);
  expect(bill(app, "--all").groups.map(({ runs }) => runs)).toEqual([2, 1, 2, 1]);
  expect(bill(app, "--since", "2026-12-03").groups).toEqual([]);
  const { stdout } = app.run(["gain", "--bill"]);
  for (const part of ["Codex with booster: 1 run, 1 turn,", "█", "sonnet's stands in", "Method:"])
    expect(stdout).toContain(part);
  expect(stdout).not.toContain("confidential");
});

test("a BOM and CRLF change nothing, and a damaged transcript is named and read as far as it goes", () => {
  const app = project();
  expect(app.run(["gain", "--bill"])).toMatchObject({ code: 0, stdout: expect.stringContaining("No transcript") });
  const [file, text] = [`${claudeFolder(app.root)}/a.jsonl`, jsonl(claudeRecords(app.root, "a", PLAIN))];
  app.write({ [file]: text });
  const clean = bill(app);
  app.write({ [file]: `\ufeff${text.replaceAll("\n", "\r\n\r\n")}` });
  expect(bill(app)).toEqual(clean);
  const packed = "../home/.codex/sessions/b.jsonl.zst";
  app.write({ [file]: `{"cut\n${text}{"cut`, [packed]: "not zstd" });
  expect(bill(app)).toEqual({ ...clean, damaged: [app.path(file), app.path(packed)] });
});
