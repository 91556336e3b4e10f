// Tries dist/booster's setups in the real clients, offline, with a scripted stand-in for the model. Linux only.
// Usage: bun scripts/check-clients.ts [CLIENT...]    The clients are installed in $CLIENTS_FOLDER once.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LEAN_PROMPT } from "../src/clients/lean-prompt";
import { CHECKS, type Check, CODE, EDIT, quotes } from "./real-clients/checks";
import type { Program } from "./real-clients/programs";
import { USAGE } from "./real-clients/protocols";
import { BOOSTER, offlinePrograms, openSandbox } from "./real-clients/sandbox";

async function passes(program: Program, check: Check): Promise<boolean> {
  const edit = [{ name: `${program.toolPrefix}edit_file`, input: EDIT }];
  using sandbox = openSandbox(program, (turn, project) =>
    (check.turns?.(program, project) ?? edit).slice(turn, turn + 1),
  );
  sandbox.write({ "steps.py": CODE, ...check.files });
  // The hook is Claude Code's, and Copilot CLI takes it from there.
  const clients = check.flags.includes("--hook") ? "all" : program.id;
  const setup = await sandbox.run("booster", "init", clients, "--write", ...check.flags);
  if (check.withoutBooster) sandbox.uninstallBooster();
  const output = await sandbox.prompt(check.flags);
  const [first, last] = [sandbox.requests[0], sandbox.requests.at(-1)];
  const isRight = check.holds({
    first: first?.prompt ?? "",
    last: last?.prompt ?? "",
    isEdited: readFileSync(join(sandbox.project, "steps.py"), "utf8").includes("edited"),
    offers: (tool) => first?.tools.includes(program.toolPrefix + tool) === true,
  });
  return report(isRight, [program.id, ...check.flags], check.title, setup + output);
}

/** A client that started the plugin's server in the plugin's own folder would not find the file. */
async function pluginPasses(program: Program, plugin: NonNullable<Program["plugin"]>): Promise<boolean> {
  const read = { name: `${plugin.toolPrefix ?? program.toolPrefix}get_symbols`, input: { file: "steps.py" } };
  using sandbox = openSandbox(program, (turn) => (turn === 0 ? [read] : []));
  sandbox.write({ "steps.py": CODE });
  let output = "";
  for (const args of plugin.install) output += await sandbox.run(program.id, ...args);
  output += await sandbox.prompt([], plugin.args);
  const isRight = sandbox.requests.at(-1)?.prompt.includes("step_7") === true;
  return report(isRight, [program.id, "plugin"], "installs, and serves the project", output);
}

/** Each arm takes two turns: the plain one edits through the shell, and the others through booster. */
async function comparisonPasses(program: Program): Promise<boolean> {
  const command = 'echo "# edited" >> steps.py';
  const shell =
    program.id === "claude" ? { name: "Bash", input: { command } } : { name: "exec_command", input: { cmd: command } };
  const edit = { name: `${program.toolPrefix}edit_file`, input: EDIT };
  using sandbox = openSandbox(program, (turn) => [[shell], [], [edit], [], [edit]][turn] ?? []);
  const commits: Record<string, string>[] = [
    { "steps.py": CODE },
    { "steps.py": "edited\n", "tests/test.sh": "grep edited steps.py\n" },
  ];
  for (const files of commits) {
    sandbox.write(files);
    await sandbox.run("sh", "-c", "git add . && git -c user.name=check -c user.email= commit -m 'Edit the steps'");
  }
  const script = [`BOOSTER=${BOOSTER}`, process.execPath, join(import.meta.dir, "compare.ts")];
  const output = await sandbox.run(
    "env",
    ...script,
    "--repo=.",
    "--test=sh {tests}",
    `--client=${program.id}`,
    "--out=../out",
  );
  const tokens = 2 * (USAGE.input + USAGE.cached + USAGE.output);
  const rightRows = output.match(new RegExp(`1 of 1 +2 [^\\n]*\\b${tokens} `, "g"));
  const isLean = quotes(sandbox.requests.at(-1)?.prompt ?? "", LEAN_PROMPT);
  return report(rightRows?.length === 3 && isLean, [program.id, "compare"], "solves each arm, with its usage", output);
}

function report(isRight: boolean, setup: readonly string[], title: string, output: string): boolean {
  console.log(`${isRight ? "ok    " : "FAILED"} ${setup.join(" ").padEnd(36)} ${title}${isRight ? "" : `\n${output}`}`);
  return isRight;
}

const results: boolean[] = [];
for (const program of offlinePrograms()) {
  for (const check of CHECKS) if (check.only?.includes(program.id) ?? true) results.push(await passes(program, check));
  if (program.plugin) results.push(await pluginPasses(program, program.plugin));
  if (["claude", "codex"].includes(program.id)) results.push(await comparisonPasses(program));
}
console.log(`${results.filter(Boolean).length} of ${results.length} checks pass`);
process.exit(results.every(Boolean) ? 0 : 1);
