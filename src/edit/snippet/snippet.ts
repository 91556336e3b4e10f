import { oneLine } from "../../text/phrases";
import { inFileStyle } from "../lines/indentation";
import { markerKind, splitAtMarker } from "../lines/marker";
import { definedName, depthOf, indentOf, isBlank, isCloser } from "../lines/shape";
import { type Rejection, reject } from "../outcome";
import type { Target } from "../target";
import { Sheet } from "./sheet";

/** A point at which the snippet skips lines of the file. */
export interface Marker {
  /** The row that follows it. */
  row: number;
  /** Its first line, and the line after its last. An end of the snippet is a marker with no lines. */
  start: number;
  end: number;
  depth: number;
  /** It may be ordinary text: see `MarkerKind`. */
  maybe: boolean;
  /** The depth of the block that the snippet shows it to be in, or -1. */
  floor: number;
}

/** A snippet's markers, and the runs of rows between them, which are its segments. */
export interface Snippet {
  ok: true;
  sheet: Sheet;
  /** In order. The first stands before all rows and the last after them. */
  markers: Marker[];
  /** For each row, the index of the marker that opens its segment. */
  segmentOf: number[];
  /** Whether any marker was written out. */
  marked: boolean;
}

export function isWritten(marker: Marker): boolean {
  return marker.end > marker.start;
}

export function readSnippet(edit: readonly string[], target: Target): Snippet | Rejection {
  const known = new Set(target.lines.map((line) => line.trim()));
  const lines = inFileStyle(
    edit.flatMap((line) => unfolded(line, known)),
    target.lines,
  );
  const kinds = lines.map((line, at) => {
    const kind = markerKind(line.trim());
    if (kind === undefined || kind === "keep") return kind;
    if (line.trim() === "...") return isStub(lines, at, target) ? undefined : kind;
    return known.has(line.trim()) ? undefined : kind;
  });
  const removal = lines[kinds.indexOf("removal")];
  if (removal !== undefined) {
    const reason = `"${oneLine(removal, 80)}" does not show which lines go.`;
    return reject("unclear_marker", reason, "To remove lines, show their neighbours with nothing between.");
  }
  const sheet = new Sheet(lines, target.language, (line) => kinds[line] !== undefined);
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
  return { ok: true, sheet, markers, segmentOf, marked: markers.some(isWritten) };
}

/** `run() { ... }` on one line says the same as on three. */
function unfolded(line: string, known: ReadonlySet<string>): string[] {
  const [before, after] = (!known.has(line.trim()) && splitAtMarker(line.trim())) || [];
  if (before === undefined || after === undefined || !known.has(before)) return [line];
  const indent = indentOf(line);
  return [indent + before, `${indent}${indent[0] === "\t" ? "\t" : "  "}// ...`, ...(after ? [indent + after] : [])];
}

/** Python's `...` as the whole body, docstring aside, of a definition that has no other body in the file. */
function isStub(lines: readonly string[], at: number, target: Target): boolean {
  if (target.language?.id !== "python") return false;
  const depth = depthOf(lines[at] ?? "");
  const header = lines.findLastIndex(
    (line, n) => n < at && !isBlank(line) && depthOf(line) < depth && !isCloser(line.trim()),
  );
  const next = lines.find((line, n) => n > at && !isBlank(line));
  const body = lines.slice(header + 1, at).filter((line) => !isBlank(line));
  const above = body.at(-1)?.trim() ?? ":";
  if (header === -1 || (next !== undefined && depthOf(next) >= depth) || !/(?::|""")$/.test(above)) return false;
  const text = lines[header]?.trim() ?? "";
  const name = definedName(text);
  const same = (line: string) =>
    name === undefined ? line.trim() === text : line.includes(name) && definedName(line.trim()) === name;
  const own = target.lines.findIndex(same);
  if (own === -1 || /@(?:\w+\.)?overload/.test(lines[header - 1] ?? "")) return true;
  return target.lines.slice(own + 1, own + body.length + 3).some((line) => line.trim() === "...");
}

/** A marker is in a block when the block's first line stands above it, and it is indented or the block's end follows. */
function floorOf(sheet: Sheet, row: number, markerDepth: number): number {
  if (row === sheet.size) return -1;
  const next = sheet.at(row);
  const closes = isCloser(next.text);
  const inner = closes ? next.depth + 1 : Math.min(next.depth, markerDepth);
  const header = sheet.rows.findLast((above, at) => at < row && above.blockDepth < inner);
  if (header === undefined || isCloser(header.text[0] === "}" && header.text.endsWith("{") ? "" : header.text))
    return -1;
  return header.depth;
}
