import { join } from "node:path";
import { MAX_FILE_BYTES, MAX_INDEXED_FILE_BYTES } from "../base/limits";
import type { Result } from "../base/refusal";
import { extensionOf, fileTypeOf } from "../languages/classify";
import type { SkipReason } from "../workspace/files/listing";
import { inspect, isUnchanged, type Stamp, stampOf, UNSETTLED } from "../workspace/files/stamp";
import { readSource, type SourceFile } from "../workspace/source-file";
import type { FileRecord } from "./store/records";

const SKIPS: Record<string, SkipReason> = {
  binary: "binary",
  "too-large": "too-large",
  secret: "secret",
  special: "special",
  "link-loop": "link",
};

export function readIndexable(root: string, path: string): Result<SourceFile> {
  // What makes a file of cells large lies outside them, and is not indexed.
  const maxBytes = fileTypeOf(path)?.cells ? MAX_FILE_BYTES : MAX_INDEXED_FILE_BYTES;
  return readSource({ root, path, absolutePath: join(root, path) }, maxBytes);
}

/** Reads a file, and returns what the index should record of it. */
export function examine(root: string, path: string, listedStamp: Stamp): { record: FileRecord; text?: string } {
  const file = readIndexable(root, path);
  if (!file.ok) {
    const skipped = SKIPS[file.code];
    // The cause of any other failure may pass without a change to the file.
    return {
      record: {
        path,
        stamp: skipped || file.code === "denied" ? listedStamp : UNSETTLED,
        content: null,
        skipped: skipped ?? "unreadable",
      },
    };
  }
  const content = `${file.hash}.${fileTypeOf(path, file.text)?.id ?? extensionOf(path)}`;
  return { record: { path, stamp: stampOf(file.stats), content, skipped: null }, text: file.text };
}

/** Whether a file holds now what its record says. */
export function isCurrent(root: string, { path, stamp, content }: FileRecord): boolean {
  if (stamp === UNSETTLED) return examine(root, path, stamp).record.content === content;
  const stats = inspect(join(root, path));
  return stats !== undefined && isUnchanged(stamp, stampOf(stats));
}
