import { mentions } from "../../lines/shape";
import { type Rejection, reject } from "../../outcome";
import { gapsOf, placeOf, type SnippetLayout } from "../reading";

/** A definition under a new name may be the old one renamed, or a new one modelled on it. */
export function unsureRename(layout: SnippetLayout): Rejection | undefined {
  const { snippet, file, stops, target } = layout;
  if (/renam/i.test(target.instructions)) return undefined;
  for (const [from, to] of gapsOf(stops)) {
    const [name, old] = [snippet.sheet.at(to.row).name, file.at(to.column).name];
    if (from.opening === to.opening || name === undefined || old === undefined || name === old) continue;
    const body = gapsOf(stops.filter((stop) => stop.opening === to.opening));
    if (isRenamedInUses(layout, name, old)) continue;
    if (
      target.language &&
      body.length > 0 &&
      body.every(([a, b]) => b.exact && a.rowEnd === b.row && a.columnEnd === b.column)
    )
      continue;
    const reason = `${name} may be ${old} renamed, or a new definition.`;
    const remedy = 'Include the unchanged line above it, or say "rename" or "add" in the instructions.';
    return reject("ambiguous", reason, remedy, [placeOf(layout, to.column, to.columnEnd)], 0.5);
  }
  return undefined;
}

/** Whether the snippet also changes a use of the old name to the new one. */
function isRenamedInUses({ snippet, file, stops }: SnippetLayout, name: string, old: string): boolean {
  return stops.some(({ row, column }) => {
    const [own, theirs] = [snippet.sheet.at(row), file.at(column)];
    return own.name !== name && mentions(theirs.text, old) && theirs.text.replaceAll(old, () => name) === own.text;
  });
}
