import { firstAtLeast, topBy } from "../lines/selection";
import type { Sheet } from "./sheet";
import type { Snippet } from "./snippet";

export interface ExactColumns {
  /** The file's rows that have this row's text and are worth considering, in order. */
  columns: number[];
  /** How many have it in all. */
  count: number;
  /** It lies well inside a run of lines that the file has once, so no other pairing can win. */
  settled: boolean;
}

/** A text that the file has no more often than this is considered everywhere. */
const RARE = 8;
/** How many copies of a common text are considered for each reason to consider one. */
const PER_REASON = 4;
/** The rows on either side that are compared to tell the copies of a common text apart. */
const REACH = 6;
const ALWAYS_SCANNED_COPIES = 200;
/** The most copies whose neighbours are compared, for all rows together. */
const MAX_SCANNED_COPIES = 1_000_000;

/**
 * For each row of a snippet, its copies in the file. Of a common line such as `}`, only those copies are kept whose
 * neighbours match best, or that are next to a rare line's copy. That keeps the work about linear.
 */
export function exactColumns({ sheet, segmentOf }: Snippet, file: Sheet): ExactColumns[] {
  const copies = new Map(sheet.rows.map(({ text }) => [text, [] as number[]]));
  file.rows.forEach(({ text }, column) => {
    copies.get(text)?.push(column);
  });
  const all = sheet.rows.map(({ text }) => copies.get(text) ?? []);
  const isRare = (row: number) => (all[row]?.length ?? 0) > 0 && (all[row]?.length ?? 0) <= RARE;
  const run = (row: number, column: number, step: 1 | -1) => {
    let length = 0;
    const agrees = (n: number) => segmentOf[row + n] === segmentOf[row] && sheet.agrees(row, file, column, n);
    while (length < REACH && agrees((length + 1) * step)) length++;
    return length;
  };

  const result: ExactColumns[] = [];
  let rareAbove = -1;
  let rareBelow = 0;
  let scansLeft = MAX_SCANNED_COPIES;
  all.forEach((columns, row) => {
    const count = columns.length;
    const previous = result[row - 1];
    const continued = previous?.settled ? (previous.columns[0] ?? 0) + 1 : count === 1 ? columns[0] : undefined;
    const inRun = continued !== undefined && file.at(continued).text === sheet.at(row).text;
    if (inRun && Math.min(run(row, continued, -1), run(row, continued, 1)) >= 2) {
      result.push({ columns: [continued], count, settled: true });
    } else if (count <= RARE) result.push({ columns, count, settled: false });
    else {
      while (rareBelow < all.length && (rareBelow <= row || !isRare(rareBelow))) rareBelow++;
      const beside = (rare: number, step: 1 | -1) =>
        (all[rare] ?? []).flatMap((from) => {
          const depth = sheet.at(row).depth + file.at(from).depth - sheet.at(rare).depth;
          return nextCopies(columns, from, step, (column) => file.at(column).depth === depth);
        });
      const support = (column: number) =>
        run(row, column, -1) + run(row, column, 1) + (file.at(column).depth === sheet.at(row).depth ? 0.5 : 0);
      // Next to a rare line, its copies show the way.
      const guided = [rareAbove, rareBelow].some(
        (rare) => Math.abs(rare - row) <= REACH && segmentOf[rare] === segmentOf[row],
      );
      const scanned = scansLeft > 0 && (count <= ALWAYS_SCANNED_COPIES || !guided) ? columns : [];
      scansLeft -= scanned.length;
      const chosen = new Set([
        ...topBy(scanned, PER_REASON, support),
        ...beside(rareAbove, 1),
        ...beside(rareBelow, -1),
        ...(previous?.columns ?? [])
          .map((column) => column + 1)
          .filter((column) => file.at(column).text === sheet.at(row).text)
          .slice(0, 4 * RARE),
        ...columns.slice(0, 1),
        ...columns.slice(-1),
      ]);
      result.push({ columns: [...chosen].sort((a, b) => a - b), count, settled: false });
    }
    if (isRare(row)) rareAbove = row;
  });
  return result;
}

/** The nearest copy on one side of a column, and the nearest few that are at the expected depth. */
function nextCopies(columns: number[], from: number, step: 1 | -1, fits: (column: number) => boolean): number[] {
  const found: number[] = [];
  const first = step === 1 ? firstAtLeast(columns, from + 1) : firstAtLeast(columns, from) - 1;
  const inReach = (at: number) => at >= 0 && at < columns.length && Math.abs(at - first) < ALWAYS_SCANNED_COPIES;
  for (let at = first; inReach(at) && found.length < PER_REASON; at += step) {
    const column = columns[at] ?? 0;
    if (at === first || fits(column)) found.push(column);
  }
  return found;
}
