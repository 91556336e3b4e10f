import { existsSync } from "node:fs";
import { join } from "node:path";
import { type Result, refuse } from "../../base/refusal";
import { type Change, hasContent, reversed } from "./change";
import { commit } from "./commit";
import { readOnlyRefusal } from "./guard";
import { historyEntries } from "./history";
import { EDITS_FOLDER } from "./lock";
import { readRecord } from "./record";
import { withSettledLock } from "./recover";

const NOTHING_TO_UNDO = refuse(
  "nothing-to-undo",
  "There is no edit to undo.",
  "Only recent edits that booster made in this folder can be taken back.",
);

/** Takes back the newest edit in the history. The changes returned are the undo's own. */
export async function undoLastEdit(root: string, dryRun: boolean): Promise<Result<{ changes: Change[] }>> {
  if (!existsSync(join(root, EDITS_FOLDER))) return NOTHING_TO_UNDO;
  return withSettledLock<{ changes: Change[] }>(root, (lock) => {
    const newest = historyEntries(lock)[0]?.name;
    const record = newest === undefined ? undefined : readRecord(lock, join(lock.folder, newest));
    if (!record) return NOTHING_TO_UNDO;
    const changes = record.changes.map(reversed).filter(({ place, after }) => !hasContent(place, after));
    const newer = changes.find(({ place, before }) => !hasContent(place, before));
    if (newer || !record.whole) {
      const reason = `${newer?.place.path ?? "A file's path"} has changed since the last edit, so nothing was undone.`;
      return refuse("changed", reason, "Take back that change first, or use your version control.");
    }
    const readOnly = changes.map(({ place }) => readOnlyRefusal(place)).find((refusal) => refusal !== undefined);
    if (readOnly) return readOnly;
    const written = dryRun ? undefined : commit(lock, changes, { undoes: newest, folders: record.folders });
    return written?.ok === false ? written : { ok: true, changes };
  });
}
