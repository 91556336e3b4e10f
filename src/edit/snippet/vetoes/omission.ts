import { type Rejection, reject } from "../../outcome";
import { showsMostOf } from "../implied-markers";
import { type Difference, linesOf, type SnippetReading, type Subject } from "../reading";
import { coverage, isExtension, wordSet } from "../resemblance";
import type { Row } from "../rows";

/** The most lines that may go unannounced from a snippet with markers, and from a short one with none. */
const [MAX_OMISSION, MAX_UNMARKED_OMISSION] = [80, 12];
const MIN_SKIPPED = 3;

/** For each difference, the old rows of code of which the snippet's new rows keep less than half the words. */
export function lostRows({ differences }: SnippetReading, { snippet, file }: Subject): Map<Difference, Row[]> {
  const code = differences.flatMap(({ fresh }) => snippet.slice(fresh)).filter(({ kind }) => kind !== "comment");
  const words = wordSet(code.map(({ text }) => text).join(" "));
  const isLost = ({ text, kind }: Row) =>
    kind !== "comment" && kind !== "closer" && wordSet(text).size > 0 && coverage(wordSet(text), words) < 0.5;
  const isMoved = ({ text }: Row) => snippet.withText(text).length > 0;
  return new Map(
    differences.map((difference) => {
      const old = file.slice(difference.old);
      const isAlone = difference.fresh.start === difference.fresh.end;
      return [
        difference,
        old.filter((row) => (isAlone ? row.isWorded && row.kind !== "comment" && !isMoved(row) : isLost(row))),
      ];
    }),
  );
}

/** Lines that a snippet leaves out are removed, but a writer who forgets a marker leaves out lines too. */
export function unannouncedOmission(reading: SnippetReading, subject: Subject): Rejection | undefined {
  for (const [difference, lost] of lostRows(reading, subject)) {
    const isUnannounced =
      (wholeFunction(difference, subject) === undefined && losesMembers(difference, reading, subject)) ||
      (lost.length > 0 && losesSteps(difference, lost, reading, subject)) ||
      restsOnSigns(difference, subject) ||
      takesPlaceOfLike(difference, subject);
    if (!isUnannounced) continue;
    const place = linesOf(subject.file, difference.old);
    const reason = `The snippet leaves out lines ${place.start + 1}-${place.end} with no marker.`;
    return reject(
      "large-omission",
      reason,
      "Put a marker there to keep them, or name what to remove in the instructions.",
      [place],
      0.5,
    );
  }
  return undefined;
}

/** Whether lines go only because a `}` or a bare `//` beside a marker was paired with one further off. */
function restsOnSigns({ old, fresh, placement: { segment } }: Difference, { snippet, intent }: Subject): boolean {
  if (intent.removes || fresh.end > fresh.start || old.end === old.start) return false;
  const areSigns = (start: number, end: number) =>
    snippet.slice({ start, end }).every(({ isWorded, kind, head }) => !isWorded && (kind !== "closer" || head === -1));
  return (
    (segment.above.isWritten && areSigns(segment.start, Math.max(fresh.start, segment.start + 1))) ||
    (segment.below.isWritten && areSigns(Math.min(fresh.end, segment.end - 1), segment.end))
  );
}

/** Whether what is only said to be added would replace a line that it is merely like, with no context to show that. */
function takesPlaceOfLike({ old, placement }: Difference, { snippet, file, intent }: Subject): boolean {
  if (!intent.onlyAdds || placement.evidence.includes("context")) return false;
  return !wordSet(file.text(old)).isSubsetOf(wordSet(snippet.text(placement.segment)));
}

/** Whether whole definitions, keys or items go that nothing says should. */
function losesMembers(difference: Difference, { differences }: SnippetReading, subject: Subject): boolean {
  const { snippet, file, intent } = subject;
  const { old, fresh, placement } = difference;
  const isMember = (row: number) => {
    const { declared, end, parent, text, isWorded } = file.at(row);
    const isShown = declared?.name ? snippet.withName(declared.name).length > 0 : snippet.withText(text).length > 0;
    return (
      isWorded &&
      end <= old.end + 1 &&
      !isShown &&
      (parent !== -1 || declared !== undefined) &&
      file.holdsMembers(parent)
    );
  };
  const members = file.statements(old).filter(isMember);
  const names = members.flatMap((row) => file.at(row).declared?.name ?? []);
  if (members.length === 0 || (intent.alters && names.length > 0 && names.every((name) => intent.names(name))))
    return false;
  const replacements = snippet.statements(fresh).length;
  if (intent.onlyAdds) return names.length > 0 || replacements < members.length;
  const isBracketed =
    snippet.at(fresh.start - 1).depth >= file.at(old.start).depth - 0 && snippet.at(fresh.end).kind !== "closer";
  const block = file.at(members[0] ?? -1).parent;
  const keepsSome = file
    .statements(file.inside(block))
    .some(
      (row) =>
        row >= placement.start &&
        row < placement.end &&
        snippet.withText(file.at(row).text).length + snippet.withText(file.at(row).text.replace(/,$/, "")).length > 0,
    );
  if (
    replacements >= members.length &&
    (isBracketed || keepsSome || placement.evidence.includes("likeness") || intent.alters || intent.isSilent)
  )
    return false;
  if (showsMostOf(subject)) return !intent.isSilent && !intent.alters && differences.length > 1;
  const hasBodies = members.some((row) => file.defined(row) !== undefined && !file.syntax.isData);
  if (intent.isSilent)
    return snippet.isMarked ? skipsToPlace(difference, differences, subject) : hasBodies || !keepsSome;
  if (intent.removes) return hasBodies && names.some((name) => intent.names(name));
  return hasBodies || !keepsSome || differences.length > 1;
}

