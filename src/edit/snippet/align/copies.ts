import { lowerBound } from "../../../base/sorted";
import { topBy } from "../../lines/selection";
import type { RowSpan } from "../line-table";
import type { Subject } from "../reading";

export interface Copies {
  /** The file's rows that have this row's text and are worth considering, in order. */
  rows: readonly number[];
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
export function copiesOf({ snippet, file }: Subject, bounds: readonly RowSpan[]): Copies[] {
  const all = snippet.rows.map(({ text }, row) => {
    const [rows, { start = 0, end = 0 } = {}] = [file.withText(text), bounds[row]];
    return end - start === file.size ? rows : rows.slice(lowerBound(rows, start), lowerBound(rows, end));
  });
  const isRare = (row: number) => (all[row]?.length ?? 0) > 0 && (all[row]?.length ?? 0) <= RARE;
  const run = (row: number, old: number, step: 1 | -1) => {
    let length = 0;
    const agrees = (n: number) =>
      snippet.segmentOf(row + n) === snippet.segmentOf(row) && snippet.agrees(row, file, old, n);
    while (length < REACH && agrees((length + 1) * step)) length++;
    return length;
  };

  const result: Copies[] = [];
  let rareAbove = -1;
  let rareBelow = 0;
  let scansLeft = MAX_SCANNED_COPIES;
  all.forEach((rows, row) => {
    const count = rows.length;
    const previous = result[row - 1];
    const continued = previous?.settled ? (previous.rows[0] ?? 0) + 1 : count === 1 ? rows[0] : undefined;
    const inRun = continued !== undefined && file.at(continued).text === snippet.at(row).text;
    if (inRun && Math.min(run(row, continued, -1), run(row, continued, 1)) >= 2) {
      result.push({ rows: [continued], count, settled: true });
    } else if (count <= RARE) result.push({ rows, count, settled: false });
    else {
      while (rareBelow < all.length && (rareBelow <= row || !isRare(rareBelow))) rareBelow++;
      const beside = (rare: number, step: 1 | -1) =>
        (all[rare] ?? []).flatMap((from) => {
          const depth = snippet.at(row).depth + file.at(from).depth - snippet.at(rare).depth;
          return nextCopies(rows, from, step, (old) => file.at(old).depth === depth);
        });
      const support = (old: number) =>
        run(row, old, -1) + run(row, old, 1) + (file.at(old).depth === snippet.at(row).depth ? 0.5 : 0);
      // Next to a rare line, its copies show the way.
      const guided = [rareAbove, rareBelow].some(
        (rare) => Math.abs(rare - row) <= REACH && snippet.segmentOf(rare) === snippet.segmentOf(row),
      );
      const scanned = scansLeft > 0 && (count <= ALWAYS_SCANNED_COPIES || !guided) ? rows : [];
      scansLeft -= scanned.length;
      const chosen = new Set([
        ...topBy(scanned, PER_REASON, support),
        ...beside(rareAbove, 1),
        ...beside(rareBelow, -1),
        ...(previous?.rows ?? [])
          .map((old) => old + 1)
          .filter((old) => file.at(old).text === snippet.at(row).text)
          .slice(0, 4 * RARE),
        ...rows.slice(0, 1),
        ...rows.slice(-1),
      ]);
      result.push({ rows: [...chosen].sort((a, b) => a - b), count, settled: false });
    }
    if (isRare(row)) rareAbove = row;
  });
  return result;
}

/** The nearest copy on one side of an old row, and the nearest few that are at the expected depth. */
function nextCopies(rows: readonly number[], from: number, step: 1 | -1, fits: (old: number) => boolean): number[] {
  const found: number[] = [];
  const first = step === 1 ? lowerBound(rows, from + 1) : lowerBound(rows, from) - 1;
  const inReach = (at: number) => at >= 0 && at < rows.length && Math.abs(at - first) < ALWAYS_SCANNED_COPIES;
  for (let at = first; inReach(at) && found.length < PER_REASON; at += step) {
    const old = rows[at] ?? 0;
    if (at === first || fits(old)) found.push(old);
  }
  return found;
}
