import type { LineTable, RowSpan } from "../line-table";
import type { EdgeEvidence, Subject } from "../reading";
import { coverage, wordSet } from "../resemblance";
import type { Marker } from "../snippet";
import { addsOrReplaces } from "./add-or-replace";
import { extended } from "./extension";
import { joinsAbove, joinsBelow } from "./seams";

/** New rows between a segment's last anchor and a marker. Nothing beyond them shows how many old rows they replace. */
export interface Edge {
  fresh: RowSpan;
  marker: Marker;
  /** Down the file from the anchor, or up. */
  step: 1 | -1;
  /** The point in the file at which they start, and the furthest that they may reach. */
  from: number;
  limit: number;
  shift: number;
  /** How many brackets the snippet has opened so far that the file has not. */
  opened: number;
  /** The segment has no anchor, and is tried here only because it is like these rows. */
  isAdrift?: boolean;
}

export interface EdgeExtent {
  /** The point in the file up to which old rows are replaced. */
  to: number;
  evidence: EdgeEvidence;
  /** Another such point, where nothing tells which is meant. */
  or?: number | undefined;
}

const MIN_COVERAGE = 0.5;
const SPARE_ROWS = 60;

/** How far an edge reaches into the rows that its marker would otherwise keep. */
export function extentOf(edge: Edge, subject: Subject): EdgeExtent {
  const { snippet, file, intent } = subject;
  const { fresh, from, step } = edge;
  if (fresh.start === fresh.end) return { to: from, evidence: "context" };
  if (replacesDocs(edge, subject)) return { to: file.preambleStart(from), evidence: "likeness" };
  const cuts = cutsOf(edge, subject);
  const [first] = cuts;
  const between = (a: number, b: number): RowSpan => ({ start: Math.min(a, b), end: Math.max(a, b) });
  const words = wordSet(snippet.text(fresh));
  const resembles = (old: RowSpan) => coverage(wordSet(file.text(old)), words) >= MIN_COVERAGE;
  const heads = snippet.statements(fresh);
  const statements = heads.length === 0 ? [fresh.start] : step === 1 ? heads : heads.toReversed();
  if (first === from && edge.opened > 0 && snippet.at(fresh.start).kind === "closer")
    return { to: from, evidence: "context" };

  if (first !== from) {
    const forced = first === undefined ? undefined : between(from, first);
    if (!forced || !takesOver(edge, forced, resembles(forced), subject)) {
      // A new block's header may take the place of the statement above it, as `with open() as f` does of `f = open()`.
      const absorbs = step === -1 && from > edge.limit && resembles({ start: from - 1, end: from }) && !intent.onlyAdds;
      const isWrap = wraps(edge, subject) && (!absorbs || snippet.at(fresh.start).kind === "closer");
      return { to: from, evidence: "marker", or: isWrap ? undefined : (first ?? from) };
    }
  }

  const olds = cuts.slice(1).map((cut, at) => between(cuts[at] ?? from, cut));
  const spans = statements.map((start) => ({ start, end: Math.min(snippet.at(start).end, fresh.end) }));
  const left = spans.slice(first === from ? 0 : usedByForce(edge, statements, subject));
  const { taken, used } = extended(left, olds.slice(0, fresh.end - fresh.start + 1), resembles, subject);
  const to = cuts[taken] ?? from;
  const isCopied = (old: RowSpan) => file.slice(old).every(({ text }) => snippet.withText(text).length > 0);
  if (taken > 0 && intent.onlyAdds && !edge.isAdrift && !olds.slice(0, taken).every(isCopied))
    return { to: from, evidence: "likeness", or: to };

  const [[own, ...others], [nearest, ...beyond]] = [left.slice(used), olds.slice(taken)];
  if (!own || !nearest) return { to, evidence: own ? "marker" : "likeness" };
  const anchor = edge.isAdrift ? undefined : step === 1 ? to - 1 : to;
  const { count, isSure } = addsOrReplaces(
    { fresh: [own, ...others], olds: [nearest, ...beyond], anchor, marker: edge.marker.text },
    subject,
  );
  const further = cuts[taken + count] ?? to;
  if (!isSure) return { to, evidence: "marker", or: further };
  return { to: further, evidence: count > 0 ? "likeness" : "marker" };
}

