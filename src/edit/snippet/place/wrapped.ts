import type { RowSpan } from "../line-table";
import type { Placement, Subject } from "../reading";
import type { SnippetSegment } from "../snippet";

/** A shorter statement may stand in a new block by chance. */
const MIN_CHARACTERS = 18;
const HANDLER = /^(?:except|finally|catch)\b/;

/**
 * A segment that is one new block, and holds word for word a statement that the file has once, is that statement wrapped:
 * `if (!save(order, user)) { ... }` for `save(order, user);`.
 */
export function wrappedStatement(
  segment: SnippetSegment,
  room: RowSpan,
  { snippet, file, intent }: Subject,
): Placement | undefined {
  const [head = -1, second] = snippet.statements(segment).filter((row) => !HANDLER.test(snippet.at(row).text));
  const { text, depth, end, declared } = snippet.at(head);
  const isBlock = second === undefined && end > head + 1 && snippet.isWhole(head) && declared?.kind !== "definition";
  if (!isBlock || intent.isSilent || intent.adds || intent.places.length > 0) return undefined;
  // A branch may repeat a statement of another, and a test may call what a later line calls.
  const isBranch = /^(?:if|unless|case|when)\b/.test(text);
  const body = snippet.slice({ start: head + 1, end }).map((row) => row.text);
  const [start, other] = [...file.rows.keys()].slice(room.start, room.end).filter((row) => {
    const old = file.at(row);
    if (old.kind !== "code" || old.end > row + 1 || old.depth !== depth) return false;
    const isHeld = text.includes(old.text.replace(/;$/, "")) || (!isBranch && body.includes(old.text));
    return isHeld && old.text.length >= MIN_CHARACTERS;
  });
  if (start === undefined || other !== undefined || file.withText(file.at(start).text).length > 1) return undefined;
  return { segment, start, end: start + 1, shift: 0, evidence: ["likeness", "likeness"] };
}
