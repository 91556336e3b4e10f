import { oneLine } from "../../../text/phrases";
import { type Rejection, reject } from "../../outcome";
import type { Pair } from "../align/pair";
import { ALIGNMENT_WEIGHTS } from "../align/weights";
import { linesOf, type Placement, type SnippetReading, type Subject, weakestEvidence } from "../reading";

const STRONG_EVIDENCE = 2 * ALIGNMENT_WEIGHTS.fullLine;
const MAX_UNANNOUNCED_MEMBERS = 4;

/** A snippet for another file shares a few lines with this one by chance. */
export function thinEvidence(
  { placements }: SnippetReading,
  anchors: readonly Pair[],
  subject: Subject,
): Rejection | undefined {
  const { snippet, file, intent } = subject;
  const worded = anchors.filter(({ row }) => snippet.at(row).isWorded);
  const isWeak = (placement: Placement) => {
    const { start, end } = placement.segment;
    const own = anchors.filter(({ row }) => row >= start && row < end);
    if (own.length === end - start) return false;
    // A few lines that are alike by chance do not place many.
    const replaced = placement.end - placement.start - own.length;
    const isOutnumbered =
      worded.length === 0 && replaced > 0 && end - start - own.length > 2 * replaced + (intent.isSilent ? 1 : 2);
    if (own.length === 0 || isOutnumbered) return isOutnumbered;
    if (worded.length === 0) return !extendsLastBlock(placement, subject) && weakestEvidence(placements) !== "likeness";
    const [head, tail] = [(own[0]?.row ?? 0) - start, end - (own.at(-1)?.rowEnd ?? 0)];
    return (
      head > 0 && tail > 0 && head + tail > own.length && own.reduce((sum, { gain }) => sum + gain, 0) < STRONG_EVIDENCE
    );
  };
  const weak = sharesOnlyBoilerplate(worded, subject) ? placements[0] : placements.find(isWeak);
  if (!weak) return undefined;
  return reject(
    "no-match",
    `Too little of the lines from "${oneLine(snippet.at(weak.segment.start).text, 80)}" is in the file to place them.`,
    "Include an unchanged line on each side of the change, or check that the edit is for this file.",
    [linesOf(file, weak)],
    0.4,
  );
}

/** Closers alone place new members at the end of the file's last block, but with no instructions only a few. */
function extendsLastBlock({ segment, start, end }: Placement, { snippet, file, intent }: Subject): boolean {
  const [first = -1, ...others] = snippet.statements(segment);
  return (
    (!intent.isSilent || others.length < MAX_UNANNOUNCED_MEMBERS) &&
    end === file.size &&
    snippet.at(segment.end - 1).kind === "closer" &&
    (start === 0 || snippet.at(first).declared !== undefined || file.holdsMembers(file.at(file.size - 1).head))
  );
}

/** Lines that open many files alike place a few imports or one new line, but nothing larger. */
function sharesOnlyBoilerplate(worded: readonly Pair[], { snippet }: Subject): boolean {
  const isBoilerplate = ({ row }: Pair) => {
    const { text } = snippet.at(row);
    return /^#!\/|^\W+(?:copyright|SPDX-)/i.test(text) || snippet.syntax.traits.boilerplate?.test(text);
  };
  if (worded.length === 0 || !worded.every(isBoilerplate)) return false;
  const foreign = snippet.rows.filter(
    ({ kind, isWorded, declared }) => kind === "code" && isWorded && declared?.kind !== "import",
  );
  const known = worded.filter(({ row }) => snippet.at(row).kind === "code");
  return foreign.length - known.length > 1 && snippet.isMarked;
}
