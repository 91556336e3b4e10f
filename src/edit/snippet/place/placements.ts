import type { Pair } from "../align/pair";
import type { RowSpan } from "../line-table";
import type { Placement, Subject } from "../reading";
import type { SnippetSegment } from "../snippet";
import { type EdgeExtent, extentOf } from "./edge";
import { type Room, type Slot, slotFor } from "./floating";
import { reordered } from "./moves";
import type { Unplaced } from "./unplaced";
import { wrappedStatement } from "./wrapped";

const CATCH_ALL = /^(?:(?:case )?_ ?(?:[=-]>|:$)|else ->|\*\))/;

/** The old rows that each segment replaces, given an alignment's pairs and those of them that are anchors. */
export function placementsOf(
  pairs: readonly Pair[],
  anchors: readonly Pair[],
  subject: Subject,
): Placement[] | Unplaced {
  const { snippet, file } = subject;
  const bySegment = (all: readonly Pair[]) => Map.groupBy(all, ({ row }) => snippet.segmentOf(row));
  const [pairsIn, anchorsIn] = [bySegment(pairs), bySegment(anchors)];
  const olds = new Map(anchors.toReversed().map(({ row, old }) => [row, old]));
  const placements: Placement[] = [];
  let [opened, shift] = [0, 0];
  for (const segment of snippet.segments) {
    const own = anchorsIn.get(segment);
    const next = anchors.find(({ row }) => row >= segment.end);
    const room: Room = { start: placements.at(-1)?.end ?? 0, end: next?.old ?? file.size, olds, shift, opened };
    const placement =
      reordered(segment, room, subject) ??
      (own ? anchored(segment, own, room, subject) : floating(segment, pairsIn.get(segment) ?? [], room, subject));
    if (!placement) return { segment, room };
    placements.push(placement);
    opened += snippet.net(segment.start, placement.segment.end) - file.net(placement.start, placement.end);
    shift = placement.shift;
  }
  return placements;
}

function anchored(segment: SnippetSegment, own: readonly Pair[], room: Room, subject: Subject): Placement | undefined {
  const { snippet, file } = subject;
  const [first, last] = [own[0], own.at(-1)];
  if (!first || !last || first.old < room.start) return undefined;
  const shift = shiftOf(own, room, subject);
  const fresh = { start: segment.start, end: first.row };
  const exit =
    first.rowEnd === segment.end &&
    snippet.at(first.row).kind === "closer" &&
    exitAbove(first.old, fresh, shift, subject);
  if (exit !== false && exit !== undefined) return atSlot({ ...segment, ...fresh }, { at: exit, shift }, room, subject);
  const head = extentOf(
    { fresh, marker: segment.above, step: -1, from: first.old, limit: room.start, shift, opened: room.opened },
    subject,
  );
  const opened = room.opened + snippet.net(segment.start, last.rowEnd) - file.net(head.to, last.oldEnd);
  const tail = extentOf(
    {
      fresh: { start: last.rowEnd, end: segment.end },
      marker: segment.below,
      step: 1,
      from: last.oldEnd,
      limit: room.end,
      shift,
      opened,
    },
    subject,
  );
  return placed(segment, head, tail, shift);
}

/** How much deeper the file is indented. Lines that were wrapped or unwrapped have moved on purpose; the outermost have not. */
function shiftOf(own: readonly Pair[], room: Room, { snippet }: Subject): number {
  if (own[0]?.shift === 0 && own.at(-1)?.shift === 0) return 0;
  const rank = ({ row, shift }: Pair) => {
    const { depth, blockDepth, kind } = snippet.at(row);
    return (kind === "string" ? Infinity : depth) + (blockDepth === Infinity ? 2 : 0) + (shift === 0 ? 0 : 0.5);
  };
  const { row, shift } = own.reduce((best, pair) => (rank(pair) < rank(best) ? pair : best));
  if (shift < 0 && own.some((pair) => pair.shift === 0)) return 0;
  const { parent, depth } = snippet.at(row);
  const isWrapped = parent >= (snippet.segmentOf(row)?.start ?? 0) && !room.olds.has(parent);
  return isWrapped && shift + depth - snippet.at(parent).depth === room.shift ? room.shift : shift;
}

