import { oneLine } from "../../text/phrases";
import { isCloser, isImport } from "../lines/shape";
import { type Rejection, reject } from "../outcome";
import { isWritten, type Marker } from "./marker";
import type { SnippetLayout } from "./reading";

/** The columns between the paired lines on either side, and how far the one above is indented from the snippet's. */
interface Room {
  start: number;
  end: number;
  shift: number;
}

/**
 * The column before which a segment goes that has no line of the file. Its markers and the paired lines around it
 * must leave one place: an end of the file, of a block or of the imports.
 */
export function floatingColumn(layout: SnippetLayout, above: Marker, below: Marker, room: Room): number | Rejection {
  const { snippet, file, stops } = layout;
  const { sheet } = snippet;
  const { start, end, shift } = room;
  const { text, depth, name } = sheet.at(above.row);
  const anchored = stops.length > 2;
  const unplaced = reject(
    "no-anchor",
    `Nothing shows where the lines from "${oneLine(text, 80)}" go: none of them, up to the next marker, is in the file.`,
    "Include an unchanged line on each side of the change, or check that the edit is for this file.",
    anchored && end > start ? [{ start: file.at(start).line, end: file.lineAfter(end) }] : [],
    0.3,
  );
  if (sheet.net(above.row, below.row) !== 0 || isCloser(text)) return unplaced;
  if (start === end) return start;

  if (depth === 0 && sheet.texts(above.row, below.row).every(isImport)) {
    const imports = [...file.rows.keys()].filter(
      (at) => at >= start && at < end && file.at(at).depth === 0 && isImport(file.at(at).text),
    );
    const [first, last] = [imports[0], imports.at(-1)];
    if (first !== undefined && !isWritten(above)) return first;
    if (last !== undefined && /import/i.test(sheet.lines[above.start] ?? ""))
      return file.statementEnd(last, end - last) ?? unplaced;
  }
  if (!anchored && !standsAlone(layout, above, below)) return unplaced;
  if (!isWritten(above) && isWritten(below)) return depth === 0 && !file.at(0).text.startsWith("#!") ? start : unplaced;

  const outlined = outlinedSibling(layout, above, start);
  if (outlined !== undefined && outlined <= end) return outlined;

  const next = below.row < sheet.size ? sheet.at(below.row) : undefined;
  const endsBlock = !isWritten(below) || (below.depth < depth && above.depth >= depth && (next?.depth ?? 0) < depth);
  if (!endsBlock) return unplaced;
  if (depth + shift === 0) return end;
  const header = sheet.headerAbove(above.row, depth);
  const opener = stops.find((stop) => stop.row <= header && header < stop.rowEnd);
  if (opener) return Math.min(end, endOfBlock(layout, start, file.at(opener.column).depth));
  // Nothing closes a block of YAML, so the end of the file is inside its last one.
  if (/^ya?ml$/.test(layout.target.format) && end === file.size && file.at(end - 1).depth >= depth) return end;
  const classes = file.rows.filter(
    (row) => row.depth < depth && /\b(?:class|impl|interface|trait)\b/.test(row.text) && row.name,
  );
  const only = classes.length === 1 && name !== undefined ? classes[0] : undefined;
  const column = only ? endOfBlock(layout, file.rows.indexOf(only) + 1, only.depth) : -1;
  return column >= start && column <= end ? column : unplaced;
}

/** With no line in common, only new definitions, or what is said to go at an end, is believed to be for this file. */
function standsAlone({ snippet, target }: SnippetLayout, above: Marker, below: Marker): boolean {
  const { sheet, fresh, markers, marked } = snippet;
  const [first, rows] = [sheet.at(above.row), sheet.rows.slice(above.row, below.row)];
  const atOneEnd = isWritten(above) !== isWritten(below);
  const definitions = fresh[markers.indexOf(above)] === true && !rows.some(({ text }) => isImport(text));
  if (!target.language) return atOneEnd || (definitions && !marked);
  const said = /\b(?:add|append)/i.test(target.instructions);
  const touches = isWritten(above) && first.line === above.end;
  // Of several definitions right below a marker, the first is likely to be the context of the others.
  const hasContext = touches && !said && rows.filter(({ name, depth }) => name && depth === first.depth).length > 1;
  const setApart = isWritten(above) && !touches && first.depth === 0;
  return (definitions && !hasContext) || (atOneEnd && (setApart || said));
}

/** Where no bracket closes a block, the end of the definition whose body a marker stands for, just above a new one. */
function outlinedSibling(layout: SnippetLayout, above: Marker, start: number): number | undefined {
  const { snippet, file, stops } = layout;
  const { depth } = snippet.sheet.at(above.row);
  const header = snippet.sheet.rows[above.row - 1];
  const column = stops.find(({ row, rowEnd }) => row === above.row - 1 && rowEnd === above.row)?.column;
  const isNew = snippet.fresh[snippet.markers.indexOf(above)];
  if (!isNew || column === undefined || !header?.name || header.depth !== depth || above.depth <= depth)
    return undefined;
  const end = endOfBlock(layout, start, file.at(column).depth);
  return isCloser(file.at(end).text) ? undefined : end;
}

/** Comments just above what follows the block are not part of it. */
function endOfBlock({ file }: SnippetLayout, start: number, headerDepth: number): number {
  let end = file.firstWithin(start, headerDepth);
  while (end > start && file.at(end - 1).depth <= headerDepth) end--;
  return end;
}
