import { MAX_FILE_BYTES } from "../../text/limits";
import type { Result } from "../../text/refusal";
import type { Place } from "../place";
import { readBytes } from "../source-file";

/** A file's bytes and permissions. A file yet to be created has no `mode`, and gets the user's default. */
export interface Content {
  bytes: Uint8Array;
  mode?: number;
}

/** One file's part in an edit. A side is undefined where the file does not exist. */
export interface Change {
  place: Place;
  before: Content | undefined;
  after: Content | undefined;
}

export const PERMISSION_BITS = 0o7777;

/** What the disk holds at a place now. */
export function currentContent(place: Place): Result<{ content: Content | undefined }> {
  const read = readBytes(place, MAX_FILE_BYTES);
  if (read.ok) return { ok: true, content: { bytes: read.bytes, mode: read.stats.mode & PERMISSION_BITS } };
  return read.code === "missing" ? { ok: true, content: undefined } : read;
}

export function sameBytes(a: Content | undefined, b: Content | undefined): boolean {
  return a && b ? Buffer.compare(a.bytes, b.bytes) === 0 : a === b;
}

export function holds(place: Place, expected: Content | undefined): boolean {
  const current = currentContent(place);
  return current.ok && sameBytes(current.content, expected);
}

export function reversed({ place, before, after }: Change): Change {
  return { place, before: after, after: before };
}
