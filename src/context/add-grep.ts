import { grep } from "../grep/grep";
import type { GrepPattern } from "../grep/pattern";
import type { Snapshot } from "../index/snapshot";
import { pathPenalty } from "../search/signals/role";
import { count, printablePath } from "../text/phrases";
import { addMatches } from "./add-matches";
import type { ReplyBuilder } from "./reply-builder";

const MAX_UNREAD_NAMED = 5;

/** Searches the files, says which it could not, and adds the matches with source before tests and docs. */
export function addGrep(
  reply: ReplyBuilder,
  snapshot: Snapshot,
  paths: readonly string[],
  patterns: readonly GrepPattern[],
  besideTask: boolean,
) {
  const { counts, unread, unreached } = grep(snapshot, paths, patterns);
  if (unread.length > 0) {
    const names = unread.sort().slice(0, MAX_UNREAD_NAMED).map(printablePath).join(", ");
    reply.note(`[Not searched, as too large or unreadable: ${count(unread.length, "file")}: ${names}]`);
  }
  if (unreached > 0)
    reply.note(
      `[Stopped for taking too long, with ${count(unreached, "file")} to go. Narrow the path or the pattern.]`,
    );
  const counted = patterns.map((pattern, at) => {
    const files = [...(counts[at] ?? [])].map((entry) => ({ entry, penalty: pathPenalty(snapshot, entry[0]) }));
    files.sort((a, b) => a.penalty - b.penalty || (a.entry[0] < b.entry[0] ? -1 : 1));
    return { pattern, files: files.map(({ entry }) => entry) };
  });
  return addMatches(reply, counted, besideTask);
}
