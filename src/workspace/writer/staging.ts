import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { contentHash } from "../../base/hash";
import type { Place } from "../place";
import { errorCode } from "../system-error";
import { type FileContent, PERMISSION_BITS } from "./change";

/** New content that waits to take a file's place, or, with no content, to remove it. */
export interface Staged {
  place: Place;
  content: FileContent | undefined;
  /** The copy beside the file. There is none when the file must be overwritten where it is. */
  copy?: string;
}

/** ext4, Btrfs and tmpfs: after a power cut, a file replaced by a rename holds its old bytes or its new ones. */
const ORDERED_FILE_SYSTEMS = [0xef53, 0x9123683e, 0x01021994];

/** On Windows a virus scanner or an indexer may hold a file for a moment. */
const RENAME_PAUSES_MS = process.platform === "win32" ? [10, 30, 100, 300, 600] : [];

/** A write is only ever cut short at a multiple of this. */
const SECTOR_BYTES = 512;

export function stagedPath(place: Place, editId: string): string {
  return join(dirname(place.absolutePath), `.${editId}-${contentHash(Buffer.from(place.path))}.booster-tmp`);
}

/** Does all of a write that can fail for want of room, and leaves the file itself alone. */
export function stage(place: Place, content: FileContent | undefined, editId: string): Staged {
  if (!content) return { place, content };
  const old = fs.lstatSync(place.absolutePath, { throwIfNoEntry: false });
  if (old && old.nlink > 1) return { place, content };
  const copy = stagedPath(place, editId);
  try {
    if (!old) fs.mkdirSync(dirname(copy), { recursive: true });
    writeCopy(copy, content, old);
    return { place, content, copy };
  } catch (error) {
    // The file may be ours to write when its folder is not, or when its owner cannot be given to a copy.
    if (!old || !["EACCES", "EPERM", "EINVAL", "EROFS"].includes(errorCode(error) ?? "")) throw error;
    if (fs.existsSync(copy)) fs.unlinkSync(copy);
    return { place, content };
  }
}

export function overwritesInPlace({ content, copy }: Staged): boolean {
  return content !== undefined && copy === undefined;
}

export function install({ place, content, copy }: Staged): void {
  if (!content) fs.unlinkSync(place.absolutePath);
  else if (copy === undefined) overwrite(place, content);
  else if (!replace(place.absolutePath, copy)) {
    fs.unlinkSync(copy);
    overwrite(place, content);
  }
}

/** Whether `current` is what an overwrite leaves when it is cut short: the new bytes, then the rest of the old. */
export function isTorn(current: Uint8Array, from: Uint8Array, to: Uint8Array): boolean {
  let written = 0;
  while (written < to.length && current[written] === to[written]) written++;
  const cut = written === to.length ? written : written - (written % SECTOR_BYTES);
  return cut > 0 && Buffer.compare(current.subarray(cut), from.subarray(cut)) === 0;
}

function writeCopy(path: string, content: FileContent, old: fs.Stats | undefined): void {
  const mode = old ? old.mode & PERMISSION_BITS : content.mode;
  const descriptor = fs.openSync(path, "wx", mode === undefined ? 0o666 : 0o600);
  try {
    const made = fs.fstatSync(descriptor);
    if (old && (made.uid !== old.uid || made.gid !== old.gid)) fs.fchownSync(descriptor, old.uid, old.gid);
    fs.writeFileSync(descriptor, content.bytes);
    // Last, since a change of owner and a write both clear the set-user bit.
    if (mode !== undefined && mode !== (made.mode & PERMISSION_BITS)) fs.fchmodSync(descriptor, mode);
    if (!old || !ordersRenames(path)) fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}

function ordersRenames(path: string): boolean {
  return process.platform === "linux" && ORDERED_FILE_SYSTEMS.includes(fs.statfsSync(path).type >>> 0);
}

/** Freeing the old file's blocks is the slow part of a rename. Held open, it is freed later, on another thread. */
function replace(path: string, copy: string): boolean {
  const held = ordersRenames(copy) && fs.existsSync(path);
  const descriptor = held ? fs.openSync(path, fs.constants.O_RDONLY | fs.constants.O_NONBLOCK) : undefined;
  try {
    return rename(copy, path);
  } finally {
    if (descriptor !== undefined) fs.close(descriptor, () => {});
  }
}

/** Returns false for a file that is itself a mount point, as containers have them. */
function rename(from: string, to: string, pausesMs = RENAME_PAUSES_MS): boolean {
  try {
    fs.renameSync(from, to);
    return true;
  } catch (error) {
    const [pauseMs, ...laterMs] = pausesMs;
    if (pauseMs === undefined) {
      if (errorCode(error) === "EBUSY") return false;
      throw error;
    }
    Bun.sleepSync(pauseMs);
    return rename(from, to, laterMs);
  }
}

function overwrite({ absolutePath }: Place, { bytes }: FileContent): void {
  const descriptor = fs.openSync(absolutePath, fs.constants.O_WRONLY | fs.constants.O_NOFOLLOW);
  try {
    for (let written = 0; written < bytes.length; ) written += fs.writeSync(descriptor, bytes, written);
    fs.ftruncateSync(descriptor, bytes.length);
    fs.fsyncSync(descriptor);
  } finally {
    fs.closeSync(descriptor);
  }
}
