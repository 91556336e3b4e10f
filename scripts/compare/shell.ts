import { closeSync, openSync } from "node:fs";
import { delimiter, sep } from "node:path";

/** The user's environment, less what points to their repository and what `npm run` has added. */
export const ENVIRONMENT = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(([name]) => !/^(GIT_(?!CONFIG|SSH)|npm_|(OLD)?PWD$|INIT_CWD$)/.test(name)),
  ),
  PATH: (process.env.PATH ?? "")
    .split(delimiter)
    .filter((folder) => !(process.env.npm_lifecycle_event && folder.endsWith(`node_modules${sep}.bin`)))
    .join(delimiter),
};

export interface Shell {
  cwd: string;
  /** The file that takes all output. */
  log: string;
  minutes: number;
  env?: Record<string, string>;
  input?: string;
}

/** Runs a program that is expected to succeed, and returns its output. */
export function output(cwd: string, ...command: string[]): string {
  const done = Bun.spawnSync(command, { cwd, env: ENVIRONMENT });
  if (!done.success) throw new Error(`${command.join(" ")} failed in ${cwd}: ${done.stderr.toString().trim()}`);
  return done.stdout.toString();
}

/** A user's command line. Placeholders become variables, so that a task or a path is never read as shell code. */
export function fromTemplate(template: string, tests: readonly string[] = []): string[] {
  const variables: Record<string, string> = { tests: '"$@"', prompt: '"$PROMPT"', usage: '"$USAGE"' };
  const script = template.replace(/(["']?)\{(tests|prompt|usage)\}\1/g, (_, __, name: string) => variables[name] ?? "");
  return ["sh", "-c", script, "sh", ...tests];
}

/** Runs a command to its end or its time limit, then ends whatever it left running. */
export async function runLogged(command: string[], shell: Shell): Promise<"passed" | "failed" | "timed out"> {
  const log = openSync(shell.log, "a");
  const child = Bun.spawn(command, {
    cwd: shell.cwd,
    env: { ...ENVIRONMENT, ...shell.env },
    stdio: [shell.input === undefined ? "ignore" : Buffer.from(shell.input), log, log],
    detached: true,
    timeout: Math.ceil(shell.minutes * 60_000),
    killSignal: "SIGKILL",
  });
  const startMs = Date.now();
  const endGroup = () => void Bun.spawnSync(["sh", "-c", `kill -9 -${child.pid}`]);
  process.prependOnceListener("exit", endGroup);
  const code = await child.exited;
  process.off("exit", endGroup);
  endGroup();
  closeSync(log);
  if (code === 0) return "passed";
  return child.signalCode && Date.now() - startMs >= shell.minutes * 59_000 ? "timed out" : "failed";
}
