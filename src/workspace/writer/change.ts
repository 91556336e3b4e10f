import { MAX_FILE_BYTES } from "../../base/limits";
import type { Result } from "../../base/refusal";
import type { Place } from "../place";
import { readBytes } from "../source-file";

/** A file's bytes and permissions. A file yet to be created has no `mode`, and gets the user's default. */
export interface FileContent {
  bytes: Uint8Array;
  mode?: number;
}

/** One file's part in an edit. A side is undefined where the file does not exist. */
export interface Change {
  place: Place;
  before: FileContent | undefined;
  after: FileContent | undefined;
}

export const PERMISSION_BITS = 0o7777;

/** What the disk holds at a place now. */
export function currentContent(place: Place): Result<{ content: FileContent | undefined }> {
  const read = readBytes(place, MAX_FILE_BYTES);
  if (read.ok) return { ok: true, content: { bytes: read.bytes, mode: read.stats.mode & PERMISSION_BITS } };
  return read.code === "missing" ? { ok: true, content: undefined } : read;
}

export function sameBytes(a: FileContent | undefined, b: FileContent | undefined): boolean {
  return a && b ? Buffer.compare(a.bytes, b.bytes) === 0 : a === b;
}

export function hasContent(place: Place, expected: FileContent | undefined): boolean {
  const current = currentContent(place);
  return current.ok && sameBytes(current.content, expected);
}

export function reversed({ place, before, after }: Change): Change {
  return { place, before: after, after: before };
}
