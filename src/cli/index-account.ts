import { MAX_INDEXED_FILE_BYTES } from "../base/limits";
import type { IndexStatus } from "../index/status";
import { count, describeSize } from "../text/phrases";
import type { SkipReason } from "../workspace/files/listing";

const EXAMPLES = 3;

const EXPLANATIONS: Record<SkipReason, string> = {
  binary: "binary",
  "too-large": `over ${describeSize(MAX_INDEXED_FILE_BYTES)}`,
  secret: "secrets",
  link: "symbolic links, which are not followed",
  special: "not regular files",
  unreadable: "unreadable; check their permissions",
  worktree: "other worktrees",
};

/** A line for each reason that files were left out, or were indexed as plain text. */
export function describeOmissions({ skipped, unparsed }: Pick<IndexStatus, "skipped" | "unparsed">): string[] {
  return [
    ...[...Map.groupBy(skipped, ({ reason }) => reason)].map(
      ([reason, files]) => `Skipped ${files.length} (${EXPLANATIONS[reason]}): ${some(files)}`,
    ),
    ...[...Map.groupBy(unparsed, ({ reason }) => reason)].map(
      ([reason, files]) => `Indexed ${count(files.length, "file")} as plain text (${reason}): ${some(files)}`,
    ),
  ];
}

function some(files: readonly { path: string }[]): string {
  const named = files.slice(0, EXAMPLES).map(({ path }) => path);
  return files.length > EXAMPLES ? `${named.join(", ")} and ${files.length - EXAMPLES} more` : named.join(", ");
}