/** A segment with no anchor replaces the rows that it is like, if that is sure, or goes where its markers say. */
function floating(
  segment: SnippetSegment,
  pairs: readonly Pair[],
  room: Room,
  subject: Subject,
): Placement | undefined {
  const { snippet, file } = subject;
  const wrapped = wrappedStatement(segment, room, subject);
  if (wrapped) return wrapped;
  const like = pairs.find(({ row }) => snippet.at(row).isWorded);
  const start = like && withHeaders(startOf(like, segment, subject), segment, subject);
  let unsure: Placement | undefined;
  const isNew = snippet.isNewDefinition(snippet.statements(segment)[0] ?? -1);
  if (start !== undefined && start >= room.start && (!isNew || file.defined(start) !== undefined)) {
    const shift = file.at(start).depth - snippet.at(segment.start).depth;
    const edge = { fresh: segment, marker: segment.below, from: start, limit: room.end, shift, opened: room.opened };
    const tail = extentOf({ ...edge, step: 1, isAdrift: true }, subject);
    const placement = placed(segment, { to: start, evidence: "likeness" }, tail, shift);
    // Likeness alone picks no line out of two that are the same, nor one in another block than the snippet shows.
    const isOnly = file.withText(file.at(start).text).length === 1 && (room.olds.size === 0 || shift === room.shift);
    if (tail.to > start && tail.or === undefined && isOnly) return placement;
    if ((tail.or ?? tail.to) > start)
      unsure = { ...placement, alternative: placement.alternative ?? { start, end: start } };
  }
  const slot = slotFor(segment, room, subject);
  if (!slot || (unsure && unsure.alternative?.end !== slot.at && !subject.intent.isSilent)) return unsure;
  return atSlot(segment, { ...slot, at: exitAbove(slot.at, segment, slot.shift, subject) ?? slot.at }, room, subject);
}

function atSlot(segment: SnippetSegment, { at, shift }: Slot, room: Room, subject: Subject): Placement {
  const edge = { fresh: segment, from: at, shift, opened: room.opened };
  const reach: EdgeExtent = { to: at, evidence: "marker" };
  // It touches the marker that stands between it and the end at which it goes.
  return segment.above.isWritten || !segment.below.isWritten
    ? placed(segment, extentOf({ ...edge, marker: segment.above, step: -1, limit: room.start }, subject), reach, shift)
    : placed(segment, reach, extentOf({ ...edge, marker: segment.below, step: 1, limit: room.end }, subject), shift);
}

/** New last statements go above a branch that takes all cases, and above a `return` unless they may take its place. */
function exitAbove(at: number, fresh: RowSpan, shift: number, { snippet, file, intent }: Subject): number | undefined {
  const { depth, kind } = snippet.at(fresh.start);
  const last = at === 0 ? -1 : file.at(file.enclosing(at - 1, depth + shift)).head;
  if (fresh.end === fresh.start || kind === "closer" || file.at(last).depth !== depth + shift) return undefined;
  const heads = snippet.statements(fresh);
  const isBranch = (row: number) => snippet.at(row).declared !== undefined && !CATCH_ALL.test(snippet.at(row).text);
  if (CATCH_ALL.test(file.at(last).text) && heads.length > 0 && heads.every(isBranch)) return file.preambleStart(last);
  if (intent.alters) return undefined;
  const staysIn = heads.every((row) => snippet.defined(row) === undefined && snippet.at(row).depth === depth);
  const leaves = snippet.slice(fresh).some(({ text }) => snippet.syntax.exits(text));
  const isBounded =
    snippet.segmentOf(fresh.start)?.above.parent === snippet.at(fresh.start).parent &&
    snippet.at(fresh.start).parent !== -1;
  return file.syntax.exits(file.at(last).text) && heads.length > 0 && staysIn && isBounded && !leaves
    ? file.preambleStart(last)
    : undefined;
}

/** The old row at which a segment would start, given its first row that is like an old one. */
function startOf({ row, old, shift }: Pair, segment: SnippetSegment, { snippet, file }: Subject): number {
  const first = snippet.at(segment.start);
  if (row === segment.start) return old;
  const isWrapped = shift < 0 || file.at(old).depth === first.depth;
  const statement = isWrapped ? old : file.enclosing(old, first.depth + shift);
  return statement === -1 ? old : statement;
}

/** Where a segment shows an old row under the header that it has in the file, it starts at that header. */
function withHeaders(old: number, segment: SnippetSegment, subject: Subject): number {
  const { snippet, file } = subject;
  const isShown = (row: number) => snippet.segmentOf(row) === segment && snippet.agrees(row, file, old, -1);
  const hasHeader = file.at(old).parent === old - 1 && snippet.withText(file.at(old).text).some(isShown);
  return hasHeader ? withHeaders(old - 1, segment, subject) : old;
}

function placed(segment: SnippetSegment, head: EdgeExtent, tail: EdgeExtent, shift: number): Placement {
  const isUnsure = head.or !== undefined || tail.or !== undefined;
  const alternative = isUnsure ? { start: head.or ?? head.to, end: tail.or ?? tail.to } : undefined;
  return { segment, start: head.to, end: tail.to, shift, evidence: [head.evidence, tail.evidence], alternative };
}
