import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import * as z from "zod/mini";
import { CLIENT_IDS } from "../../src/clients/ids";
import { LOCAL_EXECUTABLE } from "../compile";

const ARMS = ["plain", "booster", "lean"] as const;

export type Arm = (typeof ARMS)[number];

const USAGE = `Has your coding agent redo commits of your repository, with and without booster, and compares the bills.

Usage: npm run compare -- --repo FOLDER --test COMMAND [COMMIT...]

  --repo FOLDER     The repository. It is only read.
  --test COMMAND    Judges a run. {tests} stands for the test files that the commit changed.
  --setup COMMAND   Prepares each new checkout, as "npm ci" would.
  --client NAME     As for booster init (default: claude). Any but claude and codex needs --command.
  --model NAME      The model, for claude or codex.
  --command COMMAND Starts the agent. {prompt} stands for the task, $ARM names the arm, and {usage} is a file
                    to which it may write {"turns": N, "tokens": N, "dollars": N}.
  --tasks N         With no COMMIT, how many recent commits to take (default: 8).
  --prompts FOLDER  Holds tasks in your own words, as COMMIT.txt, in place of the commits' messages.
  --arms NAMES      Which of ${ARMS.join(",")} to run; the first is the baseline (default: all).
  --runs N          Runs for each task and arm (default: 1).
  --minutes N       The limit for each agent, setup and test (default: 20).
  --out FOLDER      A new folder for results.jsonl and the logs (default: a temporary one).
  --dry-run         Finds and checks the tasks, and starts no agent.

The agents spend your money, and run commands with your rights without asking.`;

/** npm runs scripts in booster's folder, and says in INIT_CWD where the user stood. */
const folder = z.pipe(
  z.string("is missing"),
  z.transform((path) => resolve(process.env.INIT_CWD ?? "", path)),
);
const count = (fallback: number) => z._default(z.coerce.number().check(z.int(), z.gte(1)), fallback);

const SCHEMA = z.object({
  repo: folder,
  test: z.string("is missing"),
  setup: z.optional(z.string()),
  client: z._default(z.enum(CLIENT_IDS, `must be one of ${CLIENT_IDS.join(", ")}`), "claude"),
  model: z.optional(z.string()),
  command: z.optional(z.string()),
  tasks: count(8),
  prompts: z.optional(folder),
  arms: z.pipe(
    z.transform((names) => [...new Set(typeof names === "string" ? names.split(",") : ARMS)]),
    z.array(z.enum(ARMS, `must be among ${ARMS.join(",")}`)),
  ),
  runs: count(1),
  minutes: z._default(z.coerce.number().check(z.gt(0), z.lte(24 * 60)), 20),
  out: z.optional(folder),
});

export type Options = z.infer<typeof SCHEMA> & { commits: string[]; dryRun: boolean; booster: string };

/** Throws an error that names the wrong flag. */
export function readOptions(): Options {
  const texts = Object.fromEntries(Object.keys(SCHEMA.shape).map((name) => [name, { type: "string" as const }]));
  const switches = { help: { type: "boolean" }, "dry-run": { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ options: { ...texts, ...switches }, allowPositionals: true });
  if (values.help) {
    console.log(USAGE);
    process.exit(0);
  }
  const parsed = SCHEMA.safeParse({ arms: undefined, ...values });
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    const fault = issue?.message === "Invalid input" ? "is not a number in range" : issue?.message;
    throw new Error(`--${String(issue?.path[0])} ${fault}. See --help.`);
  }
  const { prompts, out, command, model } = parsed.data;
  const booster = resolve(process.env.BOOSTER ?? LOCAL_EXECUTABLE);
  if (!existsSync(booster)) throw new Error("Run npm run build first.");
  if (prompts !== undefined && !existsSync(prompts)) throw new Error(`${prompts} does not exist.`);
  if (out !== undefined && existsSync(out)) throw new Error(`${out} exists already. Name a new folder with --out.`);
  if (command !== undefined && model !== undefined) throw new Error("With --command, name the model in the command.");
  return { ...parsed.data, commits: positionals, dryRun: values["dry-run"] === true, booster };
}
