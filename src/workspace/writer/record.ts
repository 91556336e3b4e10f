import { lstatSync, readFileSync, writeFileSync } from "node:fs";
import { contentHash } from "../../base/hash";
import { MAX_BATCH_BYTES } from "../../base/limits";
import type { Place } from "../place";
import type { Change, FileContent } from "./change";
import { locateForWriting } from "./guard";
import type { Lock } from "./lock";

/** An edit, whole enough to take back. It is first the journal, and then an entry of the undo history. */
export interface EditRecord {
  /** Makes the names of its staged files unique. */
  id: string;
  changes: Change[];
  /** The folders that exist only for its new files, relative to the root, deepest first. */
  folders: string[];
  /** The entry of the history that this edit takes back, if it is an undo. */
  undoes?: string;
  /** For an edit that was asked for here and written in another worktree: that one's root. The changes are in its history. */
  worktree?: string;
}

type StoredContent = { sizeBytes: number; mode?: number } | undefined;

interface Header extends Omit<EditRecord, "changes"> {
  files: { path: string; before: StoredContent; after: StoredContent }[];
}

const FORMAT = "booster-edit-1";
const NEWLINE = 0x0a;

/** Writes a line that vouches for the rest, a line of JSON, then each file's bytes before and after. */
export function writeRecord(lock: Lock, path: string, { changes, ...rest }: EditRecord): void {
  const stored = (content?: FileContent) => content && { sizeBytes: content.bytes.length, mode: content.mode };
  const files = changes.map(({ place, before, after }) => ({
    path: place.path,
    before: stored(before),
    after: stored(after),
  }));
  const header: Header = { ...rest, files };
  const contents = changes.flatMap(({ before, after }) => [before, after]).filter((content) => content !== undefined);
  const body = Buffer.concat([Buffer.from(`${JSON.stringify(header)}\n`), ...contents.map(({ bytes }) => bytes)]);
  // Nobody may read the record who may not read every file in it.
  const mode = contents.reduce((shared, content) => shared & (content.mode ?? shared), 0o666) | 0o600;
  writeFileSync(path, Buffer.concat([Buffer.from(`${voucher(lock, body)}\n`), body]), { flag: "wx", mode });
}

/**
 * Returns undefined for a record that is torn, or that was not written in this very folder.
 * `whole` is false when files are left out because their paths now lead elsewhere.
 */
export function readRecord(lock: Lock, path: string): (EditRecord & { whole: boolean }) | undefined {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size > 2 * MAX_BATCH_BYTES) return undefined;
  const bytes = readFileSync(path);
  const bodyStart = bytes.indexOf(NEWLINE) + 1;
  if (bytes.toString("latin1", 0, bodyStart) !== `${voucher(lock, bytes.subarray(bodyStart))}\n`) return undefined;

  let offset = bytes.indexOf(NEWLINE, bodyStart) + 1;
  const { files, ...rest }: Header = JSON.parse(bytes.toString("utf8", bodyStart, offset));
  const next = (stored: StoredContent): FileContent | undefined => {
    if (!stored) return undefined;
    offset += stored.sizeBytes;
    return { bytes: bytes.subarray(offset - stored.sizeBytes, offset), mode: stored.mode };
  };
  const changes = files.flatMap((file) => {
    const [place, before, after] = [recordedPlace(lock.root, file.path), next(file.before), next(file.after)];
    return place ? [{ place, before, after }] : [];
  });
  return { ...rest, changes, whole: changes.length === files.length };
}

/** Records hold paths with their links resolved, so one that resolves to another has been replaced by a link. */
export function recordedPlace(root: string, path: string): Place | undefined {
  const place = locateForWriting(root, path);
  return place.ok && place.root === root && place.path === path ? place : undefined;
}

/** Whether a file of the history is cut short or altered. One that is whole but from another folder is not. */
export function isDamagedRecord(path: string): boolean {
  const stats = lstatSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) return false;
  if (stats.size > 2 * MAX_BATCH_BYTES) return true;
  const bytes = readFileSync(path);
  const bodyStart = bytes.indexOf(NEWLINE) + 1;
  return !bytes.toString("latin1", 0, bodyStart).endsWith(` ${contentHash(bytes.subarray(bodyStart))}\n`);
}

function voucher({ seal }: Lock, body: Uint8Array): string {
  return `${FORMAT} ${seal} ${contentHash(body)}`;
}
