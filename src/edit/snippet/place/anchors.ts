import { mentions } from "../../lines/shape";
import type { Pair } from "../align/pair";
import type { Subject } from "../reading";
import { coverage, differInNumbers, isExtension, wordSet } from "../resemblance";
import type { Row } from "../rows";

const MAX_COMPARED_ROWS = 50;
const CONTROL =
  /^(?:\} ?)?(?:if|else|el(?:se?)?if|unless|for|foreach|while|switch|match|case|when|try|except|catch|return|with)\b/;

/**
 * The pairs that fix where a snippet is: copies and lines of one name. A line that is merely like another is none, and
 * nor is any line of a block whose header is none, since new code is often modelled on its neighbour.
 */
export function anchorsOf(pairs: readonly Pair[], subject: Subject): Pair[] {
  const { snippet, intent } = subject;
  const byRow = new Map(pairs.map((pair) => [pair.row, pair]));
  const anchors = new Map<number, Pair>();
  /** Whether each row lies in a whole statement whose first row is no anchor. */
  const isNew: boolean[] = [];
  const trustsContext = intent.isSilent || (intent.alters && !intent.adds);
  snippet.rows.forEach(({ kind, head, parent }, row) => {
    const pair = byRow.get(row);
    const owner = kind === "closer" ? head : parent;
    const isInNew = isNew[owner] === true;
    const isOwn = pair !== undefined && isSure(pair, byRow, subject);
    if (pair && (isInNew ? trustsContext && pair.isContext && !isInNewDefinition(subject, row) : isOwn))
      anchors.set(row, pair);
    isNew[row] = isInNew || (!anchors.has(row) && kind === "code" && snippet.isWhole(row));
    // The `catch` of a new `try` around a marker is new too, and so is the rest of that statement.
    const isNewBranch = kind === "closer" && snippet.opens(row) && head !== -1 && !byRow.has(head) && !byRow.has(row);
    if (isNewBranch && snippet.at(head).end <= (snippet.segmentOf(row)?.end ?? 0)) isNew[row] = isNew[head] = true;
  });
  return withBlockEnds([...anchors.values()], subject);
}

function isSure(pair: Pair, byRow: ReadonlyMap<number, Pair>, subject: Subject): boolean {
  const { snippet, file, intent } = subject;
  const [own, theirs] = [snippet.at(pair.row), file.at(pair.old)];
  if (pair.kind === "alike") return false;
  if (own.kind === "decorator") {
    // Many definitions have the same one.
    const [definition = -1] = snippet.statements({ start: pair.row, end: snippet.segmentOf(pair.row)?.end ?? 0 });
    const isAdded = snippet.isWhole(definition) && (byRow.get(definition)?.kind ?? "alike") === "alike";
    return !isAdded || (intent.isSilent && (pair.isContext || snippet.defined(definition) === undefined));
  }
  if (pair.kind === "named" && own.declared?.kind === "variable" && !snippet.opens(pair.row)) {
    // A function may set one variable several times, and some keys may be repeated.
    const { name } = own.declared;
    const isReused = ({ code }: typeof own) => mentions(code.slice(code.indexOf(name) + name.length), name);
    if (intent.onlyAdds) return isExtension(own.text, theirs.text);
    const isSetOnce = file.withName(name).filter((row) => file.at(row).parent === theirs.parent).length === 1;
    return !isReused(own) || (isReused(theirs) && (isSetOnce || intent.changes));
  }
  return own.declared !== undefined || intent.isSilent || !isSecondOfItsKind(pair, subject);
}

