import { oneLine } from "../../text/phrases";
import { MAX_MARKERS, MAX_SNIPPET_LINES } from "../limits";
import { markerKind } from "../lines/marker";
import { depthOf, isCloser } from "../lines/shape";
import { pastLimit, type Rejection, reject } from "../outcome";
import type { SnippetTarget as Target } from "./context";
import { addedRows, isFresh } from "./fresh";
import { isWritten, type Marker } from "./marker";
import { prepare } from "./prepare";
import { Sheet } from "./sheet";

/** A snippet's markers, and the runs of rows between them, which are its segments. */
export interface Snippet {
  ok: true;
  sheet: Sheet;
  /** In order. The first stands before all rows and the last after them. */
  markers: Marker[];
  /** For each row, the index of the marker that opens its segment. */
  segmentOf: number[];
  /** For each segment, whether it is wholly new definitions or imports. */
  fresh: boolean[];
  /** For each row, whether it is surely new, and so is paired with nothing. */
  added: boolean[];
  /** Whether any marker was written out. */
  marked: boolean;
}

export function readSnippet(edit: readonly string[], file: Sheet, target: Target): Snippet | Rejection {
  const markerCount = edit.filter((line) => markerKind(line.trim())).length;
  const tooLarge =
    pastLimit("lines in the snippet", edit.length, MAX_SNIPPET_LINES) ??
    pastLimit("markers in the snippet", markerCount, MAX_MARKERS);
  if (tooLarge) return tooLarge;
  const prepared = prepare(edit, target);
  const [lines, kinds] = [prepared.map(({ text }) => text), prepared.map(({ marker }) => marker)];
  const removal = lines[kinds.indexOf("removal")];
  if (removal !== undefined) {
    const reason = `"${oneLine(removal, 80)}" does not show which lines go.`;
    return reject("unclear-marker", reason, "To remove lines, show their neighbours with nothing between.");
  }
  const sheet = new Sheet(lines, target, (line) => kinds[line] !== undefined);
  if (sheet.size === 0) return reject("empty-edit", "The edit has no lines but markers.", "Send the changed lines.");
  const markers: Marker[] = [];
  const segmentOf: number[] = [];
  for (let row = 0; row <= sheet.size; row++) {
    const [from, to] = [sheet.lineAfter(row), sheet.at(row).line];
    const written = kinds.slice(from, to).flatMap((kind, at) => (kind ? from + at : []));
    const [start, last] = [written[0], written.at(-1)];
    if (start !== undefined && last !== undefined) {
      const depth = Math.min(...written.map((at) => depthOf(lines[at] ?? "")));
      const maybe = written.every((at) => kinds[at] === "maybe");
      markers.push({ row, start, end: last + 1, depth, maybe, floor: floorOf(sheet, row, depth) });
    } else if (row === 0 || row === sheet.size) {
      const line = row === 0 ? to : from;
      markers.push({ row, start: line, end: line, depth: 0, maybe: false, floor: -1 });
    }
    segmentOf.push(markers.length - 1);
  }
  const fresh = markers.map(({ row }, at) => isFresh(sheet, row, markers[at + 1]?.row ?? row, file));
  const added = addedRows(sheet, markers, file, target);
  return { ok: true, sheet, markers, segmentOf, fresh, added, marked: markers.some(isWritten) };
}

/** A marker is in a block when the block's first line stands above it, and it is indented or the block's end follows. */
function floorOf(sheet: Sheet, row: number, markerDepth: number): number {
  if (row === sheet.size) return -1;
  const next = sheet.at(row);
  const closes = isCloser(next.text);
  const inner = closes ? next.depth + 1 : Math.min(next.depth, markerDepth);
  const header = sheet.rows[sheet.headerAbove(row, inner)];
  return header && (!isCloser(header.text) || header.text.endsWith("{")) ? header.depth : -1;
}
