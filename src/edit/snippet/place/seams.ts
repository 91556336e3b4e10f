import type { LineTable, RowSpan } from "../line-table";
import type { Subject } from "../reading";

// Whether new rows, put in the place of old ones, fit the rows that stay beside them.
// `shift` is how much deeper the file is indented than the snippet.

/** The most comments and other rows without a depth that are passed over to find a neighbour. */
const MAX_SKIPPED_ROWS = 200;
const LABEL = /^(?:case|default|when|else|el(?:se?)?if|except|finally)\b|^\w+:$/;

/** The row above must not leave the new rows out of reach, nor at a depth that no block there has. */
export function joinsAbove({ snippet, file }: Subject, fresh: RowSpan, old: RowSpan, shift: number): boolean {
  const first = solidRow(snippet, fresh.start, 1);
  const kept = solidRow(file, old.start - 1, -1);
  const [own, theirs] = [snippet.at(fresh.start), file.at(old.start)];
  if (theirs.kind === "string" && own.kind !== "string") return false;
  if (splitsComment(file, old.start) && own.kind !== "comment") return false;
  if (first >= fresh.end) return true;
  const depth = shifted(snippet.at(first).blockDepth, shift);
  const replaced = solidRow(file, old.start, 1);
  if (replaced < old.end && file.at(replaced).blockDepth !== depth) return false;
  if (replaced < old.end && file.at(replaced).kind === "closer" && snippet.at(first).kind !== "closer") return false;
  if (kept < 0) return depth <= 0;
  const holdsMore = file.opens(kept) || file.at(kept).blockDepth < 0 || file.at(replaced).parent === kept;
  if (
    file.opens(kept)
      ? depth <= file.at(kept).blockDepth && file.at(replaced).parent === kept
      : !holdsMore && depth > file.at(kept).blockDepth
  ) {
    return false;
  }
  return !isUnreachable(file, file.enclosing(kept, depth), depth, snippet, first);
}

/** The row below must stay in its block, or in one that the new rows open in its place, and within reach. */
export function joinsBelow({ snippet, file }: Subject, fresh: RowSpan, old: RowSpan, shift: number): boolean {
  const last = solidRow(snippet, fresh.end - 1, -1);
  const kept = solidRow(file, old.end, 1);
  if (file.at(old.end).kind === "string") {
    const { kind, text, depth } = snippet.at(fresh.end - 1);
    if (kind !== "string" && old.end > old.start) return false;
    // A string may hold code, whose blocks are not read.
    if (snippet.syntax.exits(text) && file.at(old.end).depth >= depth + shift) return false;
  }
  if (splitsComment(file, old.end) && snippet.at(fresh.end - 1).kind !== "comment") return false;
  if (last < 0) return true;
  const { parent, head, kind, blockDepth } = file.at(kept);
  if (kept >= file.size) return !snippet.opens(last);
  const holder = kind === "closer" && head !== -1 ? head : parent;
  const own = holder === -1 ? -1 : snippet.enclosing(last, shifted(file.at(holder).blockDepth, -shift));
  const isOpenHere = own >= fresh.start && (snippet.opens(own) || own < last || snippet.at(own).blockDepth < 0);
  if (holder >= old.start ? !isOpenHere : own >= fresh.start) return false;
  if (
    last >= fresh.start &&
    snippet.opens(last) &&
    blockDepth <= snippet.at(last).blockDepth + shift &&
    kind !== "closer"
  )
    return false;
  const depth = shifted(blockDepth, -shift);
  const statement = snippet.enclosing(last, depth);
  return (
    statement < fresh.start ||
    snippet.net(statement, fresh.end) > 0 ||
    !isUnreachable(snippet, statement, depth, file, kept)
  );
}

function isUnreachable(above: LineTable, statement: number, depth: number, below: LineTable, next: number): boolean {
  const { text, blockDepth } = above.at(above.at(statement).head);
  if (blockDepth !== depth || !above.syntax.exits(text)) return false;
  return below.at(next).kind === "code" && below.defined(next) === undefined && !LABEL.test(below.at(next).text);
}

/** A section's header has its rank whatever the indentation. */
function shifted(blockDepth: number, shift: number): number {
  return blockDepth < 0 ? blockDepth : blockDepth + shift;
}

/** The nearest row from one on, in a direction, whose depth tells its block. */
export function solidRow(table: LineTable, from: number, step: 1 | -1): number {
  let row = from;
  while (table.at(row).blockDepth === Infinity && Math.abs(row - from) < MAX_SKIPPED_ROWS) row += step;
  return row;
}

function splitsComment(file: LineTable, row: number): boolean {
  const [above, below] = [file.at(row - 1), file.at(row)];
  return below.line === above.line + 1 && above.kind === "comment" && below.kind === "comment";
}
