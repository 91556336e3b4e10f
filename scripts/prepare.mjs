// npm runs this before it packs the project, as it also does to install from a git URL. It builds what `bin` names.

import { spawnSync } from "node:child_process";
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from "node:fs";
import { join, sep } from "node:path";

const { env } = process;
const isFromGit = process.cwd().includes(`${sep}_cacache${sep}`);
const isGlobal = env.npm_config_global === "true" || env.npm_config_location === "global";

/**
 * For a git URL, npm first runs `npm install` in a temporary clone, and with -g that wrongly puts a link to the clone
 * in the package's place. The package would be unpacked through that link, and deleted with the clone.
 */
function replaceLinkToClone() {
  const lib = process.platform === "win32" ? "" : "lib";
  const place = join(env.npm_config_global_prefix ?? "", lib, "node_modules", env.npm_package_name);
  if (!lstatSync(place, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(place) !== realpathSync(".")) return;
  unlinkSync(place);
  mkdirSync(place);
}

// That inner `npm install` runs this script too, and so does a developer's.
const isInnerRun = isFromGit && env._PACOTE_NO_PREPARE_ !== undefined;
if (!isInnerRun && (isFromGit || isGlobal || ["pack", "link"].includes(env.npm_command))) {
  if (isFromGit) replaceLinkToClone();
  const built = spawnSync(process.execPath, ["scripts/with-bun.mjs", "scripts/release/npm.ts"], { stdio: "inherit" });
  process.exit(built.status ?? 2);
}
