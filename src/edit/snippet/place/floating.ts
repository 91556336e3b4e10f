import type { RowSpan } from "../line-table";
import type { Subject } from "../reading";
import type { SnippetSegment } from "../snippet";
import { homeOf, pointInHome } from "./home";
import { namedPlace } from "./named-place";

/** A point in the file, and how much deeper the file is indented there than the snippet. */
export interface Slot {
  at: number;
  shift: number;
}

/** What is known around a segment that has no line of the file. */
export interface Room extends RowSpan {
  /** The file's row for each row of the snippet that is an anchor. */
  olds: ReadonlyMap<number, number>;
  /** That of the segment above. */
  shift: number;
  /** How many brackets the segments above have opened that the file has not. */
  opened: number;
}

/** Where such a segment goes, if its markers leave one place: an end of the file, of a block or of the imports. */
export function slotFor(segment: SnippetSegment, room: Room, subject: Subject): Slot | undefined {
  const { snippet, file, intent } = subject;
  const { above, below } = segment;
  const heads = snippet.statements(segment);
  const first = snippet.at(heads[0] ?? segment.start);
  const within = (at: number, shift = room.shift) => (at >= room.start && at <= room.end ? { at, shift } : undefined);
  if (room.start === room.end && room.olds.size > 0) return within(room.start);
  const areDefinitions =
    heads.length > 0 && heads.every((row) => snippet.defined(row) !== undefined && snippet.isWhole(row));

  // The block that the snippet shows it in, or else the one that it shows it after.
  let header = snippet.parentOf(heads[0] ?? segment.start);
  while (
    header !== -1 &&
    !room.olds.has(header) &&
    snippet.at(header).blockDepth >= 0 &&
    snippet.at(header).parent !== -1
  )
    header = snippet.at(header).parent;
  const block = room.olds.get(header);
  const sibling = room.olds.get(above.parent);
  if (sibling !== undefined && above.parent !== header && snippet.at(above.parent).blockDepth === first.blockDepth)
    return within(file.at(sibling).end);
  const endsBlock =
    !below.isWritten || (below.parent !== header && below.depth < first.depth && above.depth >= first.depth);
  const inner =
    block === undefined
      ? room
      : { start: Math.max(room.start, block + 1), end: Math.min(room.end, file.at(block).end) };
  const isShownLast = block !== undefined && endsBlock && above.isWritten && intent.places[0]?.side !== "before";
  const named = namedPlace(segment, inner, first.depth + room.shift, subject);
  if (typeof named === "number") return within(named);
  if (heads.length > 0 && heads.every((row) => snippet.at(row).declared?.kind === "import") && first.depth === 0) {
    const imports = file.statements(file.inside(-1)).filter((row) => file.at(row).declared?.kind === "import");
    const [top, last] = [imports[0], imports.at(-1)];
    if (top !== undefined && !above.isWritten && below.isWritten) return within(file.at(top).head, 0);
    if (last !== undefined && /import/i.test(above.text)) return within(file.at(last).end, 0);
    if (last !== undefined || above.isWritten) return undefined;
  }

  const opensFile = !above.isWritten && below.isWritten && segment.index === 0 && intent.places[0]?.phrase === "";
  if (named === "unknown" && !opensFile && !isShownLast) return undefined;
  if (block !== undefined) {
    const takesMembers = areDefinitions && file.holdsMembers(block);
    return endsBlock || takesMembers ? within(Math.min(file.inside(block).end, room.end)) : undefined;
  }

  if (
    areDefinitions &&
    !(above.isWritten && below.isWritten && room.end < file.size) &&
    (above.isWritten || !below.isWritten || segment.index > 0)
  ) {
    const hasContext =
      above.isWritten && snippet.at(segment.start).line === above.end && heads.length > 1 && !intent.adds;
    const home = hasContext && room.olds.size === 0 ? undefined : homeOf(heads[0] ?? 0, subject);
    if (home === undefined) return undefined;
    const [member] = file.statements(file.inside(home));
    const isLast = above.isWritten && !below.isWritten;
    return within(pointInHome(home, heads[0] ?? 0, isLast, subject), file.at(member ?? -1).depth - first.depth);
  }
  // With no line in common, only what is said to go at an end, or is set apart from it, is believed to be for this file.
  const isApart = snippet.at(segment.start).line > above.end;
  const isBelieved = room.olds.size > 0 || intent.adds || !file.hasFunctions || (above.isWritten && isApart);
  if (!isBelieved || above.isWritten === below.isWritten || first.depth + room.shift > 0) return undefined;
  return above.isWritten ? within(file.size) : file.at(0).text.startsWith("#!") ? undefined : within(0);
}
