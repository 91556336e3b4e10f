import { closeSync, existsSync, fsyncSync, openSync, rmdirSync, rmSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import { type Change, currentContent, sameBytes } from "./change";
import { addToHistory, dropFromHistory } from "./history";
import { EDITS_FOLDER, type Lock } from "./lock";
import { type EditRecord, recordedPlace } from "./record";
import { install, isTorn, stage, stagedPath } from "./staging";

/** The record of the edit under way. It exists from before the first file is staged until the edit stands or falls. */
export function journalPath(root: string): string {
  return join(root, EDITS_FOLDER, "journal");
}

/** Makes the journal outlast a power cut, for when it is about to hold the only whole copy of a file. */
export function flushJournal({ root }: Lock): void {
  const descriptor = openSync(journalPath(root), "r+");
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Lets an edit stand. */
export function finish(lock: Lock, record: EditRecord): void {
  removeEmptyFolders(lock, record);
  if (record.undoes === undefined) {
    addToHistory(lock, journalPath(lock.root));
  } else {
    dropFromHistory(lock, record.undoes);
    discardJournal(lock);
  }
}

/** Takes back an edit, of which at most `touched` was done. It may itself be cut short and run again. */
export function rollBack(lock: Lock, record: EditRecord, touched: readonly Change[]): void {
  const rollBackId = `${record.id}-back`;
  removeStaged(record, rollBackId);
  for (const { place, before } of touched.filter(holdsOurWrite).reverse()) install(stage(place, before, rollBackId));
  removeStaged(record, record.id);
  removeEmptyFolders(lock, record);
  discardJournal(lock);
}

/** Files are installed in order, so an edit never got past the first whose staged copy still waits. */
export function possiblyTouched({ changes, id }: EditRecord): Change[] {
  const firstWaiting = changes.findIndex(({ place }) => existsSync(stagedPath(place, id)));
  return firstWaiting === -1 ? changes : changes.slice(0, firstWaiting);
}

export function discardJournal({ root }: Lock): void {
  rmSync(journalPath(root), { recursive: true, force: true });
}

/** A file that holds anything else was never reached, or has a newer change, and is left alone. */
function holdsOurWrite({ place, before, after }: Change): boolean {
  const current = currentContent(place);
  if (!current.ok || sameBytes(current.content, before)) return false;
  if (sameBytes(current.content, after)) return true;
  if (!current.content || !before || !after) return false;
  const { bytes } = current.content;
  return isTorn(bytes, before.bytes, after.bytes) || isTorn(bytes, after.bytes, before.bytes);
}

function removeStaged({ changes }: EditRecord, id: string): void {
  for (const copy of changes.map(({ place }) => stagedPath(place, id)).reverse()) {
    if (existsSync(copy)) unlinkSync(copy);
  }
}

function removeEmptyFolders({ root }: Lock, { folders }: EditRecord): void {
  for (const place of folders.map((folder) => recordedPlace(root, folder))) {
    try {
      if (place) rmdirSync(place.absolutePath);
    } catch {
      // It is in use, or was never made.
    }
  }
}
