import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const folders = [];

/** A new empty folder that goes when the tests end. */
export function scratchFolder() {
  const folder = realpathSync.native(mkdtempSync(join(tmpdir(), "booster-test-")));
  folders.push(folder);
  return folder;
}

export function removeScratchFolders() {
  for (const folder of folders.splice(0)) rmSync(folder, { recursive: true, force: true });
}
