import { oneLine } from "../../../text/phrases";
import { hasWord, isComment, isImport, isPreamble } from "../../lines/shape";
import { type Rejection, reject } from "../../outcome";
import { placeOf, type SnippetLayout } from "../reading";
import type { Stop } from "../stops";
import { ALIGNMENT_WEIGHTS } from "../weights";

const STRONG_EVIDENCE = 2 * ALIGNMENT_WEIGHTS.fullLine;
const MIN_LIKENESS_ALONE = 0.65;
/** As when a line only gains a comma. */
const NEARLY_EXACT = 0.95;
/** Lines that open many files of a project alike. */
const BOILERPLATE =
  /^(?:#!\/|# frozen_string_literal|#.*coding[:=]|["']use (?:strict|client|server)["']|<\?(?:php|xml)|<!doctype|package [\w.]+;?$|from __future__ |#pragma once|set -e|declare\(strict|\W+(?:copyright|SPDX-))/i;
const NAMESPACE = /^(?:module|namespace) [\w:.\\]+(?: \{|;)?$/;

/** A snippet for another file shares a few lines with this one by chance. */
export function thinEvidence(layout: SnippetLayout): Rejection | undefined {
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
  if (sharesOnlyBoilerplate(layout, worded)) return doubt(0, paired);
  if (paired.length > 0 && !worded.some((stop) => stop.likeness >= NEARLY_EXACT || sheet.at(stop.row).name)) {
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

/** Such lines place a few imports or one new line, but nothing larger, and no change to the lines around them. */
function sharesOnlyBoilerplate({ snippet: { sheet }, file, stops }: SnippetLayout, worded: readonly Stop[]): boolean {
  const copies = worded.filter(({ exact }) => exact).map(({ row }) => sheet.at(row).text);
  const known = worded.some(({ row, exact }) => !exact && file.definitions.has(sheet.at(row).name ?? ""));
  if (known || !copies.some((text) => BOILERPLATE.test(text))) return false;
  if (!copies.every((text) => BOILERPLATE.test(text) || NAMESPACE.test(text))) return false;
  const alike = new Set(worded.filter(({ likeness }) => likeness >= MIN_LIKENESS_ALONE).map(({ row }) => row));
  const foreign = sheet.rows.filter(
    ({ text }, row) => !alike.has(row) && hasWord(text) && !isImport(text) && !isComment(text),
  );
  const wholeFile = stops[1]?.column === 0 && stops.at(-2)?.columnEnd === file.size && stops.at(-2)?.exact;
  return foreign.length > 1 && !wholeFile;
}
