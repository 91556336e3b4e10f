import { resolve } from "node:path";
import { compile, LOCAL_EXECUTABLE } from "../../scripts/compile";

let built = false;

/** The compiled executable: the one that BOOSTER names, else a build of the source made once for the run. */
export function executable() {
  if (process.env.BOOSTER) return resolve(process.env.BOOSTER);
  if (!built) compile(LOCAL_EXECUTABLE);
  built = true;
  return LOCAL_EXECUTABLE;
}
