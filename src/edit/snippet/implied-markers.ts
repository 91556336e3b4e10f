import { hasWord } from "../lines/shape";
import type { SnippetLine } from "./prepare";
import type { Subject } from "./reading";

/**
 * A writer who changes some members of a class, some keys of an object or some functions of a file often shows only
 * those, and no marker for the others. Gives the snippet's lines with those markers put in.
 */
export function withImpliedMarkers(subject: Subject): SnippetLine[] {
  const { snippet } = subject;
  const headers = [...snippet.rows.keys()].filter(
    (row) => snippet.counterparts[row] !== undefined && snippet.at(row).end > row + 1,
  );
  const depths = new Map([-1, ...headers].flatMap((header) => gapsIn(subject, header)));
  return snippet.written.flatMap((line, at) => {
    const depth = depths.get(at + 1);
    return depth === undefined ? line : [line, impliedMarker(depth)];
  });
}

function impliedMarker(depth: number): SnippetLine {
  return { text: `${" ".repeat(depth)}...`, marker: "keep", isImplied: true };
}

/** Each as the line before which the marker goes, and its depth. */
function gapsIn(subject: Subject, header: number): [line: number, depth: number][] {
  const { snippet, file, intent } = subject;
  const members = snippet.statements(snippet.inside(header));
  const known = members.filter((row) => snippet.counterparts[row] !== undefined);
  const block =
    header === -1 ? file.at(snippet.counterparts[known[0] ?? -1] ?? -1).parent : (snippet.counterparts[header] ?? -1);
  if (members.length === 0 || !file.holdsMembers(block) || showsMostOf(subject)) return [];
  const isMember = (old = -1) =>
    header === -1 ? file.holdsMembers(file.at(old).parent) : file.at(old).parent === block;
  if (!known.every((row) => isMember(snippet.counterparts[row]))) return [];
  const isMarkedInside = header !== -1 && snippet.segments.some(({ below }) => below.parent === header);
  if (snippet.isMarked && intent.isSilent && !isMarkedInside) return [];

  const isContext = (row: number) => snippet.at(row).declared?.kind !== "import" && isUnchanged(subject, row);
  const showsOnlyChanges = !known.some(isContext);
  const isListed = [snippet.at(members[0] ?? 0), file.at(block + 1)].every(({ text }) => /^[-*|] /.test(text));
  const gaps: [number, number][] = [];
  const edges = [header, ...known, snippet.inside(header).end];
  edges.slice(1).forEach((below, at) => {
    const above = edges[at] ?? header;
    const [isFirst, isLast] = [at === 0, at === known.length];
    const from = isFirst ? header + 1 : snippet.at(above).end;
    const added = members.filter((row) => row >= from && row < below);
    const isOpen = isLast && !snippet.hasCloser(header);
    if (header === -1 && (isFirst || isLast)) return;
    if (isOpen && !(isFirst && !snippet.segmentOf(below - 1)?.below.isWritten && (!file.syntax.isProse || isListed)))
      return;
    if (snippet.segmentOf(from - 1) !== snippet.segmentOf(isOpen ? below - 1 : below)) return;

    if (!isFirst && snippet.isMarked && intent.isSilent && !snippet.isWhole(above)) return;

    const start = isFirst ? block + 1 : file.at(snippet.counterparts[above] ?? -1).end;
    const end = isLast ? file.inside(block).end : (snippet.counterparts[below] ?? -1);
    const skipped = file.statements({ start, end });
    if (skipped.length === 0 && end >= start) return;
    const names = skipped.flatMap((row) => file.at(row).declared?.name ?? []);
    if ((intent.removes || intent.replaces) && (added.length > 0 || names.some((name) => intent.names(name)))) return;
    const isBounded =
      end >= start
        ? isFirst || isLast || isContext(above) || isContext(below)
        : showsOrder(subject, above) || showsOrder(subject, below);
    if (!showsOnlyChanges && isBounded) return;
    const hasBody = (row: number) => file.defined(row) !== undefined && !file.syntax.isData;
    const isPartial =
      isMarkedInside ||
      intent.onlyAdds ||
      (!intent.isSilent && !intent.replaces && !intent.removes && known.length === members.length) ||
      ((file.syntax.isData || file.syntax.isProse) && !(added.length > 0 && intent.alters)) ||
      (members.some((row) => snippet.defined(row) !== undefined) && [...skipped, end].some(hasBody));
    if (!isPartial) return;
    // New members stay beside the one above them, or else go last.
    const row = isFirst ? snippet.bodyStart(header) : isLast ? below : snippet.preambleStart(below);
    gaps.push([snippet.lineAfter(row), snippet.at(members[0] ?? 0).depth]);
  });
  return gaps;
}

