import { oneLine } from "../../../text/phrases";
import { hasWord, isPreamble } from "../../lines/shape";
import { type Rejection, reject } from "../../outcome";
import { type Layout, placeOf } from "../reading";
import { WEIGHTS } from "../weights";

const STRONG_EVIDENCE = 2 * WEIGHTS.fullLine;
const MIN_LIKENESS_ALONE = 0.65;

/** A snippet for another file shares a few lines with this one by chance. */
export function thinEvidence(layout: Layout): Rejection | undefined {
  const { sheet, markers } = layout.snippet;
  const paired = layout.stops.filter((stop) => stop.rowEnd > stop.row);
  const worded = paired.filter((stop) => hasWord(sheet.at(stop.row).text));
  const doubt = (row: number, stops: typeof paired) =>
    reject(
      "no-match",
      `Too little of the lines from "${oneLine(sheet.at(row).text, 80)}" is in the file to place them.`,
      "Include an unchanged line on each side of the change, or check that the edit is for this file.",
      [placeOf(layout, stops[0]?.column ?? 0, stops.at(-1)?.columnEnd ?? 0)],
      0.4,
    );
  if (paired.length > 0 && !worded.some((stop) => stop.exact || sheet.at(stop.row).name)) {
    const shown = sheet.rows.filter((row) => hasWord(row.text)).length;
    const alike = worded
      .filter((stop) => stop.likeness >= MIN_LIKENESS_ALONE)
      .reduce((sum, stop) => sum + stop.rowEnd - stop.row, 0);
    const closesFile =
      worded.length === 0 &&
      paired.at(-1)?.columnEnd === layout.file.size &&
      paired.at(-1)?.rowEnd === sheet.size &&
      (paired[0]?.column === 0 ||
        sheet.rows.find(({ text }) => hasWord(text) && !isPreamble(text))?.name !== undefined);
    if (alike * 2 <= shown && !closesFile) return doubt(0, paired);
  }
  for (const [segment, own] of Map.groupBy(paired, (stop) => stop.opening)) {
    const [start, end] = [markers[segment]?.row ?? 0, markers[segment + 1]?.row ?? 0];
    const [head, tail] = [(own[0]?.row ?? 0) - start, end - (own.at(-1)?.rowEnd ?? 0)];
    const evidence = own.reduce((sum, stop) => sum + stop.gain, 0);
    if (head > 0 && tail > 0 && head + tail > own.length && evidence < STRONG_EVIDENCE) return doubt(start, own);
  }
  return undefined;
}
