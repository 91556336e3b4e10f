import { draftLines } from "../../draft";
import { bareCode, definedName, isComment } from "../../lines/shape";
import { type Rejection, reject } from "../../outcome";
import { type Layout, placeOf, type Reading } from "../reading";

/** The most lines that may go unannounced from a snippet with markers, and from a short one with none. */
const [MAX_OMISSION, MAX_UNMARKED_OMISSION] = [80, 12];
const MAX_TRACED_NAMES = 50;
const SAYS_REMOVE = /\b(?:remov|delet|drop|strip|rewrit|replac|inlin|simplif|clean)/i;

/** Lines that a snippet leaves out are removed, but a model that forgets a marker leaves out lines too. */
export function forgottenMarker(layout: Layout, { omissions, draft }: Reading): Rejection | undefined {
  const { snippet, file, stops, target } = layout;
  const announced = SAYS_REMOVE.test(target.instructions);
  const wholeFile =
    stops[1]?.column === 0 && stops.at(-2)?.columnEnd === file.size && snippet.sheet.size * 2 > file.size;
  const deliberate = snippet.marked || wholeFile;
  let result: string[] | undefined;
  let traced = 0;
  for (const { start, end, added } of omissions) {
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
    const suspect = end - start - replacements.length > limit || (unnamed.length > 0 && !deliberate);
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

function mentions(text: string, name: string): boolean {
  return text.includes(name) && text.split(/[^\p{L}\d_$]+/u).includes(name);
}

/** Whether the lines call a name, and neither define it nor bring it in some other way. */
function isOnlyCalled(name: string, lines: readonly string[]): boolean {
  const call = new RegExp(`(?:^|[^.\\w:>]|\\b(?:self|this)\\.)${RegExp.escape(name)}\\(`);
  const uses = lines.filter((line) => mentions(line, name) && !isComment(line.trim())).map((line) => line.trim());
  return uses.length > 0 && uses.every((text) => definedName(text) !== name && call.test(bareCode(text)));
}
