import { looseText } from "../lines/loose";
import { assignedName, definedName, hasWord, isComment } from "../lines/shape";
import { Likeness } from "../lines/similarity";
import { exactColumns } from "./exact-columns";
import type { Sheet } from "./sheet";
import type { Snippet } from "./snippet";
import { WEIGHTS } from "./weights";

/** Rows of the snippet taken to be rows (here called columns) of the file, as they are or changed. */
export interface Pair {
  row: number;
  rowEnd: number;
  column: number;
  columnEnd: number;
  /** 1 for the same text. */
  likeness: number;
  exact: boolean;
  gain: number;
  /** How much deeper the file's line is indented. */
  shift: number;
}

const SIMILAR_PER_ROW = 5;
const MIN_LIKENESS = 0.3;
/** Rows past this many are paired only with their exact copies. */
const MAX_COMPARED_ROWS = 2000;
/** The longest statement that is paired as a whole with one that is laid out differently. */
const MAX_STATEMENT_ROWS = 16;

/** Every pairing worth considering, ordered by row. */
export function candidatePairs(snippet: Snippet, file: Sheet): Pair[] {
  const { sheet, segmentOf } = snippet;
  const exact = exactColumns(snippet, file);
  const pairs: Pair[] = [];
  let likeness: Likeness | undefined;
  let compared = 0;
  exact.forEach(({ columns, count, settled }, row) => {
    const { text, depth } = sheet.at(row);
    const full = gainOf(text);
    const add = (rowEnd: number, column: number, columnEnd: number, like: number, gain: number, same = false) =>
      pairs.push({
        row,
        rowEnd,
        column,
        columnEnd,
        likeness: like,
        exact: same,
        gain,
        shift: file.at(column).depth - depth,
      });
    const exactGain = Math.max(WEIGHTS.bareLine, full - WEIGHTS.repeat * Math.log2(count));
    const anchors = ([1, -1] as const).map((step) => anchorOf(snippet, file, row, columns, step));
    for (const column of columns) {
      const anchor = Math.max(...anchors.map((own) => (own?.column === column ? own.gain : 0)));
      add(row + 1, column, column + 1, 1, exactGain + anchor, true);
    }
    if (settled || !hasWord(text) || compared++ >= MAX_COMPARED_ROWS) return;

    likeness ??= new Likeness(file.texts(0, file.size));
    const beside = (other: number) =>
      segmentOf[other] === segmentOf[row]
        ? (exact[other]?.columns.slice(0, 4) ?? []).map((column) => column + row - other)
        : [];
    const near = likeness.nearest(text, SIMILAR_PER_ROW + count).map(({ line }) => line);
    for (const column of new Set([...near, ...beside(row - 1), ...beside(row + 1)])) {
      const old = file.at(column).text;
      if (old === text || old === "") continue;
      const shared = likeness.between(text, old);
      const neighbours = [column - 1, column + 1].map((other) => likeness?.between(text, file.at(other).text) ?? 0);
      const sibling = Math.min(1, Math.max(...neighbours) / Math.max(shared, MIN_LIKENESS)) ** 2;
      const changed = (rowEnd: number, columnEnd: number, shared: number) => {
        const like = adjusted(shared, text, old);
        const gain = Math.min(full - 1, WEIGHTS.likeness * (like - WEIGHTS.evenLikeness)) - WEIGHTS.sibling * sibling;
        if (like >= MIN_LIKENESS) add(rowEnd, column, columnEnd, like, gain);
      };
changed(row + 1, column + 1, shared);
      if (sheet.net(row, row + 1) === file.net(column, column + 1)) continue;
      const [rowEnd, columnEnd] = [statementEnd(sheet, row), statementEnd(file, column)];
      if (rowEnd === undefined || columnEnd === undefined || segmentOf[rowEnd - 1] !== segmentOf[row]) continue;
      const whole = likeness.between(sheet.texts(row, rowEnd).join(" "), file.texts(column, columnEnd).join(" "));
      changed(rowEnd, columnEnd, Math.max(shared, whole));
    }
  });
  return pairs;
}

/** A writer gives context until it is unique. So a row at a segment's edge is most likely where its run is longest. */
function anchorOf({ sheet, segmentOf, markers }: Snippet, file: Sheet, row: number, columns: number[], step: 1 | -1) {
  const inSegment = (other: number) => other < sheet.size && segmentOf[other] === segmentOf[row];
  if (inSegment(row - step)) return undefined;
  let [left, found] = [columns, columns];
  let evidence = 0;
  for (let offset = 0; inSegment(row + offset) && left.length > 0; offset += step) {
    const { text } = sheet.at(row + offset);
    left = left.filter((column) => file.at(column + offset).text === text);
    if (left.length > 0) [found, evidence] = [left, evidence + (hasWord(text) ? gainOf(text) : 0)];
  }
  if (found.length !== 1 || evidence === 0) return undefined;
  const segment = segmentOf[row] ?? 0;
  const length = (markers[segment + 1]?.row ?? 0) - (markers[segment]?.row ?? 0);
  const strength = Math.min(1, evidence / WEIGHTS.fullLine);
  return { column: found[0], gain: strength * (WEIGHTS.anchor + WEIGHTS.anchorPerLine * length) };
}

function gainOf(text: string): number {
  const words = hasWord(text) ? (text.slice(0, 200).match(/[A-Z]?[a-z]+|[\p{L}\d]+/gu)?.length ?? 0) : 0;
  return Math.min(WEIGHTS.fullLine, WEIGHTS.bareLine + WEIGHTS.word * words);
}

/** What a line names counts for more than the rest of it: `rate = 2` is `rate = 1` changed, and `size = 1` is not. */
function adjusted(shared: number, text: string, old: string): number {
  if (looseText(text) === looseText(old)) return 1;
  if (isComment(text) !== isComment(old)) return shared * 0.9;
  const [defined, oldDefined] = [definedName(text), definedName(old)];
  if (defined !== undefined && oldDefined !== undefined)
    return defined === oldDefined ? 0.8 + 0.2 * shared : shared * 0.7;
  const [key, oldKey] = [subjectOf(text), subjectOf(old)];
  if (key === undefined || oldKey === undefined) return shared;
  return key === oldKey ? 0.5 + 0.5 * shared : shared * 0.75;
}

function subjectOf(text: string): string | undefined {
  const imported = /^(?:import (?:static )?|#include |require(?:_relative)? )["'<]?[\w./-]*?(\w+)(?:\.h\w*)?["'>]?;?(?: +#.*)?$|^"(?:[\w.-]+\/)*(\w+)"$/.exec(text);
  if (imported) return imported[1] ?? imported[2];
  return /^return\b|(?<=^from )\S+(?= import)|(?<= from ["'])[^"']+(?=["'];?$)/.exec(text)?.[0] ?? assignedName(text);
}

/** The row after the one that closes the brackets that a row opens. */
function statementEnd(sheet: Sheet, start: number): number | undefined {
  for (let end = start + 1; end <= Math.min(sheet.size, start + MAX_STATEMENT_ROWS); end++) {
    if (sheet.net(start, end) <= 0) return sheet.net(start, end) === 0 ? end : undefined;
  }
  return undefined;
}
