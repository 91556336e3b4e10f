import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { BUILD_FOLDER } from "../assets/embed";
import { programName, type Target } from "./targets";

/** Fetches the running version of Bun for another system, through the package registry, and returns its path. */
export function fetchRuntime({ name, runtime }: Target): string {
  const folder = join(BUILD_FOLDER, "runtimes", name);
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "package.json"), JSON.stringify({ dependencies: { [runtime]: Bun.version } }));
  const done = Bun.spawnSync([process.execPath, "install", "--ignore-scripts", "--os=*", "--cpu=*"], { cwd: folder });
  if (!done.success) throw new Error(`${runtime} could not be fetched:\n${done.stderr}`);
  return join(folder, "node_modules", runtime, "bin", programName("bun", name));
}
