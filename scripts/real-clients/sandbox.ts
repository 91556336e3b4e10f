// Runs a real client with a scratch home, a cleared environment and no network but loopback. Linux only.
import { existsSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { LOCAL_EXECUTABLE } from "../compile";
import { installPrograms, PROGRAMS, type Program } from "./programs";
import type { ToolCall } from "./protocols";
import { startStandIn } from "./stand-in";

export const BOOSTER = resolve(process.env.BOOSTER ?? LOCAL_EXECUTABLE);
const TIMEOUT_MS = 180_000;

/** Installs the clients, and runs this script anew without a network. There it returns those named, or all. */
export function offlinePrograms(): Program[] {
  const names = process.argv.slice(2);
  const unknown = names.find((name) => !PROGRAMS.some(({ id }) => id === name));
  if (unknown !== undefined) throw new Error(`${unknown} is none of ${PROGRAMS.map(({ id }) => id).join(", ")}.`);
  if (process.env.BOOSTER_OFFLINE) return PROGRAMS.filter(({ id }) => names.length === 0 || names.includes(id));
  if (!existsSync(BOOSTER)) throw new Error("Run npm run build first.");
  installPrograms();
  const offline = ["unshare", "--map-root-user", "--net", "sh", "-c", 'ip link set lo up && exec "$@"', "sh"];
  const done = Bun.spawnSync([...offline, ...process.argv], {
    env: { ...process.env, BOOSTER_OFFLINE: "1" },
    stdio: ["ignore", "inherit", "inherit"],
  });
  process.exit(done.exitCode ?? 2);
}

/** A git repository and a home folder for one client, whose model follows `script`. Hold it with `using`. */
export function openSandbox(program: Program, script: (turn: number, project: string) => ToolCall[] = () => []) {
  const scratch = mkdtempSync(join(tmpdir(), "booster-check-"));
  const [home, project, bin] = [join(scratch, "home"), join(scratch, "project"), join(scratch, "bin")];
  for (const folder of [home, project, bin]) mkdirSync(folder);
  const programs = { booster: BOOSTER, node: Bun.which("node") ?? "node", [program.id]: program.executable };
  for (const [name, path] of Object.entries(programs)) symlinkSync(path, join(bin, name));
  const model = startStandIn((turn) => script(turn, project));
  const quiet = { DO_NOT_TRACK: "1", DISABLE_TELEMETRY: "1" };
  const env = { ...quiet, ...program.env(model.url), HOME: home, PATH: `${bin}:/usr/bin:/bin` };

  function write(folder: string, files: Record<string, string>): void {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
  }

  /** Returns all that a command printed. */
  async function run(...command: string[]): Promise<string> {
    const child = Bun.spawn(command, { cwd: project, env, stdin: "ignore", stderr: "pipe", timeout: TIMEOUT_MS });
    return (await Promise.all([child.stdout.text(), child.stderr.text()])).join("");
  }

  write(home, program.homeFiles(project, model.url));
  Bun.spawnSync(["git", "init", "--quiet", "--initial-branch", "main"], { cwd: project, env });
  return {
    project,
    requests: model.requests,
    write: (files: Record<string, string>) => write(project, files),
    run,
    /** Starts the client as `init` says to after `initFlags`. */
    prompt(initFlags: readonly string[] = [], args: readonly string[] = []) {
      const geminiPrompt = [project, home].map((folder) => join(folder, ".gemini/booster.md")).find(existsSync);
      const variables = geminiPrompt ? [`GEMINI_SYSTEM_MD=${geminiPrompt}`] : [];
      const byHand = initFlags.flatMap((flag) => program.byHand?.[flag] ?? []);
      return run("env", ...variables, program.id, ...byHand, ...args, ...program.args, "hello");
    },
    uninstallBooster: () => rmSync(join(bin, "booster")),
    [Symbol.dispose]() {
      model[Symbol.dispose]();
      rmSync(scratch, { recursive: true, force: true });
    },
  };
}
