import { describe, expect, test } from "bun:test";
import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { executable } from "./support/executable";
import { project } from "./support/project";

const TASK = 'Make `sum` add; $(touch pwned) "isn\'t" run';
const jsonLines = (path) =>
  readFileSync(path, "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** A history with one fix that its tests can judge, among commits that they cannot. */
function repository() {
  const app = project({ "sum.sh": "echo $(($1 - $2))\n", ".gitignore": "prepared\n" }, { name: "my café" });
  app.commit();
  app.write({ "sum.sh": "echo $(($1 + $2))\n", "tests/sum test.sh": '[ "$(sh sum.sh 2 3)" = 5 ]\n' });
  app.git("add", "-A");
  app.git("commit", "-m", `${TASK} (#12)\n\nReviewed-by: someone`);
  const fix = app.git("rev-parse", "HEAD").trim();
  for (const files of [
    { "a.md": "", "tests/sum test.sh": "true\n" },
    { "b.md": "", "tests/sum test.sh": "false\n" },
    { "c.md": "" },
  ]) {
    app.write(files);
    app.commit();
  }
  const [out, notes, scratch] = ["out", "notes.jsonl", "scratch"].map((name) => join(app.outside, name));
  mkdirSync(scratch);
  const agent = `"${process.execPath}" "${join(import.meta.dir, "support/stand-in-agent.ts")}" "${notes}" "{prompt}" {usage}`;
  function compare(...args) {
    const script = [process.execPath, join(import.meta.dir, "../scripts/compare.ts")];
    const done = Bun.spawnSync([...script, "--repo", app.root, "--out", out, "--test", "sh {tests}", ...args], {
      env: { ...app.env, BOOSTER: executable(), TMPDIR: scratch, SOURCE_NAME: `${basename(app.outside)}/my` },
    });
    return { code: done.exitCode, text: `${done.stdout}${done.stderr}` };
  }
  return { app, fix, out, notes, scratch, agent, compare };
}

describe.skipIf(process.platform === "win32")("the comparison with and without booster", () => {
  test("runs each arm where the answer is out of reach, and judges it by the commit's own tests", () => {
    const { app, out, notes, scratch, agent, compare } = repository();
    const { code, text } = compare("--command", agent, "--setup", "touch prepared");
    expect([code, text]).toEqual([0, expect.stringMatching(/tests fail with it.*tests pass without it.*Tasks: 1\./s)]);
    const common = { prompt: TASK, answer: false, source: false, prepared: true };
    expect(jsonLines(notes)).toEqual([
      { ...common, arm: "plain", server: false, agent: false },
      { ...common, arm: "booster", server: true, agent: false },
      { ...common, arm: "lean", server: true, agent: true },
    ]);
    expect(jsonLines(join(out, "results.jsonl")).map(({ solved }) => solved)).toEqual([true, true, false]);
    expect(text).toMatch(/booster +1 of 1 +2 \(0\.50\) +2000 \(0\.50\) +0\.2000 \(0\.50\) .* 1 of 1\n +lean +0 of 1/);
    expect([readdirSync(scratch), app.git("status", "--porcelain", "--ignored")]).toEqual([[], ""]);
  });

  test("takes a named commit with the user's words, and lets the arms take turns to go first", () => {
    const { app, fix, notes, agent, compare } = repository();
    app.write({ [`../prompts/${fix.slice(0, 7)}.txt`]: "\ufeffIt subtracts.\r\n" });
    compare(
      fix,
      "--command",
      agent,
      "--prompts",
      join(app.outside, "prompts"),
      "--arms",
      "plain,booster",
      "--runs",
      "2",
    );
    expect(jsonLines(notes).map(({ arm, prompt }) => `${arm}: ${prompt}`)).toEqual(
      ["plain", "booster", "booster", "plain"].map((arm) => `${arm}: It subtracts.`),
    );
  });

  test("reads the usage from the client's transcript", () => {
    const { app, fix, out, compare } = repository();
    const message = { id: "m", model: "claude-sonnet-4-6", usage: { input_tokens: 1e6, output_tokens: 1e5 } };
    const record = JSON.stringify({ sessionId: "s", cwd: "%s", timestamp: "2999-01-01", message });
    app.write({
      "../agent.sh": `folder="$HOME/.claude/projects/$(pwd | sed 's/é/-/; s/[^a-zA-Z0-9]/-/g')"
        mkdir -p "$folder" && printf '${record}\\n' "$(pwd)" >"$folder/s.jsonl"`,
    });
    const { text } = compare(fix, "--command", `sh ${join(app.outside, "agent.sh")}`, "--arms", "booster");
    expect(jsonLines(join(out, "results.jsonl"))).toMatchObject([
      { solved: false, turns: 1, tokens: 1.1e6, dollars: 4.5 },
    ]);
    expect(text).toContain("never called it: 1");
  });

  test("--dry-run starts no agent", () => {
    const { fix, notes, agent, compare } = repository();
    expect(compare(fix, "--command", agent, "--dry-run").text).toContain("Tasks: 1. Runs: 3.");
    expect(existsSync(notes)).toBe(false);
  });

  test.each([
    [["--command", "exit 1"], "The agent failed"],
    [["--command", "echo 5 > {usage}"], "to {usage}"],
    [["--command", "true", "--setup", "false"], "the setup fails"],
    [["--client", "gemini"], "Say with --command"],
    [["--arms", "plain,fast"], "--arms must be among"],
    [["--runs", "0"], "--runs is not a number"],
    [["--command", "true", "nowhere"], "nowhere^{commit}"],
  ])("%j stops, and names the cause", (args, cause) => {
    const { fix, compare } = repository();
    expect(compare(fix, ...args)).toEqual({ code: 2, text: expect.stringContaining(cause) });
  });

  test("refuses while the user's own config would give the plain arm booster", () => {
    const { app, compare } = repository();
    app.run(["init", "claude", "--write", "--global"]);
    expect(compare("--command", "true").text).toContain("--remove --global first");
  });
});
