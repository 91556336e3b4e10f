import { existsSync } from "node:fs";
import { isAbsolute, parse, resolve } from "node:path";
import { type Result, refuse } from "../base/refusal";
import { type Encoding, UTF8 } from "../text/encoding";
import { locate, type Place } from "../workspace/place";
import { readSettings, type SourceFile } from "../workspace/source-file";
import { locateForWriting } from "../workspace/writer/guard";
import type { Patched } from "./config-format";
import type { ConfigText } from "./paragraph";

/** One file as it was found and as it is to be. */
export interface PendingFile {
  place: Place;
  /** The path that the client knows, before links are resolved. */
  namedPath: string;
  original: SourceFile | undefined;
  content: ConfigText;
  bytes: Uint8Array | undefined;
}

/**
 * Clients' files with changes that are not saved yet, so that a fault in one file leaves all of them untouched.
 * A relative path is a project's file, which a clone can make a link to anywhere; an absolute one is the user's own.
 */
export class PendingFiles {
  private readonly files = new Map<string, PendingFile>();

  constructor(readonly root: string) {}

  exists(path: string): boolean {
    const file = this.open(path);
    return file.ok ? file.pending.content !== undefined : existsSync(resolve(this.root, path));
  }

  /** A file's text; empty when it is missing or cannot be read. */
  peek(path: string): string {
    const file = this.open(path);
    return (file.ok && file.pending.content) || "";
  }

  encodingOf(path: string): Encoding {
    const file = this.open(path);
    return (file.ok && file.pending.original?.encoding) || UTF8;
  }

  /** Whether two paths lead to one file. */
  isSameFile(first: string, second: string): boolean {
    const [a, b] = [this.open(first), this.open(second)];
    return a.ok && b.ok && a.pending === b.pending;
  }

  /** Hands a file's content to `reader`, and puts the file's name before any fault that it finds. */
  read<Value extends object>(path: string, reader: (content: ConfigText) => Result<Value>): Result<Value> {
    const file = this.open(path);
    if (!file.ok) return file;
    try {
      const result = reader(file.pending.content);
      return result.ok ? result : { ...result, reason: `${path} ${result.reason}` };
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      return refuse("bad-config", `${path} is nested too deeply to read.`, "Repair it and try again.");
    }
  }

  patch(path: string, change: (content: ConfigText) => Patched): Result<{ changed: boolean }> {
    const file = this.open(path);
    if (!file.ok) return file;
    const patched = this.read(path, change);
    if (!patched.ok) return patched;
    const { pending } = file;
    const { content } = patched;
    const encoded = content === undefined ? undefined : this.encodingOf(path).encode(content);
    if (encoded?.ok === false) return refuse("encoding", `${path}: ${encoded.reason}`, "Save it as UTF-8.");
    const changed = content !== pending.content;
    Object.assign(pending, { content, bytes: encoded?.bytes });
    return { ok: true, changed };
  }

  changedFiles(): PendingFile[] {
    return [...this.files.values()].filter((file) => file.content !== file.original?.text);
  }

  private open(path: string): Result<{ pending: PendingFile }> {
    const place = this.locate(path);
    if (!place.ok) return place;
    let pending = this.files.get(place.absolutePath);
    if (!pending) {
      const read = readSettings(place);
      if (!read.ok && read.code !== "missing") return { ...read, remedy: "Repair or move it and try again." };
      const original = read.ok ? read : undefined;
      pending = {
        place,
        namedPath: resolve(this.root, path),
        original,
        content: original?.text,
        bytes: original?.bytes,
      };
      this.files.set(place.absolutePath, pending);
    }
    return { ok: true, pending };
  }

  private locate(path: string): Result<Place> {
    if (isAbsolute(path)) {
      const place = locate(parse(path).root, path);
      return place.ok ? { ...place, path } : place;
    }
    const place = locateForWriting(this.root, path);
    const leaves = place.ok ? place.root !== this.root : ["outside", "protected"].includes(place.code);
    if (!leaves) return place;
    return refuse(
      "outside",
      `${path} is a link that leaves the project's files.`,
      "Replace the link, or use --global.",
    );
  }
}
