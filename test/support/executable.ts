import { join, resolve } from "node:path";
import { compile } from "../../scripts/compile";

let built = "";

/** The compiled executable: the one that BOOSTER names, else a build of the source made once for the run. */
export function executable() {
  if (process.env.BOOSTER) return resolve(process.env.BOOSTER);
  if (!built) {
    const path = join(import.meta.dir, "../../dist", process.platform === "win32" ? "booster.exe" : "booster");
    compile(path);
    built = path;
  }
  return built;
}
