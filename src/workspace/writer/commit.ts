import { existsSync } from "node:fs";
import { join, posix } from "node:path";
import { type Result, refuse } from "../../base/refusal";
import { systemRefusal } from "../system-error";
import { type Change, hasContent } from "./change";
import { discardJournal, finish, flushJournal, journalPath, rollBack } from "./journal";
import { EDITS_FOLDER, type Lock } from "./lock";
import { type EditRecord, writeRecord } from "./record";
import { install, overwritesInPlace, type Staged, stage } from "./staging";

const ID_LENGTH = 8;

/** Writes all the changes or none. The only place where a project's files change, beside the roll-back of this. */
export function commit(
  lock: Lock,
  changes: readonly Change[],
  undo?: Pick<EditRecord, "undoes" | "folders">,
): Result<{ id: string }> {
  const record: EditRecord = {
    id: crypto.randomUUID().slice(0, ID_LENGTH),
    // Removals go last, so that a moved file is never missing from both its places.
    changes: changes.toSorted((a, b) => Number(!a.after) - Number(!b.after)),
    folders: missingFolders(lock.root, changes),
    ...undo,
  };
  try {
    writeRecord(lock, journalPath(lock.root), record);
  } catch (error) {
    discardJournal(lock);
    return systemRefusal(error, EDITS_FOLDER);
  }
  const touched: Change[] = [];
  const written = writeAll(lock, record, touched);
  if (written.ok) return { ok: true, id: record.id };
  rollBack(lock, record, touched);
  return written;
}

function writeAll(lock: Lock, record: EditRecord, touched: Change[]): Result<object> {
  let subject = EDITS_FOLDER;
  try {
    const steps: { change: Change; staged: Staged }[] = [];
    for (const change of record.changes) {
      subject = change.place.path;
      steps.push({ change, staged: stage(change.place, change.after, record.id) });
    }
    if (steps.length > 1 || steps.some(({ staged }) => overwritesInPlace(staged))) flushJournal(lock);
    for (const { change, staged } of steps) {
      subject = change.place.path;
      // Editors and formatters do not take our lock, so the bytes are checked at the last moment.
      if (!hasContent(change.place, change.before)) {
        return refuse("changed", `${subject} changed while it was being edited.`, "Read it again and repeat the edit.");
      }
      touched.push(change);
      install(staged);
    }
    subject = EDITS_FOLDER;
    finish(lock, record);
    return { ok: true };
  } catch (error) {
    return systemRefusal(error, subject);
  }
}

function missingFolders(root: string, changes: readonly Change[]): string[] {
  const missing = new Set<string>();
  for (const { place } of changes.filter(({ before }) => !before)) {
    for (let folder = posix.dirname(place.path); !existsSync(join(root, folder)); folder = posix.dirname(folder)) {
      missing.add(folder);
    }
  }
  return [...missing].sort((a, b) => b.length - a.length);
}
