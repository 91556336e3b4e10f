import { join } from "node:path";
import { PROJECT_FOLDER } from "./assets/embed";

export const LOCAL_EXECUTABLE = join(PROJECT_FOLDER, "dist", process.platform === "win32" ? "booster.exe" : "booster");

export const ENTRY_POINTS = ["src/main.ts", "src/index/extract/worker.ts"];

/**
 * `--trim` drops the parts of Bun that the source never calls. It is experimental, so every build has it and every
 * test run tries it. Without the last two, the executable would load a user's `.env` and run their `bunfig.toml` preload.
 */
const FLAGS = [
  "--compile",
  "--trim",
  "--minify",
  "--bytecode",
  "--format=esm",
  "--splitting",
  "--no-compile-autoload-dotenv",
  "--no-compile-autoload-bunfig",
];

/** Compiles the source and the prepared assets into one executable. */
export function compile(outfile: string, extraFlags: readonly string[] = []): void {
  const command = [process.execPath, "build", ...FLAGS, ...extraFlags, ...ENTRY_POINTS, "--outfile", outfile];
  const done = Bun.spawnSync(command, { cwd: PROJECT_FOLDER });
  if (!done.success) throw new Error(`bun build failed:\n${done.stdout}${done.stderr}`);
}
