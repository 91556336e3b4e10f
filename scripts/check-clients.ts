// Tries dist/booster's setups in the real clients, offline, with a scripted stand-in for the model. Linux only.
// Usage: bun scripts/check-clients.ts [CLIENT...]    The clients (1.5 GB) are installed in $CLIENTS_FOLDER once.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { LEAN_PROMPT } from "../src/clients/lean-prompt";
import { RULES } from "../src/clients/rules";
import { TOOLS } from "../src/tools/catalog";
import type { Program } from "./real-clients/programs";
import type { ToolCall } from "./real-clients/protocols";
import { offlinePrograms, openSandbox } from "./real-clients/sandbox";

const CODE = Array.from({ length: 200 }, (_, n) => `def step_${n}():\n    return ${n}\n\n\n`).join("");
const EDIT = { target_filepath: "steps.py", code_edit: "def step_0():\n    return 'edited'\n" };
const USERS_RULE = "Be kind to reviewers.";

interface Seen {
  /** The first request and the last. */
  first: string;
  last: string;
  isEdited: boolean;
  offers(tool: string): boolean;
}

interface Check {
  title: string;
  /** The clients that it is for, if not all. */
  only?: string[];
  flags: string[];
  files?: Record<string, string>;
  /** Runs the client without booster on PATH. */
  withoutBooster?: true;
  /** The stand-in's turns: by default, one edit. */
  turns?(program: Program, project: string): ToolCall[];
  holds(seen: Seen): boolean;
}

const quotes = (request: string, text: string) => request.includes(text.split("\n")[0] ?? "");
const readWhole = ({ id }: Program, project: string): ToolCall => {
  const path = join(project, "steps.py");
  return id === "claude" ? { name: "Read", input: { file_path: path } } : { name: "view", input: { path } };
};

const CHECKS: Check[] = [
  {
    title: "offers the daily tools, reads the rules, and edits once approved",
    flags: ["--approve"],
    holds: ({ first, offers, isEdited }) =>
      isEdited && quotes(first, RULES) && TOOLS.every(({ name, daily }) => !daily || offers(name)),
  },
  {
    title: "does not edit unapproved",
    only: ["claude", "codex", "copilot", "gemini"],
    flags: [],
    holds: ({ first, isEdited }) => first !== "" && !isEdited,
  },
  {
    title: "defers the rarer tools, and can still call them",
    only: ["claude", "codex"],
    flags: ["--approve"],
    turns: ({ id, toolPrefix }) => {
      const name = `${id === "codex" ? "mcp__agent_booster_rest__" : toolPrefix}get_symbols`;
      const search = id === "claude" ? [{ name: "ToolSearch", input: { query: `select:${name}` } }] : [];
      return [...search, { name, input: { file: "steps.py" } }];
    },
    holds: ({ last, offers }) => !offers("get_symbols") && last.includes("step_7"),
  },
  ...[[], ["--global"]].map(
    (scope): Check => ({
      title: "runs lean, with the rules, and edits",
      flags: ["--lean", "--approve", ...scope],
      holds: ({ first, offers, isEdited }) =>
        isEdited && quotes(first, LEAN_PROMPT) && quotes(first, RULES) && !offers("route_model"),
    }),
  ),
  ...["CLAUDE.md", "../CLAUDE.md"].map(
    (path): Check => ({
      title: `reads the rules and the user's ${path}`,
      only: path === "CLAUDE.md" ? ["claude", "codex", "copilot", "opencode"] : ["claude"],
      flags: [],
      files: { [path]: USERS_RULE },
      holds: ({ first }) => quotes(first, RULES) && quotes(first, USERS_RULE),
    }),
  ),
  {
    title: "gets an outline from the hook, then the file",
    only: ["claude"],
    flags: ["--hook"],
    turns: (program, project) => [readWhole(program, project), readWhole(program, project)],
    holds: ({ last }) => /here is its outline.*return 199/.test(last),
  },
  {
    title: "reads on where the hook finds no booster",
    only: ["claude", "copilot"],
    flags: ["--hook"],
    withoutBooster: true,
    turns: (program, project) => [readWhole(program, project)],
    holds: ({ last }) => last.includes("return 199"),
  },
];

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

function report(isRight: boolean, setup: readonly string[], title: string, output: string): boolean {
  console.log(`${isRight ? "ok    " : "FAILED"} ${setup.join(" ").padEnd(36)} ${title}${isRight ? "" : `\n${output}`}`);
  return isRight;
}

const results: boolean[] = [];
for (const program of offlinePrograms()) {
  for (const check of CHECKS) if (check.only?.includes(program.id) ?? true) results.push(await passes(program, check));
  if (program.plugin) results.push(await pluginPasses(program, program.plugin));
}
console.log(`${results.filter(Boolean).length} of ${results.length} checks pass`);
process.exit(results.every(Boolean) ? 0 : 1);
