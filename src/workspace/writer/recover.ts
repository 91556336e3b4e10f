import { lstatSync } from "node:fs";
import type { Result } from "../../base/refusal";
import { hasContent } from "./change";
import { discardJournal, finish, journalPath, possiblyTouched, rollBack } from "./journal";
import { type Lock, withLock } from "./lock";
import { readRecord } from "./record";

/** Settles an edit whose process died, or waits for one that is under way. Costs one `lstat` when there is neither. */
export async function recoverEdits(root: string): Promise<Result<object>> {
  return hasJournal(root) ? withSettledLock(root, () => ({ ok: true })) : { ok: true };
}

/** Like `withLock`, but the work never sees what is left of an earlier edit. */
export function withSettledLock<Value extends object>(
  root: string,
  work: (lock: Lock) => Promise<Result<Value>> | Result<Value>,
): Promise<Result<Value>> {
  return withLock(root, (lock) => {
    if (hasJournal(root)) settle(lock);
    return work(lock);
  });
}

/** Nobody was told that the edit succeeded, so it stands only if every file already shows it. */
function settle(lock: Lock): void {
  const record = readRecord(lock, journalPath(lock.root));
  if (!record) {
    discardJournal(lock);
    return;
  }
  const touched = possiblyTouched(record);
  const reachedAll = record.whole && touched.length === record.changes.length;
  if (reachedAll && touched.every(({ place, after }) => hasContent(place, after))) finish(lock, record);
  else rollBack(lock, record, touched);
}

function hasJournal(root: string): boolean {
  try {
    return lstatSync(journalPath(root), { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}
