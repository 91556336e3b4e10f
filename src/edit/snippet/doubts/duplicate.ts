import { quotedLines } from "../../lines/quoted";
import { type Rejection, reject } from "../../outcome";
import { gapsOf, type Interpretation, placeOf, type SnippetLayout } from "../reading";
import type { Row } from "../sheet";
import type { Stop } from "../stops";

/** Segments that are out of order, or a definition that found no place, would stand in the file twice. */
export function duplicate(layout: SnippetLayout, { draft }: Interpretation): Rejection | undefined {
  const { snippet, file, stops } = layout;
  const kept = new Set(draft);
  const paired = new Set(stops.filter((stop) => stop.rowEnd > stop.row).map((stop) => stop.column));
  for (const [from, to] of gapsOf(stops)) {
    // Between lines of context, a second definition is meant: an overload, or one for another platform.
    if (from.opening === to.opening && snippet.marked) continue;
    let outerDepth = Infinity;
    const quoted = quotedLines(snippet.sheet.texts(from.rowEnd, to.row));
    for (const [at, row] of snippet.sheet.rows.slice(from.rowEnd, to.row).entries()) {
      if (quoted[at] || row.name === undefined || row.depth > outerDepth) continue;
      outerDepth = row.depth;
      const twin = file.definitions
        .get(row.name)
        ?.find(
          (column) => kept.has(file.at(column).line) && !paired.has(column) && clashes(layout, row, column, from, to),
        );
      if (twin === undefined) continue;
      const remedy = "Give the changes in the file's order, each with an unchanged line on either side.";
      return reject(
        "duplicate",
        `The snippet would define ${row.name} a second time.`,
        remedy,
        [placeOf(layout, twin, twin + 1)],
        0.4,
      );
    }
  }
  return undefined;
}

/** Whether a new definition between two stops lands in the scope of an old one of its name, and is no overload. */
function clashes({ file, stops }: SnippetLayout, { text, depth }: Row, column: number, from: Stop, to: Stop): boolean {
  const old = file.at(column);
  const mayOverload = !/\b(?:def|func|fn|function|class)\b/.test(text) || text.startsWith("func (");
  if (mayOverload && old.text !== text) return false;
  const nothingPaired = stops.length === 2;
  if (nothingPaired) return true;
  if (old.depth !== depth + from.shift) return false;
  const [place, parent] = [from.rowEnd === 0 ? to.column : from.columnEnd, file.headerAbove(column, old.depth)];
  return parent === -1 || (parent < place && place <= file.firstWithin(column, file.at(parent).depth));
}
