import { diffArrays } from "diff";
import type { MergedLines } from "../draft";
import type { Hunk } from "../forms/hunk";
import { indentStep, inFileStyle, shifted } from "../lines/indentation";
import { withTypography } from "../lines/loose";
import { depthOf, indentOf, isBlank, isOpener } from "../lines/shape";
import type { Match } from "./match";

/** Past this many differing lines a hunk is replaced whole, since a diff takes quadratic time. */
const MAX_DIFF_LENGTH = 1000;

/**
 * What takes the place of a match. A line that the hunk leaves alone keeps the file's bytes,
 * and new lines take the file's indentation.
 */
export function rewriteMatch(hunk: Hunk, match: Match, draft: MergedLines, lines: readonly string[]): MergedLines {
  if (match.around) return withinLines(hunk, match.around);
  const [before, after] = restyled(hunk, lines);
  const covered = coveredLines(before, match, lines);
  const indents = before.flatMap((line, at): [string, string][] =>
    isBlank(line) ? [] : [[indentOf(line), indentOf(lines[covered[at]?.at(-1) ?? -1] ?? "")]],
  );
  const place = indenter(indents, after, lines);
  const parts = diffArrays(before, after, { maxEditLength: MAX_DIFF_LENGTH }) ?? [
    { value: before, removed: true, added: false },
    { value: after, removed: false, added: true },
  ];
  let [oldAt, newAt] = [0, 0];
  return parts.flatMap(({ value, added, removed }, part) =>
    value.flatMap((line, at): MergedLines => {
      if (added) {
        const gone = parts[part - 1]?.removed ? (parts[part - 1]?.value ?? []) : [];
        const original = lines[covered[oldAt - gone.length + at]?.at(-1) ?? -1] ?? "";
        return [place(withTypography(line, gone[at] ?? "", original), newAt++)];
      }
      const own = covered[oldAt++] ?? [];
      if (!removed) newAt++;
      return removed ? [] : own.map((at) => draft[at] ?? "");
    }),
  );
}

/** Where the old text starts a line but for its indentation, new lines that lack that indentation get it too. */
function withinLines({ before, after }: Hunk, [head, tail]: [string, string]): string[] {
  const bare =
    before.length === 1 && isBlank(head) && after.slice(1).some((line) => !isBlank(line) && !line.startsWith(head));
  const placed = bare ? after.map((line, at) => (at === 0 ? line : shifted(line, "", head))) : after;
  return (head + placed.join("\n") + tail).split("\n");
}

function restyled(hunk: Hunk, lines: readonly string[]): [string[], string[]] {
  const both = inFileStyle([...hunk.before, ...hunk.after], lines, hunk.before);
  const [before, after] = [both.slice(0, hunk.before.length), both.slice(hunk.before.length)];
  const text = (side: string[]) => side.map((line) => line.trim()).join("\n");
  const switchesTabs = before.some((line) => line[0] === "\t") !== after.some((line) => line[0] === "\t");
  return [before, switchesTabs && text(before) !== text(after) ? inFileStyle(after, lines) : after];
}

/** For each expected line, the file's lines that it stands for: itself, after any blank ones that the hunk skipped. */
function coveredLines(before: readonly string[], match: Match, lines: readonly string[]): number[][] {
  const solid =
    match.end - match.start !== before.length || isBlank(before[0] ?? "") !== isBlank(lines[match.start] ?? "");
  let next = match.start;
  return before.map((line) => {
    const blankHere = () => next < match.end && isBlank(lines[next] ?? "");
    if (isBlank(line)) return blankHere() && !(solid && next === match.start) ? [next++] : [];
    const own: number[] = [];
    while (blankHere()) own.push(next++);
    return [...own, next++];
  });
}

/** Maps the hunk's indentation to the file's, by pairs of the two that the match showed. */
function indenter(indents: [string, string][], after: string[], lines: readonly string[]) {
  const [first] = indents;
  const firstSolid = after.findIndex((line) => !isBlank(line));
  if (!first || indents.every(([own, theirs]) => own === theirs)) return (line: string) => line;
  const [own, theirs] = first;
  const opening = indentOf(after[firstSolid] ?? "");
  // The new text has the file's indentation, although the old text lost it.
  if (opening === theirs && own !== theirs && after.every((line) => isBlank(line) || line.startsWith(theirs))) {
    return (line: string) => line;
  }
  if (own === "" && lostOnlyFirstIndent(indents, after, lines)) {
    return (line: string, at: number) => (at === firstSolid ? shifted(line, own, theirs) : line);
  }
  const table = [...new Map(indents.toReversed())];
  return (line: string) => {
    const distance = ([indent]: [string, string]) => Math.abs(depthOf(indent) - depthOf(line));
    const [from, to] = table.reduce((best, pair) => (distance(pair) < distance(best) ? pair : best), first);
    return shifted(line, from, to);
  };
}

/** Text that was copied from its first word on, with the later lines at their true depth. */
function lostOnlyFirstIndent(indents: [string, string][], after: string[], lines: readonly string[]): boolean {
  if (indents.length > 1) return indents.slice(1).every(([own, theirs]) => own === theirs);
  const theirs = indents[0]?.[1] ?? "";
  const [first = "", second, ...rest] = after.filter((line) => !isBlank(line));
  if (second === undefined || ![second, ...rest].every((line) => line.startsWith(theirs))) return false;
  const nests = isOpener(first.trim()) || /^[.?&|+]/.test(second.trim());
  return depthOf(second) === depthOf(theirs) + (nests ? (indentStep(lines) ?? 0) : 0);
}
