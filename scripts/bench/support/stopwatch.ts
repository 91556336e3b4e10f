import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { LOCAL_EXECUTABLE } from "../../compile";

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** A scratch project with a home folder of its own, in which programs are run and timed. */
export class Stopwatch {
  readonly root: string;
  readonly home: string;
  private readonly folder = realpathSync(mkdtempSync(join(tmpdir(), "booster-speed-")));

  /** The project is a copy of `source`, or else empty. */
  constructor(source?: string) {
    this.root = join(this.folder, "project");
    this.home = join(this.folder, "home");
    for (const folder of [this.root, this.home]) mkdirSync(folder);
    if (source) cpSync(source, this.root, { recursive: true, verbatimSymlinks: true });
  }

  /** Exit code 1 is "no match". */
  run(command: readonly string[], env: Record<string, string> = {}): { ms: number; peakMb: number; stdout: string } {
    const startMs = performance.now();
    const done = Bun.spawnSync([...command], { cwd: this.root, env: { ...this.env(), ...env } });
    const ms = performance.now() - startMs;
    if (done.exitCode > 1) throw new Error(`${command.join(" ")} failed:\n${done.stderr}`);
    return { ms, peakMb: done.resourceUsage.maxRSS / 2 ** 20, stdout: done.stdout.toString() };
  }

  async serve() {
    const client = new Client({ name: "bench", version: "1" });
    const transport = new StdioClientTransport({
      command: LOCAL_EXECUTABLE,
      args: ["serve"],
      cwd: this.root,
      env: this.env(),
    });
    await client.connect(transport);
    return {
      pid: transport.pid,
      async call(name: string, args: Record<string, unknown>): Promise<{ ms: number; text: string }> {
        const startMs = performance.now();
        const { content, isError } = await client.callTool({ name, arguments: args });
        const ms = performance.now() - startMs;
        if (isError) throw new Error(`${name} failed: ${JSON.stringify(content)}`);
        return { ms, text: JSON.stringify(content) };
      },
      [Symbol.asyncDispose]: () => client.close(),
    };
  }

  [Symbol.dispose](): void {
    rmSync(this.folder, { recursive: true, force: true });
  }

  private env(): Record<string, string> {
    return { PATH: process.env.PATH ?? "", HOME: this.home, DO_NOT_TRACK: "1" };
  }
}