/** A block with a header that names nothing, such as `<li>` or `useEffect(() => {`, and with another body. */
function isSecondOfItsKind({ row, old }: Pair, { snippet, file, intent }: Subject): boolean {
  if (!snippet.isWhole(row) || !snippet.hasCloser(row) || CONTROL.test(snippet.at(row).text)) return false;
  const segment = snippet.segmentOf(row);
  if (row > 0 && row !== segment?.start && snippet.at(row).end !== segment?.end) return false;
  if (row === 0 && snippet.size === snippet.at(row).end && file.at(old).end === file.size && old === 0) return false;
  const own = snippet.slice(snippet.inside(row));
  if (intent.removes || own.some(({ kind }) => kind === "comment")) return false;
  const isKept = ({ text, declared }: Row) =>
    own.some(
      (other) =>
        isExtension(other.text, text) ||
        (!intent.adds && (differInNumbers(other.text, text) || (declared && declared.name === other.declared?.name))),
    );
  if (
    file
      .slice(file.inside(old))
      .slice(0, MAX_COMPARED_ROWS)
      .every((line) => !line.isWorded || line.kind === "closer" || isKept(line))
  )
    return false;
  return (
    !intent.changes || coverage(wordSet(file.text(file.inside(old))), wordSet(snippet.text(snippet.inside(row)))) < 0.5
  );
}

function isInNewDefinition({ snippet }: Subject, row: number): boolean {
  for (let at = row; at !== -1; at = snippet.at(at).parent) if (snippet.isNewDefinition(at)) return true;
  return false;
}

/** Where the snippet shows a block from its header to its end, it stands for the old block to its end, however unlike. */
function withBlockEnds(anchors: Pair[], subject: Subject): Pair[] {
  const { snippet, file } = subject;
  let result = anchors;
  for (const header of anchors) {
    const [{ end: rowEnd }, { end: oldEnd }] = [snippet.at(header.row), file.at(header.old)];
    if (snippet.at(header.row).head !== header.row || !showsEnd(header, subject)) continue;
    if (result.some((pair) => pair.rowEnd === rowEnd && pair.oldEnd === oldEnd)) continue;
    // After a marker, a closer with context below it may be that of any block.
    const segment = snippet.segmentOf(rowEnd - 1);
    const isContext = (row: number) => snippet.segmentOf(row) === segment && result.some((pair) => pair.row === row);
    if (segment !== snippet.segmentOf(header.row) && isContext(rowEnd - 1) && isContext(rowEnd)) continue;
    const others = result.filter(
      (pair) =>
        snippet.at(pair.row).isWorded ||
        pair.row < header.row ||
        pair.row >= rowEnd ||
        (pair.row < rowEnd - 1 && pair.oldEnd < oldEnd),
    );
    if (others.some((pair) => pair.row >= header.row && pair.row < rowEnd !== pair.old < oldEnd)) continue;
    const end: Pair = { ...header, row: rowEnd - 1, rowEnd, old: oldEnd - 1, oldEnd, isContext: false };
    result = [...others, end].sort((a, b) => a.rowEnd - b.rowEnd || a.oldEnd - b.oldEnd);
  }
  return result;
}

function showsEnd({ row, old, kind }: Pair, { snippet, file, intent }: Subject): boolean {
  const { end, declared } = snippet.at(row);
  if (snippet.hasCloser(row) && file.hasCloser(old)) return true;
  if (!snippet.isWhole(row) || (kind !== "named" && declared?.kind !== "definition")) return false;
  if (snippet.hasCloser(row) || (/[;}]$/.test(snippet.at(end - 1).code) && end === row + 1)) return true;
  if (declared?.kind === "variable")
    return end > row + 1 ? !snippet.syntax.isData : !snippet.opens(row) && !file.syntax.isData;
  // Nothing closes a body that ends with its indentation, but nothing can follow a last statement that leaves it.
  const [own, olds] = [snippet.statements(snippet.inside(row)), file.statements(file.inside(old))];
  const [last = "", oldLast = ""] = [snippet.at(own.at(-1) ?? -1).text, file.at(olds.at(-1) ?? -1).text];
  // A body that is said to change is whole too if it is as long as the old one, and ends in the same way.
  const isChanged = intent.changes || (!intent.isSilent && coverage(wordSet(oldLast), wordSet(last)) > 0.5);
  const endsAlike =
    isChanged && !intent.adds && own.length >= olds.length && last.split(/\W/)[0] === oldLast.split(/\W/)[0];
  return !file.hasCloser(old) && (snippet.syntax.exits(last) || (endsAlike && file.isFunction(old)));
}
