import { mkdirSync, symlinkSync } from "node:fs";
import { delimiter, join } from "node:path";
import { CLIENTS } from "../../src/clients/catalog";
import { startsOurServer } from "../../src/clients/launch";
import { PendingFiles } from "../../src/clients/pending-files";
import { configuredLaunch, targetOf } from "../../src/clients/target";
import { agentCommand, readUsage, type Usage } from "./agent";
import { Checkout } from "./checkout";
import type { Arm, Options } from "./options";
import { ENVIRONMENT, output, runLogged } from "./shell";
import type { Task } from "./tasks";

/** One line of results.jsonl. */
export interface Attempt extends Usage {
  task: string;
  arm: Arm;
  run: number;
  /** How the agent's command ended. */
  ending: "passed" | "failed" | "timed out";
  solved: boolean;
  seconds: number;
}

const INIT_FLAGS = { plain: undefined, booster: ["--write", "--approve"], lean: ["--write", "--approve", "--lean"] };

/** Throws what would spoil every run, before any money is spent. */
export function checkClient(options: Options): void {
  const { client, command, repo } = options;
  const [program = ""] = agentCommand(options, "plain", repo);
  if (command === undefined && !Bun.which(program, ENVIRONMENT)) throw new Error(`${program} is not on PATH.`);
  if (!CLIENTS[client].project) throw new Error(`${client} cannot be set up for one project.`);
  if (startsOurServer(configuredLaunch(targetOf(client, "user"), new PendingFiles(repo)))) {
    throw new Error(`The plain arm would have booster too. Run booster init ${client} --remove --global first.`);
  }
}

/** Gives the task to the agent in a checkout of its own, and judges the result by the commit's tests. */
export async function attempt(task: Task, arm: Arm, run: number, options: Options, logs: string): Promise<Attempt> {
  const log = join(logs, `${task.name}-${arm}-${run}.log`);
  using checkout = new Checkout(options, task.parent, log);
  const { scratch, shell } = checkout;
  const booster = (...args: string[]) => output(shell.cwd, options.booster, ...args);
  const flags = INIT_FLAGS[arm];
  booster("init", "all", "--remove");
  if (flags) booster("init", options.client, ...flags);
  checkout.git("add", "--all");
  checkout.git("commit", "--quiet", "--allow-empty", "--message", "Set up the client");
  if (!(await checkout.setUp())) throw new Error(`The setup failed. See ${log}.`);

  const [bin, usageFile] = [join(scratch, "bin"), join(scratch, "usage.json")];
  mkdirSync(bin);
  if (flags) {
    symlinkSync(options.booster, join(bin, "booster"));
    // A project that is worked on has its index already.
    booster("index");
  }
  const PATH = bin + delimiter + ENVIRONMENT.PATH;
  const env = { PATH, BOOSTER_HOME: join(scratch, "state"), ARM: arm, PROMPT: task.prompt, USAGE: usageFile };
  const start = new Date();
  const ending = await runLogged(agentCommand(options, arm, shell.cwd), { ...shell, env, input: task.prompt });
  const seconds = (Date.now() - start.getTime()) / 1000;
  const usage = await readUsage(shell.cwd, start, usageFile);
  if (ending === "failed" && !usage) throw new Error(`The agent failed, and reported no usage. See ${log}.`);

  checkout.take(task.commit, task.testPaths);
  return { task: task.name, arm, run, ending, solved: await checkout.passes(task.tests), seconds, ...usage };
}
