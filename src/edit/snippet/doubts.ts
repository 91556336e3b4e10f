import { oneLine } from "../../text/phrases";
import { bareCode, definedName, hasWord, isComment } from "../lines/shape";
import { type Place, type Rejection, reject } from "../outcome";
import { gapsOf, type Layout, type Reading } from "./reading";

// Each doubt is a way in which the best reading of a snippet is often not what was meant, even with no rival.

/** The gain of about two full lines. */
const STRONG_EVIDENCE = 12;
const MIN_LIKENESS_ALONE = 0.65;
const MAX_UNANNOUNCED_OMISSION = 80;
const SAYS_REMOVE = /\b(?:remov|delet|drop|strip|rewrit|replac|inlin|simplif|clean)/i;

/** The first doubt about a reading, if there is any. */
export function doubtAbout(layout: Layout, reading: Reading): Rejection | undefined {
  return (
    reading.doubts[0] ??
    thinEvidence(layout) ??
    duplicate(layout, reading) ??
    unsureRename(layout) ??
    forgottenMarker(layout, reading)
  );
}

function placeOf({ file }: Layout, start: number, end: number): Place {
  return { start: file.at(start).line, end: file.lineAfter(end) };
}

/** A snippet for another file shares a few lines with this one by chance. */
function thinEvidence(layout: Layout): Rejection | undefined {
  const { sheet, markers } = layout.snippet;
  const paired = layout.stops.filter((stop) => stop.rowEnd > stop.row);
  const worded = paired.filter((stop) => hasWord(sheet.at(stop.row).text));
  const doubt = (row: number, stops: typeof paired) =>
    reject(
      "no_match",
      `Too little of the lines from "${oneLine(sheet.at(row).text, 80)}" is in the file to place them.`,
      "Include an unchanged line on each side of the change, or check that the edit is for this file.",
      [placeOf(layout, stops[0]?.column ?? 0, stops.at(-1)?.columnEnd ?? 0)],
      0.4,
    );
  if (paired.length > 0 && !worded.some((stop) => stop.exact || definedName(sheet.at(stop.row).text))) {
    const shown = sheet.rows.filter((row) => hasWord(row.text)).length;
    const alike = worded
      .filter((stop) => stop.likeness >= MIN_LIKENESS_ALONE)
      .reduce((sum, stop) => sum + stop.rowEnd - stop.row, 0);
    const closesFile =
      worded.length === 0 &&
      paired.at(-1)?.columnEnd === layout.file.size &&
      paired.at(-1)?.rowEnd === sheet.size &&
      sheet.texts(0, 5).some(definedName);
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

/** Segments that are out of order, or a definition that found no place, would stand in the file twice. */
function duplicate(layout: Layout, { draft }: Reading): Rejection | undefined {
  const { snippet, file } = layout;
  const kept = new Set(draft);
  const parent = (column: number) =>
    file.rows.findLastIndex((row, at) => at < column && row.blockDepth < file.at(column).depth);
  for (const [from, to] of gapsOf(layout.stops)) {
    if (from.opening === to.opening) continue;
    for (const { text, depth } of snippet.sheet.rows.slice(from.rowEnd, to.row)) {
      const name = definedName(text);
      if (name === undefined) continue;
      const overloads = !/\b(?:def|func|fn|function|class)\b/.test(text) || /^func \(/.test(text);
      const twin = file.rows.findIndex((row, column) => {
        if (
          !row.text.includes(name) ||
          !kept.has(row.line) ||
          (overloads ? row.text !== text : definedName(row.text) !== name)
        )
          return false;
        if (layout.stops.length === 2) return true;
        const [own, theirs] = [from.rowEnd === 0 ? to.column : from.columnEnd, parent(column)];
        return (
          row.depth === depth + from.shift &&
          (theirs === -1 || (theirs < own && own <= file.firstWithin(column, file.at(theirs).depth)))
        );
      });
      if (twin === -1 || layout.stops.some((stop) => stop.column === twin && stop.rowEnd > stop.row)) continue;
      const remedy = "Give the changes in the file's order, each with an unchanged line on either side.";
      return reject(
        "duplicate",
        `The snippet would define ${name} a second time.`,
        remedy,
        [placeOf(layout, twin, twin + 1)],
        0.4,
      );
    }
  }
  return undefined;
}

/** A definition under a new name may be the old one renamed, or a new one modelled on it. */
function unsureRename(layout: Layout): Rejection | undefined {
  const { snippet, file, stops, target } = layout;
  for (const [from, to] of gapsOf(stops)) {
    if (from.opening === to.opening || to.exact) continue;
    const [name, old] = [definedName(snippet.sheet.at(to.row).text), definedName(file.at(to.column).text)];
    if (name === undefined || old === undefined || name === old) continue;
    if (/renam/i.test(target.instructions)) continue;
    const body = gapsOf(stops.filter((stop) => stop.opening === to.opening));
    const sameBody =
      body.length > 0 && body.every(([a, b]) => b.exact && a.rowEnd === b.row && a.columnEnd === b.column);
    if (sameBody && !/\b(?:add|new)\b/i.test(target.instructions)) continue;
    const reason = `${name} may be ${old} renamed, or a new definition.`;
    const remedy = 'Include the unchanged line above it, or say "rename" in the instructions.';
    return reject("ambiguous", reason, remedy, [placeOf(layout, to.column, to.columnEnd)], 0.5);
  }
  return undefined;
}

/** Lines that a snippet leaves out are removed, but a model that forgets a marker leaves out lines too. */
function forgottenMarker(layout: Layout, { omissions, draft }: Reading): Rejection | undefined {
  const { snippet, file, stops, target } = layout;
  const announced = SAYS_REMOVE.test(target.instructions);
  const mentions = (text: string, name: string) => text.includes(name) && text.split(/[^\p{L}\d_$]+/u).includes(name);
  const whole = stops[1]?.column === 0 && stops.at(-2)?.columnEnd === file.size && snippet.sheet.size * 2 > file.size;
  for (const { start, end, added } of omissions) {
    const names = added > 0 ? [] : file.texts(start, end).flatMap((text) => definedName(text) ?? []);
    const unnamed = names.filter((name) => !mentions(target.instructions, name));
    const needed = unnamed.find((name) => {
      const users = draft
        .map((entry) => (typeof entry === "string" ? entry : (file.lines[entry] ?? "")).trim())
        .filter((text) => mentions(text, name) && !isComment(text));
      return (
        users.length > 0 &&
        users.every(
          (text) =>
            definedName(text) !== name &&
            new RegExp(`(?:^|[^.\\w:>]|\\b(?:self|this)\\.)${RegExp.escape(name)}\\(`).test(bareCode(text)),
        )
      );
    });
    const large =
      end - start - added > (snippet.marked || whole ? MAX_UNANNOUNCED_OMISSION : Math.max(12, 2 * snippet.sheet.size));
    const dropsDefinition = unnamed.length > 0 && !snippet.marked && !whole;
    if (needed === undefined && (announced || !(large || dropsDefinition))) continue;
    const place = placeOf(layout, start, end);
    const what = needed === undefined ? "" : `, and ${needed} there is still called`;
    const reason = `The snippet leaves out lines ${place.start + 1}-${place.end} with no marker${what}.`;
    return reject(
      "large_omission",
      reason,
      "Put a marker there to keep them, or name what to remove in the instructions.",
      [place],
      0.5,
    );
  }
  return undefined;
}
