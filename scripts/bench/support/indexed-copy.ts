import { cpSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Snapshot } from "../../../src/index/snapshot";

/** Indexes a scratch copy of a folder for the time of one piece of work. The assets must have been prepared. */
export async function withIndexedCopy<Value>(
  folder: string,
  work: (snapshot: Snapshot) => Promise<Value>,
): Promise<Value> {
  const { ProjectIndex } = await import("../../../src/index/project-index");
  const root = realpathSync(mkdtempSync(join(tmpdir(), "booster-copy-")));
  cpSync(folder, root, { recursive: true });
  const index = new ProjectIndex(root);
  try {
    return (await index.read(work)).value;
  } finally {
    await index.close();
    rmSync(root, { recursive: true });
  }
}
