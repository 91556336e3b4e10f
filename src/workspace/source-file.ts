import { closeSync, constants, fstatSync, openSync, readFileSync, readSync, type Stats } from "node:fs";
import { contentHash } from "../base/hash";
import { MAX_FILE_BYTES } from "../base/limits";
import { type Refusal, type Result, refuse } from "../base/refusal";
import { type Decoded, decode } from "../text/encoding";
import { describeSize } from "../text/phrases";
import { deniedRefusal } from "./access";
import { locate, type Place } from "./place";
import { secretRefusal } from "./secrets";
import { systemRefusal } from "./system-error";

/** A text file as it was at one moment. */
export interface SourceFile extends Place, Decoded {
  bytes: Uint8Array;
  hash: string;
  stats: Stats;
}

/** Reads the file that a user or an agent named. */
export function openSource(root: string, given: string): Result<SourceFile> {
  const place = locate(root, given);
  return place.ok ? readSource(place) : place;
}

/** All text that a reply may show is read here, so that none comes from a file of secrets or one that is denied. */
export function readSource(place: Place, maxBytes = MAX_FILE_BYTES): Result<SourceFile> {
  const file = deniedRefusal(place.root, place.path) ?? readSettings(place, maxBytes);
  return (file.ok && secretRefusal(place, file.text)) || file;
}

/** Reads a file whose text booster uses and never shows. It may hold secrets. */
export function readSettings(place: Place, maxBytes = MAX_FILE_BYTES): Result<SourceFile> {
  const read = readBytes(place, maxBytes);
  if (!read.ok) return read;
  const decoded = decode(read.bytes);
  if (!decoded) return binaryRefusal(place.path);
  return { ...place, ...read, ...decoded, hash: contentHash(read.bytes) };
}

export function binaryRefusal(path: string): Refusal {
  return refuse("binary", `${path} is binary, or UTF-16 with no byte order mark.`, "Name a text file.");
}

/** Never waits on a FIFO, and never follows a link that took the file's place after it was located. */
export function readBytes(place: Place, maxBytes: number): Result<{ bytes: Uint8Array; stats: Stats }> {
  const name = place.path || ".";
  let descriptor: number | undefined;
  try {
    descriptor = openSync(place.absolutePath, constants.O_RDONLY | constants.O_NONBLOCK | constants.O_NOFOLLOW);
    const stats = fstatSync(descriptor);
    if (stats.isDirectory()) return refuse("folder", `${name} is a folder.`, "Name a file inside it, or search it.");
    if (!stats.isFile()) return refuse("special", `${name} is not a regular file.`, "Name a text file.");
    if (stats.size > maxBytes) {
      const reason = `${name} is ${describeSize(stats.size)}, over the limit of ${describeSize(maxBytes)}.`;
      return refuse("too-large", reason, "Use a tool that streams, such as grep or sed.");
    }
    return { ok: true, bytes: readAll(descriptor, stats.size), stats };
  } catch (error) {
    return systemRefusal(error, name);
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

/** One read, unless the file has grown or the system hands it over in parts. */
function readAll(descriptor: number, sizeBytes: number): Uint8Array {
  const bytes = Buffer.allocUnsafeSlow(sizeBytes + 1);
  const length = readSync(descriptor, bytes, 0, bytes.length, 0);
  return length === sizeBytes ? bytes.subarray(0, length) : readFileSync(descriptor);
}
