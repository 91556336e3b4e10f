import { hasWord } from "../lines/shape";
import { changedPairs } from "./changed-pairs";
import { type ExactColumns, exactColumns } from "./exact-columns";
import { lineGain, type Pair } from "./pair";
import type { Sheet } from "./sheet";
import type { Snippet } from "./snippet";
import { ALIGNMENT_WEIGHTS } from "./weights";

interface Anchor {
  column: number;
  gain: number;
}

/** Rows past this many are paired only with their exact copies. */
const MAX_COMPARED_ROWS = 2000;

/** Every pairing worth considering, ordered by row. */
export function candidatePairs(snippet: Snippet, file: Sheet): Pair[] {
  const { sheet, segmentOf, added } = snippet;
  const exact = exactColumns(snippet, file);
  const changed = changedPairs(snippet, file);
  const anchors = anchorsOf(snippet, file, exact);
  let compared = 0;
  return exact.flatMap(({ columns, count, settled }, row) => {
    if (added[row]) return [];
    const { text, depth } = sheet.at(row);
    const copyGain = Math.max(
      ALIGNMENT_WEIGHTS.bareLine,
      lineGain(text) - ALIGNMENT_WEIGHTS.repeat * Math.log2(count || 1),
    );
    const anchor = anchors.get(row);
    const copies = columns.map((column): Pair => {
      const gain = copyGain + (anchor?.column === column ? anchor.gain : 0);
      const shift = file.at(column).depth - depth;
      return { row, rowEnd: row + 1, column, columnEnd: column + 1, likeness: 1, exact: true, gain, shift };
    });
    const isContext =
      count === 1 &&
      [-1, 1].some(
        (step) => sheet.agrees(row, file, columns[0] ?? 0, step) && segmentOf[row + step] === segmentOf[row],
      );
    if (settled || isContext || !hasWord(text) || compared++ >= MAX_COMPARED_ROWS) return copies;
    const beside = (other: number) =>
      segmentOf[other] === segmentOf[row]
        ? (exact[other]?.columns.slice(0, 4) ?? []).map((column) => column + row - other)
        : [];
    return [...copies, ...changed(row, copyGain, [...beside(row - 1), ...beside(row + 1)])];
  });
}

/**
 * A writer gives context until it is unique. So the outermost worded row at each end of a segment is most likely
 * at the one place, if there is one, where the most rows around it match.
 */
function anchorsOf({ sheet, markers }: Snippet, file: Sheet, exact: readonly ExactColumns[]): Map<number, Anchor> {
  const anchors = new Map<number, Anchor>();
  markers.forEach(({ row: start }, segment) => {
    const end = markers[segment + 1]?.row ?? start;
    const worded = sheet.texts(start, end).flatMap((text, at) => (hasWord(text) ? start + at : []));
    for (const row of worded.filter((_, at) => at === 0 || at === worded.length - 1)) {
      let columns = exact[row]?.columns ?? [];
      let evidence = lineGain(sheet.at(row).text);
      for (const step of row === worded[0] ? [-1, 1] : [1, -1]) {
        for (let other = row + step; other >= start && other < end; other += step) {
          const left = columns.filter((column) => sheet.agrees(row, file, column, other - row));
          if (left.length === 0) break;
          columns = left;
          if (hasWord(sheet.at(other).text)) evidence += lineGain(sheet.at(other).text);
        }
      }
      const [column, rival] = columns;
      const gain =
        Math.min(1, evidence / ALIGNMENT_WEIGHTS.fullAnchor) *
        (ALIGNMENT_WEIGHTS.anchor + ALIGNMENT_WEIGHTS.anchorPerLine * (end - start));
      if (column !== undefined && rival === undefined) anchors.set(row, { column, gain });
    }
  });
  return anchors;
}
