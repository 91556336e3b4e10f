import type { RowSpan } from "../line-table";
import type { Subject } from "../reading";
import type { SnippetSegment } from "../snippet";

/**
 * For each row of a snippet, the file's rows among which it must go: those of the definition that it is shown to be in.
 * A new definition's rows are in none, so they pair with nothing.
 */
export function boundsOf(subject: Subject): RowSpan[] {
  const { snippet, file, intent } = subject;
  const everywhere = { start: 0, end: file.size };
  const inner: RowSpan[] = [];
  return snippet.rows.map((_, row) => {
    const { head, kind } = snippet.at(row);
    const parent = kind === "closer" && head !== -1 ? head : snippet.parentOf(row);
    const segment = snippet.segmentOf(row);
    const leaves = segment && parent < segment.start && mayLeave(subject, segment);
    const own = (leaves ? undefined : inner[parent]) ?? everywhere;
    const [name, old] = [snippet.defined(row), snippet.counterparts[row]];
    if (snippet.isNewDefinition(row) && !intent.isSilent && !intent.replaces) inner[row] = { start: 0, end: 0 };
    else inner[row] = name !== undefined && old !== undefined ? { start: old, end: file.at(old).end } : own;
    return inner[row].end === 0 ? inner[row] : own;
  });
}

/** A header may be just the context of one change. The next is then elsewhere, with context of its own on both sides. */
function mayLeave({ snippet, file }: Subject, { start, end }: SnippetSegment): boolean {
  const old = snippet.counterparts[0] ?? -1;
  const opensWithHeader =
    !snippet.segments[0]?.above.isWritten && (old > 0 || file.isFunction(old)) && snippet.at(0).end >= end;
  const isKnown = (row: number) => file.withText(snippet.at(row).text).length > 0;
  return !opensWithHeader && isKnown(start) && (isKnown(end - 1) || isKnown(start + 1));
}
