import { languageOf } from "../syntax/language";
import type { FileTree } from "../workspace/files/file-tree";
import { isUnchanged, type Stamp } from "../workspace/files/stamp";
import { type Changes, noChanges, type Progress } from "./changes";
import { examine } from "./examine";
import { Intake } from "./intake";
import { compactOnce } from "./store/compaction";
import type { Store } from "./store/store";

/** Reading and hashing never hold up the event loop, and with it a server, for longer than this. */
const TURN_MS = 20;

/** The caller holds the lock. Stops early, with what it has committed so far, when `signal` is aborted. */
export async function update(
  store: Store,
  tree: FileTree,
  onProgress: (progress: Progress) => void,
  signal: AbortSignal,
): Promise<Changes> {
  const changes = noChanges();
  const suspects = [...tree.files].filter(([path, stamp]) => !isUnchanged(store.files.get(path)?.stamp, stamp));
  const removedPaths = [...store.files.keys()].filter((path) => !tree.files.has(path));
  changes.removed = removedPaths.filter((path) => store.files.get(path)?.content).length;
  if (removedPaths.length > 0) store.commit({ removedPaths });

  const intake = new Intake(store);
  try {
    let turnEndMs = performance.now() + TURN_MS;
    for (const [done, [path, stamp]] of sourceFirst(suspects).entries()) {
      if (performance.now() > turnEndMs) {
        onProgress({ done, total: suspects.length });
        await new Promise(setImmediate);
        turnEndMs = performance.now() + TURN_MS;
      }
      if (signal.aborted) return changes;
      const before = store.files.get(path);
      const { record, text } = examine(tree.root, path, stamp);
      if (record.content !== (before?.content ?? null)) {
        changes[record.content === null ? "removed" : before?.content ? "changed" : "added"]++;
      }
      if (!Bun.deepEquals(record, before)) await intake.add(record, text);
    }
    await intake.finish();
  } finally {
    intake.abandon();
  }
  while (intake.parsed > 0 && !signal.aborted && compactOnce(store)) await new Promise(setImmediate);
  return { ...changes, parsed: intake.parsed };
}

/** Code goes first: a search during a long index most likely wants it, and the quick files even out the workers' ends. */
function sourceFirst(suspects: readonly [string, Stamp][]): [string, Stamp][] {
  const { code = [], other = [] } = Object.groupBy(suspects, ([path]) => (languageOf(path, "") ? "code" : "other"));
  return [...code, ...other];
}
