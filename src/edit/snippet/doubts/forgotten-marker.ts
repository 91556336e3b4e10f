import { draftLines } from "../../draft";
import { bareCode, definedName, hasWord, isComment, mentions } from "../../lines/shape";
import { type Rejection, reject } from "../../outcome";
import { type Interpretation, type Omission, placeOf, type SnippetLayout } from "../reading";

/** The most lines that may go unannounced from a snippet with markers, and from a short one with none. */
const [MAX_OMISSION, MAX_UNMARKED_OMISSION] = [80, 12];
const MIN_SKIPPED = 3;
const MAX_TRACED_NAMES = 50;
const SAYS_REMOVE = /\b(?:remov|delet|drop|strip|rewrit|replac|inlin|simplif|clean)/i;

/** Lines that a snippet leaves out are removed, but a model that forgets a marker leaves out lines too. */
export function forgottenMarker(layout: SnippetLayout, { omissions, draft }: Interpretation): Rejection | undefined {
  const { snippet, file, stops, target } = layout;
  const announced = SAYS_REMOVE.test(target.instructions);
  const wholeFile =
    stops[1]?.column === 0 && stops.at(-2)?.columnEnd === file.size && snippet.sheet.size * 2 > file.size;
  const deliberate = snippet.marked || wholeFile;
  let result: string[] | undefined;
  let traced = 0;
  for (const omission of omissions) {
    const { start, end, added } = omission;
    const replacements = snippet.sheet.rows.slice(...added);
    const names = replacements.some((row) => row.name)
      ? []
      : file.rows.slice(start, end).flatMap((row) => row.name ?? []);
    const unnamed = names.filter((name) => !mentions(target.instructions, name));
    const needed = unnamed.find((name) => {
      result ??= draftLines(draft, file.lines);
      return traced++ < MAX_TRACED_NAMES && isOnlyCalled(name, result);
    });
    const limit = deliberate ? MAX_OMISSION : Math.max(MAX_UNMARKED_OMISSION, 2 * snippet.sheet.size);
    const suspect =
      end - start - replacements.length > limit ||
      (unnamed.length > 0 && !deliberate) ||
      skipsToPlace(layout, omission) ||
      keepsFewKeys(layout, omission);
    if (needed === undefined && (announced || !suspect)) continue;
    const place = placeOf(layout, start, end);
    const what = needed === undefined ? "" : `, and ${needed} there is still called`;
    const reason = `The snippet leaves out lines ${place.start + 1}-${place.end} with no marker${what}.`;
    return reject(
      "large-omission",
      reason,
      "Put a marker there to keep them, or name what to remove in the instructions.",
      [place],
      0.5,
    );
  }
  return undefined;
}

/**
 * Models name the class and then the member that they change, and forget the marker between the two.
 * A snippet that is there to remove the class's first lines has nothing else to say about that member.
 */
function skipsToPlace(
  { snippet, file, stops }: SnippetLayout,
  { start, end, added: [row, rowEnd] }: Omission,
): boolean {
  const [outer, inner] = [file.at(start - 1), file.at(end)];
  if (row < rowEnd || end - start < MIN_SKIPPED || !outer.name || !inner.name || inner.depth <= outer.depth)
    return false;
  const leads = snippet.segmentOf[row - 2] !== snippet.segmentOf[row] || snippet.sheet.at(row - 2).name !== undefined;
  const memberEnd = snippet.sheet.firstWithin(row + 1, snippet.sheet.at(row).depth);
  const copies = stops.filter(
    (stop) => stop.exact && stop.row >= row && stop.row < memberEnd && stop.rowEnd > stop.row,
  );
  return leads && copies.length < memberEnd - row;
}

/** Settings in braces, with no marker and no unchanged line, are as likely to be the keys to set as the whole file. */
function keepsFewKeys({ snippet, stops, target }: SnippetLayout, { start, end, added }: Omission): boolean {
  if (snippet.marked || target.format !== "json" || end - start <= added[1] - added[0]) return false;
  return !stops.some(({ exact, row, rowEnd }) => exact && rowEnd > row && hasWord(snippet.sheet.at(row).text));
}

/** Whether the lines call a name, and neither define it nor bring it in some other way. */
function isOnlyCalled(name: string, lines: readonly string[]): boolean {
  const call = new RegExp(`(?:^|[^.\\w:>]|\\b(?:self|this)\\.)${RegExp.escape(name)}\\(`);
  const uses = lines.filter((line) => mentions(line, name) && !isComment(line.trim())).map((line) => line.trim());
  return uses.length > 0 && uses.every((text) => definedName(text) !== name && call.test(bareCode(text)));
}
