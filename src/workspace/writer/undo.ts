import { existsSync, lstatSync, renameSync } from "node:fs";
import { join } from "node:path";
import { type Refusal, type Result, refuse } from "../../base/refusal";
import { type Change, hasContent, reversed } from "./change";
import { commit } from "./commit";
import { readOnlyRefusal } from "./guard";
import { dropFromHistory, historyEntries } from "./history";
import { EDITS_FOLDER, type Lock } from "./lock";
import { type EditRecord, isDamagedRecord, readRecord } from "./record";
import { withSettledLock } from "./recover";

const NOTHING_TO_UNDO = refuse(
  "nothing-to-undo",
  "There is no edit to undo.",
  "Only recent edits that booster made in this folder can be taken back.",
);

type Undone = Result<{ changes: Change[] }>;

/** The paths, from the root, of the entries of the history that cannot be read. */
export function damagedEntries(root: string): string[] {
  const folder = join(root, EDITS_FOLDER);
  if (!existsSync(folder) || !lstatSync(folder).isDirectory()) return [];
  return historyEntries({ folder }).flatMap(({ name }) =>
    isDamagedRecord(join(folder, name)) ? `${EDITS_FOLDER}/${name}` : [],
  );
}

/**
 * Takes back the newest edit that was made from a root, in whichever worktree, or else the one with an `id`.
 * The changes returned are the undo's own.
 */
export async function undoLastEdit(root: string, dryRun: boolean, id?: string): Promise<Undone> {
  if (!existsSync(join(root, EDITS_FOLDER))) return NOTHING_TO_UNDO;
  return withSettledLock<{ changes: Change[] }>(root, async (lock) => {
    for (const { name } of historyEntries(lock)) {
      const record = readRecord(lock, join(lock.folder, name));
      if (!record && isDamagedRecord(join(lock.folder, name))) return damaged(lock, name, dryRun);
      if (!record || (id !== undefined && record.id !== id)) continue;
      if (record.worktree === undefined) return takeBack(lock, name, record, dryRun);
      const undone = await undoLastEdit(record.worktree, dryRun, record.id);
      // The edit may have been taken back in its own worktree, or have gone with it.
      if (!dryRun && (undone.ok || undone === NOTHING_TO_UNDO)) dropFromHistory(lock, name);
      if (undone !== NOTHING_TO_UNDO) return undone;
    }
    return NOTHING_TO_UNDO;
  });
}

/** An older edit is not taken back in the damaged one's place without a word, so this call only clears the way. */
function damaged(lock: Lock, name: string, dryRun: boolean): Refusal {
  const path = join(lock.folder, name);
  if (!dryRun) renameSync(path, join(lock.folder, "damaged"));
  const remedy = dryRun
    ? "Run undo to set it aside."
    : "It has been set aside: run undo again to take back the edit before it.";
  return refuse("damaged-history", `The undo entry ${path} is damaged, so its edit cannot be taken back.`, remedy);
}

function takeBack(lock: Lock, name: string, record: EditRecord & { whole: boolean }, dryRun: boolean): Undone {
  const changes = record.changes.map(reversed).filter(({ place, after }) => !hasContent(place, after));
  const newer = changes.find(({ place, before }) => !hasContent(place, before));
  if (newer || !record.whole) {
    const reason = `${newer?.place.path ?? "A file's path"} has changed since the last edit, so nothing was undone.`;
    return refuse("changed", reason, "Take back that change first, or use your version control.");
  }
  const readOnly = changes.map(({ place }) => readOnlyRefusal(place)).find((refusal) => refusal !== undefined);
  if (readOnly) return readOnly;
  const written = dryRun ? undefined : commit(lock, changes, { undoes: name, folders: record.folders });
  return written?.ok === false ? written : { ok: true, changes };
}
