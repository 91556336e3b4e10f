import { oneLine } from "../../../text/phrases";
import { type Rejection, reject } from "../../outcome";
import { twinsOf } from "../place/moves";
import { type Difference, isFresh, linesOf, type SnippetReading, type Subject, weakestEvidence } from "../reading";
import { coverage, isExtension, wordSet } from "../resemblance";

/** With no instructions, a statement is taken to be repeated on purpose unless its twin is this near. */
const NEAR_ROWS = 2;

/** A definition, a key or a statement would stand twice in one block. */
export function doubled(reading: SnippetReading, subject: Subject): Rejection | undefined {
  const { snippet, file, intent } = subject;
  const remedy = "Show the lines around its old place too, in the file's order.";
  const isKept = (old: number) => !reading.differences.some(({ old: { start, end } }) => start <= old && old < end);
  for (const difference of reading.differences) {
    for (const row of snippet.statements(difference.fresh)) {
      const { declared } = snippet.at(row);
      const old = declared?.name
        ? declared.name
            .split(", ")
            .flatMap((name) => (declared.kind === "definition" || name === declared.name ? file.withName(name) : []))
            .find((other) => isKept(other) && clashes(row, other, difference, subject))
        : undefined;
      if (old === undefined || reading.hasMoves) continue;
      const reason = `The snippet would define ${declared?.name} a second time.`;
      return reject("duplicate", reason, remedy, [linesOf(file, { start: old, end: old + 1 })], 0.4);
    }
  }
  const replaced = reading.differences.length > 0 && replacedByNew(reading, subject);
  if (replaced !== false && replaced !== undefined) {
    const reason = `${file.defined(replaced)} may be meant to be added, but the snippet would replace the one that is there.`;
    return reject(
      "duplicate",
      reason,
      "Include an unchanged line on each side of the new one.",
      [linesOf(file, { start: replaced, end: replaced + 1 })],
      0.4,
    );
  }
  if (reading.hasMoves || intent.onlyAdds) return undefined;
  const seam = doubledAtSeam(reading, subject);
  if (seam !== undefined) {
    const reason = `"${oneLine(file.at(seam).text, 80)}" may be meant to move into the new block, or to stand twice.`;
    return reject("duplicate", reason, remedy, [linesOf(file, { start: seam, end: seam + 1 })], 0.4);
  }
  const isInContext = snippet.isMarked && weakestEvidence(reading.placements) === "context";
  const twin = twinsOf(reading, subject).find(
    ({ distance }) => !intent.isSilent || (distance <= NEAR_ROWS && !isInContext),
  );
  if (!twin) return undefined;
  const reason = `"${oneLine(snippet.at(twin.row).text, 80)}" may be meant to move, or to stand twice.`;
  return reject("duplicate", reason, remedy, [linesOf(file, twin.old)], 0.4);
}

/** A kept statement just below a segment, which the segment's last new row repeats at another depth. */
function doubledAtSeam({ placements, differences }: SnippetReading, { snippet, file }: Subject): number | undefined {
  for (const { segment, start, end, evidence } of placements) {
    const worded = snippet.slice(segment).findLastIndex(({ isWorded }) => isWorded);
    const row = segment.start + worded;
    const isKept = placements.every((other) => other.start > end || other.end <= end);
    if (worded === -1 || start === end || evidence[1] === "context" || !isKept || end >= file.size) continue;
    const { text } = snippet.at(row);
    if (isFresh(row, differences) && text === file.at(end).text && !file.syntax.exits(text)) return end;
  }
  return undefined;
}

/** Whether a new row lands in the block of an old one of its name, where only one may be. */
function clashes(
  row: number,
  old: number,
  { old: replaced, placement }: Difference,
  { snippet, file }: Subject,
): boolean {
  const [own, theirs] = [snippet.at(row), file.at(old)];
  if (own.declared?.kind !== theirs.declared?.kind || own.declared?.kind === "import") return false;
  // Beside the old one, a second is meant: a property's setter, or one for another platform.
  if (placement.start <= old && old < placement.end && own.text !== theirs.text) return false;
  if (weakestEvidence([placement]) === "context" && snippet.isMarked) return false;
  const depth = own.blockDepth < 0 ? own.blockDepth : own.blockDepth + placement.shift;
  const block = replaced.start === 0 ? -1 : file.enclosing(replaced.start - 1, depth - 1);
  if (own.declared?.kind === "variable")
    return (
      theirs.parent === block &&
      file.holdsMembers(block) &&
      (file.syntax.isData || !own.code.includes(own.declared.name, own.declared.name.length))
    );
  const mayOverload = file.syntax.traits.overloads && own.text !== theirs.text;
  return !mayOverload && (theirs.parent === block || (placement.start === placement.end && own.parent === -1));
}

/** An old definition that a whole one of its name replaces, though that is said to be new, or to be an overload. */
function replacedByNew({ placements }: SnippetReading, { snippet, file, intent }: Subject): number | undefined {
  for (const placement of placements) {
    for (const row of snippet.statements(placement.segment)) {
      const [name, old] = [snippet.defined(row)?.split(".").at(-1), snippet.counterparts[row]];
      if (
        name === undefined ||
        old === undefined ||
        old < placement.start ||
        old >= placement.end ||
        !snippet.isWhole(row)
      )
        continue;
      const isOverload = file.syntax.traits.overloads && file.at(old).text !== snippet.at(row).text;
      const what = `(?:method |function )?\\W?${RegExp.escape(name)}(?![\\w.])(?:\\W*$|\\W* (?:method|function|to|for|on|in|with|that)\\b)`;
      const said = new RegExp(
        `\\badd (?:an? |the |new )*(?:${what}${isOverload ? `|(?:\\S+ )?(?:constructor|variant|version)` : ""})|\\boverload`,
        "i",
      );
      const isOtherClause =
        isOverload &&
        !intent.isSilent &&
        !intent.alters &&
        !intent.adds &&
        !isExtension(snippet.at(row).text, file.at(old).text) &&
        coverage(wordSet(file.text(file.inside(old))), wordSet(snippet.text(snippet.inside(row)))) < 1;
      // `@size.setter` above `size` adds to the old one.
      const extendsOld = snippet
        .slice({ start: snippet.preambleStart(row), end: row })
        .some(
          ({ kind, text }) => kind === "decorator" && text.startsWith(`@${name}.`) && file.withText(text).length === 0,
        );
      if (extendsOld || isOtherClause || (said.test(intent.text) && (isOverload || file.isFunction(old)))) return old;
    }
  }
  return undefined;
}
