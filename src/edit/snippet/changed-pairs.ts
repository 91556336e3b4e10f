import { looseText } from "../lines/loose";
import { isComment, subjectOf } from "../lines/shape";
import { Likeness } from "../lines/similarity";
import type { Pair } from "./pair";
import type { Row, Sheet } from "./sheet";
import type { Snippet } from "./snippet";
import { ALIGNMENT_WEIGHTS } from "./weights";

const SIMILAR_PER_ROW = 6;
/** The least likeness of a pair, and the least before what the lines name is taken into account. */
const [MIN_LIKENESS, MIN_SHARED] = [0.3, 0.15];
/** The longest statement that is paired as a whole with one that is laid out differently. */
const MAX_STATEMENT_ROWS = 16;
const SETTING = /^("[^"]+":|(?:this|self)\.\w+ =) (.*[^[{(,;])[,;]?$/;
const TELLING_VALUE_CHARACTERS = 12;

/** Gives a function that pairs a row with the lines that it may be a new version of: like ones, and those suggested. */
export function changedPairs(
  { sheet, segmentOf }: Snippet,
  file: Sheet,
): (row: number, copyGain: number, suggested: number[]) => Pair[] {
  let measure: Likeness | undefined;
  return (row, copyGain, suggested) => {
    measure ??= new Likeness(file.texts(0, file.size));
    const { text, depth } = sheet.at(row);
    const like = measure.to(text);
    const atEdge = (segmentOf[row - 1] === segmentOf[row]) !== (segmentOf[row + 1] === segmentOf[row]);
    const pairs: Pair[] = [];
    for (const column of new Set([...like.nearest(SIMILAR_PER_ROW), ...suggested])) {
      const old = file.at(column).text;
      if (old === text || old === "") continue;
      if (atEdge && isOtherSetting(text, old)) continue;
      const shared = like.line(column);
      if (shared < MIN_SHARED) continue;
      // In a list of similar items, a new one is as like its neighbours as a changed one is like its old self.
      const sibling =
        Math.min(1, Math.max(like.line(column - 1), like.line(column + 1)) / Math.max(shared, MIN_LIKENESS)) ** 2;
      const pair = (rowEnd: number, columnEnd: number, tokens: number) => {
        const likeness = byNames(tokens, sheet.at(row), file.at(column));
        const most = copyGain - ALIGNMENT_WEIGHTS.changedLine * (1.25 - likeness);
        const gain =
          Math.min(most, ALIGNMENT_WEIGHTS.likeness * (likeness - ALIGNMENT_WEIGHTS.evenLikeness)) -
          ALIGNMENT_WEIGHTS.sibling * sibling;
        if (likeness < MIN_LIKENESS) return;
        pairs.push({
          row,
          rowEnd,
          column,
          columnEnd,
          likeness,
          exact: false,
          gain,
          shift: file.at(column).depth - depth,
        });
      };
      pair(row + 1, column + 1, shared);
      if (sheet.net(row, row + 1) === file.net(column, column + 1)) continue;
      const [rowEnd, columnEnd] = [
        sheet.statementEnd(row, MAX_STATEMENT_ROWS),
        file.statementEnd(column, MAX_STATEMENT_ROWS),
      ];
      if (rowEnd === undefined || columnEnd === undefined || segmentOf[rowEnd - 1] !== segmentOf[row]) continue;
      const whole = measure.to(sheet.texts(row, rowEnd).join(" ")).text(file.texts(column, columnEnd).join(" "));
      pair(rowEnd, columnEnd, Math.max(shared, whole));
    }
    return pairs;
  };
}

/** With context on one side only, another key or field is a new one, unless it takes over a telling value. */
function isOtherSetting(text: string, old: string): boolean {
  const [, key, value = ""] = SETTING.exec(text) ?? [];
  const [, oldKey, oldValue] = SETTING.exec(old) ?? [];
  if (key === undefined || oldKey === undefined || key === oldKey) return false;
  return value !== oldValue || value.length < TELLING_VALUE_CHARACTERS;
}

/** What a line names counts for more than the rest of it: `rate = 2` is `rate = 1` changed, and `size = 1` is not. */
function byNames(shared: number, { text, name }: Row, { text: old, name: oldName }: Row): number {
  if (shared > 0.6 && looseText(text) === looseText(old)) return 1;
  if (isComment(text) !== isComment(old)) return shared * 0.9;
  if (name !== undefined && oldName !== undefined) return name === oldName ? 0.8 + 0.2 * shared : shared * 0.7;
  const [subject, oldSubject] = [subjectOf(text), subjectOf(old)];
  if (subject === undefined || oldSubject === undefined) return shared;
  return subject === oldSubject ? 0.5 + 0.5 * shared : shared * 0.75;
}
