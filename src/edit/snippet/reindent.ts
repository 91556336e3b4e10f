import { shifted } from "../lines/indentation";
import { indentOf, isComment } from "../lines/shape";
import type { SnippetLayout } from "./reading";
import type { Stop } from "./stops";

/** The snippet's lines, each segment moved to the depth at which the file has it. */
export function reindented({ snippet, file, stops }: SnippetLayout): string[] {
  const { sheet, markers } = snippet;
  const lines = [...sheet.lines];
  const paired = stops.filter((stop) => stop.rowEnd > stop.row);
  const bySegment = Map.groupBy(paired, (stop) => stop.opening);
  const indents = (stop: Stop) =>
    [
      indentOf(sheet.lines[sheet.at(stop.row).line] ?? ""),
      indentOf(file.lines[file.at(stop.column).line] ?? ""),
    ] as const;

  const guideOf = (own: Stop[]): Stop | undefined => {
    const [first] = own;
    const restFits = () =>
      sheet.at(1).depth === file.at(first?.columnEnd ?? 0).depth && own.slice(1).every((stop) => stop.shift === 0);
    if (first?.row === 0 && sheet.at(0).depth === 0 && sheet.at(1).depth > 0 && restFits()) {
      // The edit was trimmed, which took the indentation of its first line alone.
      lines[sheet.at(0).line] = shifted(lines[sheet.at(0).line] ?? "", ...indents(first));
      return { ...first, shift: 0 };
    }
    if (first?.shift === own.at(-1)?.shift) return first;
    // Lines that were wrapped or unwrapped have moved on purpose. The outermost ones have not.
    const rank = (stop: Stop) =>
      sheet.at(stop.row).depth + (isComment(sheet.at(stop.row).text) ? 2 : 0) + (stop.shift === 0 ? 0 : 0.5);
    const outermost = own.reduce((best, stop) => (rank(stop) < rank(best) ? stop : best));
    return outermost.shift < 0 ? (own.find((stop) => stop.shift === 0) ?? outermost) : outermost;
  };

  let guide = paired[0];
  markers.forEach((marker, segment) => {
    const own = bySegment.get(segment);
    guide = own ? guideOf(own) : guide;
    if (!guide || guide.shift === 0) return;
    const [from, to] = indents(guide);
    for (let line = marker.end; line < (markers[segment + 1]?.end ?? 0); line++)
      lines[line] = shifted(lines[line] ?? "", from, to);
  });
  return lines;
}
