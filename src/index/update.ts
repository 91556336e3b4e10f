import { join } from "node:path";
import { extensionOf, languageOf } from "../syntax/language";
import { MAX_INDEXED_FILE_BYTES } from "../text/limits";
import type { FileTree } from "../workspace/files/file-tree";
import type { SkipReason } from "../workspace/files/listing";
import { type Stamp, stampOf, UNSETTLED } from "../workspace/files/stamp";
import { readSource } from "../workspace/source-file";
import { type Changes, noChanges, type Progress } from "./changes";
import { Intake } from "./intake";
import { compactOnce } from "./store/compaction";
import type { FileRecord } from "./store/records";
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
  const suspects = [...tree.files].filter(
    ([path, stamp]) => stamp === UNSETTLED || store.files.get(path)?.stamp !== stamp,
  );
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

const SKIPS: Record<string, SkipReason> = {
  binary: "binary",
  "too-large": "too-large",
  special: "special",
  "link-loop": "link",
};

function examine(root: string, path: string, listedStamp: Stamp): { record: FileRecord; text?: string } {
  const file = readSource({ root, path, absolutePath: join(root, path) }, MAX_INDEXED_FILE_BYTES);
  if (!file.ok) {
    const skipped = SKIPS[file.code];
    // The cause of any other failure may pass without a change to the file.
    return {
      record: {
        path,
        stamp: skipped || file.code === "denied" ? listedStamp : UNSETTLED,
        content: null,
        skipped: skipped ?? "unreadable",
      },
    };
  }
  const content = `${file.hash}.${languageOf(path, file.text)?.id ?? extensionOf(path)}`;
  return { record: { path, stamp: stampOf(file.stats), content, skipped: null }, text: file.text };
}
