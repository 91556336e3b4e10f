import { lstatSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { type Result, refuse } from "../base/refusal";
import { STATE_FOLDER } from "./root";
import { errorCode, systemRefusal } from "./system-error";

/** Makes `<root>/.booster` if it is missing. A link in its place could lead writes out of the root, so is refused. */
export function openStateFolder(root: string): Result<{ folder: string }> {
  const folder = join(root, STATE_FOLDER);
  try {
    unlessPresent(folder, () => mkdirSync(folder));
    if (!lstatSync(folder).isDirectory()) {
      return refuse("bad-state", `${STATE_FOLDER} is a link or a file, not a folder.`, "Remove it and try again.");
    }
    const ignoreFile = join(folder, ".gitignore");
    // A full disk or a kill can leave it empty, and then git would offer to commit the folder.
    if (lstatSync(ignoreFile, { throwIfNoEntry: false })?.size === 0) rmSync(ignoreFile, { force: true });
    unlessPresent(ignoreFile, () => writeFileSync(ignoreFile, "*\n", { flag: "wx" }));
    return { ok: true, folder };
  } catch (error) {
    return systemRefusal(error, STATE_FOLDER);
  }
}

/** Looking first is cheaper than an exception on every edit. Another process may still come between. */
function unlessPresent(path: string, create: () => void): void {
  if (lstatSync(path, { throwIfNoEntry: false })) return;
  try {
    create();
  } catch (error) {
    if (errorCode(error) !== "EEXIST") throw error;
  }
}
