import type { MergedLines } from "../draft";
import type { Placement, Subject } from "./reading";

/**
 * A marker hides from a snippet's writer which item ends its list. This puts commas where new items meet kept ones,
 * by changing the last of the lines kept above a segment and the last of its own.
 */
export function separateItems(
  kept: MergedLines,
  written: MergedLines,
  { segment, start, end, shift }: Placement,
  { snippet, file }: Subject,
): void {
  const { commas } = file.syntax.traits;
  const setComma = (lines: MergedLines, wanted: boolean) => {
    const entry = lines.at(-1) ?? "";
    const line = (typeof entry === "string" ? entry : (file.lines[entry] ?? "")).trimEnd();
    if (line.endsWith(",") !== wanted) lines[lines.length - 1] = wanted ? `${line},` : line.slice(0, -1);
  };
  const isItemEnd = (table: typeof snippet | typeof file, row: number) => {
    const { text, code, kind } = table.at(row);
    return (
      kind !== "comment" &&
      /[\w"'`\])}],?$/.test(text) &&
      !table.opens(row) &&
      (code.endsWith(text.slice(-1)) || /["'`]$/.test(text))
    );
  };
  const isListed = (row: number) => {
    const items = file.statements(file.inside(file.at(row).parent));
    return (
      file.at(row).parent !== -1 &&
      file.hasCloser(file.at(row).parent) &&
      items.some((item) => file.at(file.at(item).end - 1).code.endsWith(","))
    );
  };
  const [first, last] = [snippet.at(segment.start), snippet.at(segment.end - 1)];
  const hasCommas = snippet.statements(segment).some((row) => snippet.at(snippet.at(row).end - 1).code.endsWith(","));

  const above = file.at(start - 1);
  const followsLast =
    file.at(start).kind === "closer" &&
    start < file.size &&
    above.depth > file.at(start).depth &&
    first.kind === "code";
  if (followsLast && kept.at(-1) === above.line && isItemEnd(file, start - 1) && above.depth === first.depth + shift) {
    if (commas || isListed(start - 1) || (hasCommas && first.parent < segment.start)) setComma(kept, true);
  }

  const below = file.at(end);
  if (!isItemEnd(snippet, segment.end - 1) || end === file.size) return;
  if (
    below.kind === "code" &&
    below.depth === last.depth + shift &&
    (commas || (file.at(end - 1).code.endsWith(",") && isListed(end)))
  ) {
    setComma(written, true);
  } else if (commas && below.kind === "closer" && !file.at(end - 1).code.endsWith(",")) setComma(written, false);
}
