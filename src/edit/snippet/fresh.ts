import { quotedLines } from "../lines/quoted";
import { isTable } from "../lines/section";
import { hasWord, isCloser, isImport, isPreamble } from "../lines/shape";
import type { SnippetTarget as Target } from "./context";
import { isWritten, type Marker } from "./marker";
import type { Row, Sheet } from "./sheet";

/** A shorter definition below a closing bracket may be shown whole only as the context of its new name. */
const MIN_TELLING_ROWS = 6;

/** Whether rows hold only whole definitions, sections or imports, none of which the file has. */
export function isFresh(sheet: Sheet, start: number, end: number, file: Sheet): boolean {
  const { depth } = sheet.at(start);
  if (sheet.net(start, end) !== 0) return false;
  const quoted = quotedLines(sheet.texts(start, end));
  const code = sheet.rows.slice(start, end).filter((_, at) => !quoted[at]);
  if (code.some(({ blockDepth }) => blockDepth < depth)) return false;
  const outer = code.filter(({ blockDepth, text }) => blockDepth === depth && !isPreamble(text) && !isCloser(text));
  // A rule that lists several selectors is not new if the file has a rule for one of them.
  const isKnown = (name: string) => [name, ...name.split(", ")].some((part) => file.definitions.has(part));
  const isNew = ({ text, name }: Row) =>
    isImport(text) ? !file.lines.includes(text) : name !== undefined && !isKnown(name);
  const tables = outer[0]?.name !== undefined && isTable(outer[0].text);
  return outer.length > 0 && outer.every((row) => isNew(row) || (tables && !isTable(row.text)));
}

/**
 * For each row, whether it is in a new definition that cannot be an old one renamed: the instructions say that it is
 * added, or it follows a marker and ends its block or the snippet, or it follows a block that is shown only in outline.
 */
export function addedRows(sheet: Sheet, markers: readonly Marker[], file: Sheet, target: Target): boolean[] {
  const { instructions, language } = target;
  const added = sheet.rows.map(() => false);
  if (/renam|replac|chang/i.test(instructions)) return added;
  const said = /\b(?:add|new|create|append|implement)/i.test(instructions);
  markers.forEach((above, at) => {
    const below = markers[at + 1];
    if (!below) return;
    const [start, end] = withinClosers(sheet, above, below.row);
    const endsRun =
      (end < below.row && isCloser(sheet.at(below.row - 1).text)) || !isWritten(below) || start > above.row;
    if (!isFresh(sheet, start, end, file)) return;
    const telling = start === above.row || end - start >= MIN_TELLING_ROWS;
    const placed = isWritten(above) && endsRun && telling && !sheet.texts(start, end).some(isImport);
    const renames = () => isContext(sheet.at(start), file) || (language && hasBody(file, sheet.texts(start + 1, end)));
    if (said || (placed && !renames())) added.fill(true, start, end);
  });
  return added;
}

/** A segment's rows, less those that close the block that its marker stands in, and what follows its last block. */
function withinClosers(sheet: Sheet, above: Marker, segmentEnd: number): [start: number, end: number] {
  const first = sheet.at(above.row);
  const start = isCloser(first.text) && first.depth === above.floor ? above.row + 1 : above.row;
  let end = segmentEnd;
  while (end > start && isCloser(sheet.at(end - 1).text) && sheet.at(end - 1).depth < first.depth) end--;
  while (end > start && isPreamble(sheet.at(end - 1).text)) end--;
  return [start, end];
}

/** A comment or decorator that the file has once, above a new name, shows which definition is renamed. */
function isContext({ text }: Row, file: Sheet): boolean {
  const column = file.rows.findIndex((row) => row.text === text);
  return column !== -1 && file.hasOnce(column);
}

/** Whether one of the file's definitions starts with just these lines. */
function hasBody(file: Sheet, body: readonly string[]): boolean {
  const follows = (header: number) => body.every((text, at) => file.at(header + 1 + at).text === text);
  return body.some(hasWord) && file.definitions.values().some((headers) => headers.some(follows));
}
