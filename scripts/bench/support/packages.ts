import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";

export const BENCH_CACHE = process.env.BOOSTER_BENCH_CACHE ?? join(tmpdir(), "booster-bench");

/** Each downloads into the scratch folder and returns the folder there that holds the package. */
const DOWNLOADERS = {
  npm(name: string, version: string, scratch: string): string {
    run(scratch, ["npm", "pack", "--silent", `${name}@${version}`]);
    run(scratch, ["tar", "xf", only(scratch, "*.tgz")]);
    return dirname(only(scratch, "*/package.json"));
  },
  "conda-forge"(name: string, version: string, scratch: string): string {
    const flags = ["--yes", "--quiet", "--no-deps", "--download-only", "--channel", "conda-forge", "--prefix", "./env"];
    run(scratch, ["micromamba", "create", ...flags, `${name}==${version}`], { CONDA_PKGS_DIRS: join(scratch, "pkgs") });
    return dirname(dirname(only(scratch, "pkgs/**/info/index.json")));
  },
  debian(name: string, version: string, scratch: string): string {
    // Debian withdraws a revision when it publishes the next, so only the upstream version is pinned.
    run(scratch, ["apt-get", "download", `${name}=${version.replace(/-[^-]*$/, "")}-*`]);
    run(scratch, ["dpkg-deb", "--extract", only(scratch, "*.deb"), "files"]);
    return join(scratch, "files");
  },
};

export type Registry = keyof typeof DOWNLOADERS;

/** The folder that holds a pinned package, which is downloaded on first use. Copy it before writing in it. */
export function fetchPackage(registry: Registry, name: string, version: string): string {
  const folder = join(BENCH_CACHE, "packages", `${registry}-${name.replaceAll("/", "+")}-${version}`);
  if (existsSync(folder)) return folder;
  mkdirSync(dirname(folder), { recursive: true });
  const scratch = mkdtempSync(join(BENCH_CACHE, "download-"));
  try {
    renameSync(DOWNLOADERS[registry](name, version, scratch), folder);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
  return folder;
}

export function run(cwd: string, command: string[], env: Record<string, string> = {}): void {
  const done = Bun.spawnSync(command, { cwd, env: { ...process.env, ...env } });
  if (!done.success) throw new Error(`${command.join(" ")} failed:\n${done.stderr}`);
}

function only(cwd: string, pattern: string): string {
  const [path] = new Bun.Glob(pattern).scanSync({ cwd, absolute: true });
  if (path === undefined) throw new Error(`the download holds no ${pattern}`);
  return path;
}
