import { existsSync, lstatSync, rmdirSync, rmSync } from "node:fs";
import { dirname, isAbsolute } from "node:path";
import { type Result, refuse } from "../base/refusal";
import { systemRefusal } from "../workspace/system-error";
import { type FileContent, hasContent } from "../workspace/writer/change";
import { readOnlyRefusal } from "../workspace/writer/guard";
import { install, type Staged, stage, stagedPath } from "../workspace/writer/staging";
import type { PendingFile, PendingFiles } from "./pending-files";

/** Clients go on to keep credentials in the user's configs. */
const NEW_USER_FILE_MODE = 0o600;

/** Stages every file before it replaces any, so that a full disk or a denied folder changes nothing. */
export function savePending(pending: PendingFiles): Result<object> {
  const files = pending.changedFiles();
  const readOnly = files.map(({ place }) => readOnlyRefusal(place)).find((refusal) => refusal !== undefined);
  if (readOnly) return readOnly;
  const id = crypto.randomUUID().slice(0, 8);
  let subject = "";
  try {
    const steps: Staged[] = files.map((file) => {
      subject = file.place.path;
      return stage(file.place, contentOf(file), id);
    });
    // A running client rewrites its own config at any time.
    const moved = files.find(({ place, original }) => !hasContent(place, original));
    if (moved) return refuse("changed", `${moved.place.path} changed meanwhile.`, "Run the command again.");
    for (const staged of steps) {
      subject = staged.place.path;
      install(staged);
      // An empty folder in the user's home may be the client's own.
      if (!staged.content && !isAbsolute(subject)) removeEmptyFolders(dirname(staged.place.absolutePath), pending.root);
    }
    return { ok: true };
  } catch (error) {
    return systemRefusal(error, subject);
  } finally {
    for (const copy of files.map(({ place }) => stagedPath(place, id)).filter(existsSync)) rmSync(copy);
  }
}

/** A file that the user's link points to is emptied, not removed, or the link would dangle. */
function contentOf({ bytes, namedPath, place }: PendingFile): FileContent | undefined {
  if (bytes) return { bytes, ...(isAbsolute(place.path) && { mode: NEW_USER_FILE_MODE }) };
  return lstatSync(namedPath, { throwIfNoEntry: false })?.isSymbolicLink() ? { bytes: new Uint8Array() } : undefined;
}

function removeEmptyFolders(folder: string, root: string): void {
  try {
    for (let empty = folder; empty !== root; empty = dirname(empty)) rmdirSync(empty);
  } catch {
    // It holds something else.
  }
}