/** Writers name a class and then the member that they change, and forget the marker between the two. */
function skipsToPlace(
  { old, fresh }: Difference,
  differences: readonly Difference[],
  { snippet, file }: Subject,
): boolean {
  const changesMember = differences.some(
    (other) => other.fresh.start > fresh.start && other.fresh.start < snippet.at(fresh.end).end,
  );
  return (
    old.end - old.start >= MIN_SKIPPED &&
    fresh.start === fresh.end &&
    file.at(old.start).parent === old.start - 1 &&
    changesMember
  );
}

/** Whether statements go that the instructions do not account for, or more than a writer would drop unannounced. */
function losesSteps(
  difference: Difference,
  lost: readonly Row[],
  { differences }: SnippetReading,
  subject: Subject,
): boolean {
  const { snippet, file, intent } = subject;
  const { old, fresh } = difference;
  if (intent.removes || intent.replaces) return false;
  const added = fresh.end - fresh.start;
  const shrinks = old.end - old.start - added;
  if (intent.onlyAdds) return !lost.every(({ text }) => file.syntax.traits.emptyBodies?.includes(text));
  const whole = wholeFunction(difference, subject);
  if (whole !== undefined) {
    const returns = (table: typeof snippet | typeof file, span: { start: number; end: number }) =>
      table.slice(span).some(({ text }) => table.syntax.exits(text) && /^return \S/.test(text));
    const body = file.inside(snippet.counterparts[whole] ?? -1);
    // In some languages a last expression is the result.
    const endsInValue =
      intent.changes &&
      [file.at(body.end - 1), snippet.at(snippet.inside(whole).end - 1)].every(
        ({ kind, text, code }) => kind === "code" && !code.endsWith(";") && !file.syntax.exits(text),
      );
    const losesResult =
      !endsInValue &&
      returns(file, old) &&
      old.end >= body.end &&
      !returns(snippet, snippet.inside(whole)) &&
      !snippet.slice(snippet.inside(whole)).some(({ text }) => /^(?:throw|raise|yield|panic)/.test(text));
    // New lines that have the words of a step before the last do the job of more than the result.
    const redoesSteps = file
      .slice({ start: old.start, end: old.end - 1 })
      .some((row) => row.kind === "code" && wordSet(row.text).size > 2 && !lost.includes(row));
    const losesAll = lost.length > added && old.start <= body.start && old.end >= body.end && !redoesSteps;
    // A writer who only extends some lines may have shown just those.
    const onlyExtends =
      added > 0 &&
      snippet.slice(fresh).every(({ text }) => file.slice(old).some((row) => isExtension(text, row.text))) &&
      !intent.hasAnyOf(wordSet(lost.map(({ text }) => text).join(" ")).difference(wordSet(snippet.text(fresh))));
    return (losesResult && shrinks > 0) || ((losesAll || onlyExtends) && !intent.isSilent && !intent.alters);
  }
  const limit =
    snippet.isMarked || showsMostOf(subject) ? MAX_OMISSION : Math.max(MAX_UNMARKED_OMISSION, 2 * snippet.size);
  if (shrinks > limit) return true;
  if (shrinks <= 0 || (intent.isSilent && snippet.isMarked)) return false;
  const followsHeader = file.at(old.start).parent === old.start - 1 && file.defined(old.start - 1) !== undefined;
  const isOnlyChange = differences.length === 1 && added === 0;
  return (
    !isOnlyChange &&
    (followsHeader || (!intent.isSilent && (added === 0 || (!intent.alters && lost.length > added + 1))))
  );
}

/** The row of the function that a difference lies in, if the snippet gives all of it. */
function wholeFunction({ old: { start }, placement }: Difference, { snippet, file }: Subject): number | undefined {
  for (let old = start; old >= placement.start; old = file.at(old).parent) {
    const row = file.defined(old) === undefined || file.holdsMembers(old) ? -1 : snippet.counterparts.indexOf(old);
    if (row !== -1 && snippet.isWhole(row) && file.at(old).end - Number(file.hasCloser(old)) <= placement.end)
      return row;
  }
  return undefined;
}
