// Runs `bun ARGUMENTS` with the pinned Bun and the locked packages, fetching whichever is missing.
// Plain JavaScript, because it is the first thing to run on a machine that has only Node.js, or another Bun.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

const project = join(dirname(fileURLToPath(import.meta.url)), "..");
const version = JSON.parse(readFileSync(join(project, "package.json"), "utf8")).packageManager.replace("bun@", "");
const toolFolder = join(project, ".build", "bun");

function findBun() {
  const builds = join(toolFolder, "node_modules", "@oven");
  const fetched = existsSync(builds) ? readdirSync(builds).map((build) => join(builds, build, "bin", "bun")) : [];
  return ["bun", ...fetched].find((bun) => spawnSync(bun, ["--version"]).stdout?.toString().trim() === version);
}

function fetchBun() {
  console.error(`Fetching Bun ${version} into .build/bun.`);
  mkdirSync(toolFolder, { recursive: true });
  writeFileSync(join(toolFolder, "package.json"), JSON.stringify({ private: true, dependencies: { bun: version } }));
  const installer = process.env.npm_config_user_agent?.startsWith("bun/") || process.versions.bun ? "bun" : "npm";
  // The flags of an npm that runs this script, as in `npm install -g`, reach the inner one through the environment.
  const env = {
    ...process.env,
    npm_config_global: "false",
    npm_config_location: "project",
    npm_config_dry_run: "false",
  };
  // On Windows npm is a batch file, which only a shell can run.
  setUp(`${installer} install --ignore-scripts`, [], { cwd: toolFolder, shell: true, env });
  return findBun() ?? stop(`Bun ${version} does not run on this system.`);
}

/** Silent unless it fails, so that the output is the command's own. */
function setUp(command, args, options) {
  const { status, stdout, stderr, error } = spawnSync(command, args, { encoding: "utf8", ...options });
  if (status !== 0) stop(`${[command, ...args].join(" ")} failed:\n${error ?? stdout + stderr}`);
}

function stop(message) {
  console.error(message);
  process.exit(2);
}

const bun = findBun() ?? fetchBun();
if (bun !== "bun") process.env.PATH = dirname(bun) + delimiter + process.env.PATH;
setUp(bun, ["install", "--frozen-lockfile", "--ignore-scripts"], { cwd: project });
process.exit(spawnSync(bun, process.argv.slice(2), { cwd: project, stdio: "inherit", env: process.env }).status ?? 2);