/** Whether every row that the snippet shows of a statement is in its counterpart. */
function isUnchanged({ snippet, file }: Subject, row: number): boolean {
  const old = snippet.counterparts[row] ?? -1;
  const withoutComma = ({ text }: { text: string }) => text.replace(/,$/, "");
  const texts = new Set(file.slice({ start: old, end: file.at(old).end }).map(withoutComma));
  const own = snippet.slice({ start: row, end: snippet.at(row).end });
  return own.every((line) => texts.has(withoutComma(line)));
}

/** An unchanged statement is there to show an order. A function may be there because the edit is sent again. */
function showsOrder(subject: Subject, row: number): boolean {
  const { snippet, file, intent } = subject;
  const old = snippet.counterparts[row];
  return old !== undefined && isUnchanged(subject, row) && (intent.moves || intent.replaces || !file.isFunction(old));
}

/** Whether the snippet is as good as the whole file, so that what it leaves out is meant to go. */
export function showsMostOf({ snippet, file }: Subject): boolean {
  const [first, last] = [
    snippet.at(0).text === file.at(0).text,
    snippet.at(snippet.size - 1).text === file.at(file.size - 1).text,
  ];
  const copies = snippet.rows.filter(({ text, isWorded }) => isWorded && file.withText(text).length > 0);
  return !snippet.isMarked && first && last && copies.length * 2 > file.rows.filter(({ isWorded }) => isWorded).length;
}

/** Imports that are sent along with a definition belong with the file's imports, not above that definition. */
export function withImportsApart({ snippet, file, intent }: Subject): readonly SnippetLine[] {
  const heads = snippet.statements({ start: 0, end: snippet.segments[0]?.end ?? 0 });
  const count = heads.findIndex((row) => snippet.at(row).declared?.kind !== "import");
  const [last = -1, next = -1] = [heads[count - 1], heads[count]];
  if (count < 1 || snippet.defined(next) === undefined || intent.removes || snippet.segments[0]?.above.isWritten)
    return snippet.written;
  const [oldImport, old] = [snippet.counterparts[last], snippet.counterparts[next]];
  const lastImport = file.rows.findLastIndex(({ declared, depth }) => declared?.kind === "import" && depth === 0);
  const follows =
    old === undefined ? oldImport === lastImport : file.statements({ start: lastImport + 1, end: old }).length === 0;
  if (follows || lastImport === -1) return snippet.written;
  return snippet.written.toSpliced(snippet.lineAfter(snippet.at(last).end), 0, impliedMarker(0));
}

/** Sorts the segments when each is whole and opens with a statement that the file has. */
export function inFileOrder(subject: Subject): readonly SnippetLine[] {
  const { snippet, file } = subject;
  const placed = snippet.segments.map((segment) => {
    const [first = -1] = snippet.statements(segment);
    const isApart = snippet.net(segment.start, segment.end) === 0 && snippet.parentOf(first) === -1;
    const isSure = snippet.at(first).declared !== undefined || file.withText(snippet.at(first).text).length === 1;
    return { segment, place: (isApart && isSure ? snippet.counterparts[first] : undefined) ?? -1 };
  });
  const sorted = placed.toSorted((a, b) => a.place - b.place);
  if (sorted[0]?.place === -1 || sorted.every((own, at) => own === placed[at])) return snippet.written;
  if (snippet.segments.some((segment) => snippet.statements(segment).every((row) => showsOrder(subject, row))))
    return snippet.written;
  const marker = impliedMarker(0);
  return [
    marker,
    ...sorted.flatMap(({ segment }) => [...snippet.written.slice(segment.above.end, segment.below.start), marker]),
  ];
}

/** A definition that is shown without its comments and decorators keeps them, also when new lines stand above it. */
export function withPreambles({ snippet, file, intent }: Subject): readonly SnippetLine[] {
  const preambles = new Map<number, SnippetLine[]>();
  snippet.counterparts.forEach((old, row) => {
    if (old === undefined || snippet.defined(row) === undefined || row === snippet.segmentOf(row)?.start) return;
    if (snippet.preambleStart(row) < row || file.preambleStart(old) === old || intent.removes) return;
    const above = snippet.enclosing(row - 1, snippet.at(row).blockDepth);
    const followsNew =
      snippet.defined(snippet.at(above).head) !== undefined &&
      snippet.counterparts[snippet.at(above).head] === undefined;
    const lines = file.lines.slice(file.at(file.preambleStart(old)).line, file.at(old).line);
    const isMoved = lines.some((line) => hasWord(line) && snippet.withText(line.trim()).length > 0);
    const opensSegment = snippet.at(above).head === snippet.segmentOf(row)?.start;
    if (isMoved || (snippet.isMarked && intent.isSilent && !(followsNew && opensSegment))) return;
    const shift = snippet.at(row).depth - file.at(old).depth;
    preambles.set(
      snippet.at(row).line,
      lines.map((line) => ({ text: file.moved(line, shift), marker: undefined })),
    );
  });
  return snippet.written.flatMap((line, at) => [...(preambles.get(at) ?? []), line]);
}
