import { diffArrays } from "diff";
import type { MergedLines } from "../draft";
import type { Hunk } from "../forms/hunk";
import { indentStep, inFileStyle, shifted } from "../lines/indentation";
import { withTypography } from "../lines/loose";
import { depthOf, indentOf, isBlank } from "../lines/shape";
import { stringContent } from "../lines/string-content";
import type { Target } from "../target";
import type { Match } from "./match";

/** Past this many differing lines a hunk is replaced whole, since a diff takes quadratic time. */
const MAX_DIFF_LENGTH = 1000;

const CLOSER = /^\s*[)\]}]/;
const MAY_CONTINUE =
  /^(?:[-*+] |\d+\. |<|(?:if|else|for|while|case|when|def|do)\b)|[-+*/=,:<>&|\\?]$|\([^)]*$|\[[^\]]*$/;

/**
 * What takes the place of a match. A line that the hunk leaves alone keeps the file's bytes,
 * and new lines take the file's indentation.
 */
export function rewriteMatch(
  hunk: Hunk,
  match: Match,
  draft: MergedLines,
  lines: readonly string[],
  target: Target,
): MergedLines {
  if (match.around) return withinLines(hunk, match.around, target);
  const [before, after] = match.confidence === 1 ? [hunk.before, hunk.after] : restyled(hunk, target);
  const inString = match.confidence === 1 ? [] : stringContent(hunk.after, target);
  const covered = coveredLines(before, match, lines);
  const quoted = match.confidence === 1 ? [] : stringContent(hunk.before, target);
  const indents = before.flatMap((line, at): [string, string][] =>
    isBlank(line) || (quoted[at] && line === lines[covered[at]?.at(-1) ?? -1])
      ? []
      : [[indentOf(line), indentOf(lines[covered[at]?.at(-1) ?? -1] ?? "")]],
  );
  const indent = indenter(
    indents,
    after.map((line, at) => (inString[at] ? "" : line)),
    target,
  );
  const place = (line: string, at: number) => (inString[at] ? line : indent(line, at));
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
function withinLines({ before, after }: Hunk, [head, tail]: [string, string], target: Target): string[] {
  const stays = before.length === 1 && isBlank(head) ? stringContent(after, target).fill(true, 0, 1) : undefined;
  const bare = stays && after.some((line, at) => !stays[at] && !isBlank(line) && !line.startsWith(head));
  const placed = bare ? after.map((line, at) => (stays[at] ? line : shifted(line, "", head))) : after;
  return (head + placed.join("\n") + tail).split("\n");
}

function restyled(hunk: Hunk, target: Target): [string[], string[]] {
  const both = inFileStyle([...hunk.before, ...hunk.after], target, hunk.before);
  const [before, after] = [both.slice(0, hunk.before.length), both.slice(hunk.before.length)];
  const text = (side: string[]) => side.map((line) => line.trim()).join("\n");
  const switchesTabs = before.some((line) => line[0] === "\t") !== after.some((line) => line[0] === "\t");
  return [before, switchesTabs && text(before) !== text(after) ? inFileStyle(after, target) : after];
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
function indenter(indents: [string, string][], after: string[], target: Target): (line: string, at: number) => string {
  const [first] = indents;
  const firstSolid = after.findIndex((line) => !isBlank(line));
  if (!first || indents.every(([own, theirs]) => own === theirs)) return (line: string) => line;
  const [own, theirs] = first;
  const opening = indentOf(after[firstSolid] ?? "");
  // The new text has the file's indentation, although the old text lost it.
  if (opening === theirs && own !== theirs && after.every((line) => isBlank(line) || line.startsWith(theirs))) {
    return (line: string) => line;
  }
  if (own === "" && lostOnlyFirstIndent(indents, after, target)) {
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
function lostOnlyFirstIndent(indents: [string, string][], after: string[], { lines, syntax }: Target): boolean {
  if (indents.length > 1) return indents.slice(1).every(([own, theirs]) => own === theirs);
  const theirs = indents[0]?.[1] ?? "";
  const [first = "", second, ...rest] = after.filter((line) => !isBlank(line));
  if (second === undefined) return false;
  const nests = syntax.isOpener(first.trim()) || /^[.?&|+]/.test(second.trim());
  // Nothing can stand deeper than a line that is complete, or close a block at its depth.
  const stepsOut = CLOSER.test(second) || [second, ...rest].every((line) => depthOf(line) > 1);
  if (!nests && !MAY_CONTINUE.test(first) && indentOf(first) === "" && depthOf(second) < depthOf(theirs) && stepsOut)
    return true;
  if (![second, ...rest].every((line) => line.startsWith(theirs))) return false;
  return depthOf(second) === depthOf(theirs) + (nests ? (indentStep(lines) ?? 0) : 0);
}
