import type { SkipReason } from "../workspace/files/listing";
import { type Changes, noChanges } from "./changes";
import type { ProjectIndex } from "./project-index";

export interface IndexStatus extends Changes {
  files: number;
  symbols: number;
  skipped: { path: string; reason: SkipReason }[];
  /** Files of a known language that are searchable as plain text only. */
  unparsed: { path: string; reason: string }[];
}

/** Brings the index up to date and gives an account of it. */
export async function indexStatus(index: ProjectIndex): Promise<IndexStatus> {
  const { value, changes = noChanges() } = await index.read((snapshot) => {
    const files = [...snapshot.files].sort(([a], [b]) => (a < b ? -1 : 1));
    return {
      files: files.length,
      symbols: files.reduce((sum, [, { content }]) => sum + content.symbolCount, 0),
      skipped: index.skipped(),
      unparsed: files.flatMap(([path, { content }]) => (content.failure ? { path, reason: content.failure } : [])),
    };
  });
  const { files, symbols, ...omissions } = value;
  return { files, symbols, ...changes, ...omissions };
}