/** A definition has one comment above it, so a new one takes the place of the old. */
function replacesDocs({ fresh, from, step, limit }: Edge, { snippet, file, intent }: Subject): boolean {
  const old = { start: file.preambleStart(from), end: from };
  const [definition = -1] = file.statements({ start: from, end: Math.min(file.size, from + SPARE_ROWS) });
  if (
    step === 1 ||
    old.start === from ||
    old.start < limit ||
    file.at(from).kind === "comment" ||
    file.defined(definition) === undefined
  )
    return false;
  const areComments = [...snippet.slice(fresh), ...file.slice(old)].every(({ kind }) => kind === "comment");
  const sign = (text: string) => /^\W*/.exec(text)?.[0].trim();
  const isOfOneKind = sign(snippet.at(fresh.start).text) === sign(file.at(old.start).text);
  if (!areComments || !isOfOneKind) return false;
  // Lines of comment may also be added below the old ones, or stand for the last of them.
  const startsAlike = coverage(wordSet(file.at(old.start).text), wordSet(snippet.text(fresh))) >= MIN_COVERAGE;
  return file.at(from - 1).text.endsWith("*/") || (!intent.onlyAdds && startsAlike);
}

/** The points, nearest first, at which the new rows would close their brackets and join the rows that stay. */
function cutsOf({ fresh, from, limit, step, shift, opened }: Edge, subject: Subject): number[] {
  const { snippet, file } = subject;
  const cuts: number[] = [];
  const net = snippet.net(fresh.start, fresh.end) + opened;
  const most = Math.min(Math.abs(limit - from), 2 * (fresh.end - fresh.start) + SPARE_ROWS);
  const depth = Math.min(
    snippet.minDepth(fresh) + shift,
    step === 1 ? Infinity : snippet.at(fresh.start).blockDepth + shift,
  );
  for (let count = 0; count <= most; count++) {
    const cut = from + step * count;
    const old = { start: Math.min(from, cut), end: Math.max(from, cut) };
    const outermost = file.at(step === 1 ? cut - 1 : cut);
    if (count > 0 && depth !== Infinity && outermost.blockDepth < depth) break;
    const joins = step === 1 ? joinsBelow : joinsAbove;
    // A comment goes with the statement below it.
    const partsComment = count > 0 && step === 1 && outermost.kind === "comment" && depth !== Infinity;
    if (file.net(old.start, old.end) === net && !partsComment && joins(subject, fresh, old, shift)) cuts.push(cut);
  }
  return cuts;
}

/** Whether the new rows do the job of old ones that cannot stay beside them: a `return` of a `return`, an `if` of an `if`. */
function takesOver(
  { fresh, step, isAdrift }: Edge,
  old: RowSpan,
  isAlike: boolean,
  { snippet, file }: Subject,
): boolean {
  const [own = -1, [theirs = -1, other]] = [snippet.statements(fresh).at(-1), file.statements(old)];
  if (snippet.isNewDefinition(own)) return false;
  const [{ text, parent }, { text: oldText }] = [snippet.at(own), file.at(theirs)];
  if (snippet.syntax.exits(text)) {
    const showsHeader = step === 1 && parent !== -1 && snippet.segmentOf(parent) === snippet.segmentOf(own);
    return showsHeader || isAlike || (other === undefined && snippet.syntax.exits(oldText));
  }
  const leaves = (table: LineTable, span: RowSpan) => table.slice(span).some((row) => table.syntax.exits(row.text));
  if (file.syntax.exits(oldText) && !leaves(snippet, fresh)) return false;
  if (isAlike) return true;
  const keyword = (line: string) => /^\W*\w+/.exec(line)?.[0];
  return !isAdrift && other === undefined && keyword(text) === keyword(oldText) && !snippet.isWhole(own);
}

/** How many of the new statements, from the anchor on, go to replace the old rows that cannot stay. */
function usedByForce({ step }: Edge, statements: readonly number[], { snippet }: Subject): number {
  return step === -1 && snippet.syntax.exits(snippet.at(statements[0] ?? -1).text) ? 1 : statements.length;
}

/** Whether the new rows open a block around the rows that stay, or close one. */
function wraps({ fresh, marker, step }: Edge, { snippet }: Subject): boolean {
  if (step === 1) return marker.parent >= fresh.start;
  const { kind, head } = snippet.at(fresh.start);
  return (kind === "closer" && head !== -1) || snippet.at(fresh.end).parent >= fresh.start;
}
