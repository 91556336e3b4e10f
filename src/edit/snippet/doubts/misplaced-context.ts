import { oneLine } from "../../../text/phrases";
import { hasWord } from "../../lines/shape";
import { type Rejection, reject } from "../../outcome";
import { lineGain } from "../pair";
import { gapsOf, placeOf, type SnippetLayout } from "../reading";
import { ALIGNMENT_WEIGHTS } from "../weights";

/**
 * A segment opens or closes with a line that the file has once, but the reading takes that line for new and removes
 * others. The segment is then likely to be new code beside that line, which only resembles what it would replace.
 */
export function misplacedContext(layout: SnippetLayout): Rejection | undefined {
  const { snippet, file, stops } = layout;
  const paired = stops.filter((stop) => stop.rowEnd > stop.row);
  for (const [segment, own] of Map.groupBy(paired, (stop) => stop.opening)) {
    if (gapsOf(own).every(([from, to]) => from.columnEnd === to.column && to.exact)) continue;
    const [start, end] = [snippet.markers[segment]?.row ?? 0, snippet.markers[segment + 1]?.row ?? 0];
    const worded = snippet.sheet.rows.slice(start, end).filter(({ text }) => hasWord(text));
    const copied = new Set(own.filter(({ exact }) => exact).map(({ row }) => snippet.sheet.at(row)));
    for (const edge of [worded[0], worded.at(-1)]) {
      if (!edge || copied.has(edge) || lineGain(edge.text) < ALIGNMENT_WEIGHTS.fullLine) continue;
      const isCopy = ({ text, depth }: typeof edge) =>
        text === edge.text && depth === edge.depth + (own[0]?.shift ?? 0);
      const column = file.rows.findIndex(isCopy);
      if (column === -1 || column !== file.rows.findLastIndex(isCopy)) continue;
      const reason = `"${oneLine(edge.text, 80)}" is at line ${file.at(column).line + 1}, but the lines beside it fit another place better.`;
      const places = [
        placeOf(layout, column, column + 1),
        placeOf(layout, own[0]?.column ?? 0, own.at(-1)?.columnEnd ?? 0),
      ];
      return reject(
        "ambiguous",
        reason,
        "Include more unchanged lines on each side, or use SEARCH/REPLACE.",
        places,
        0.5,
      );
    }
  }
  return undefined;
}
