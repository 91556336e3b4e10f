import type { Target } from "../target";
import { depthOf, indentOf, isBlank } from "./shape";
import { stringContent } from "./string-content";

const DEFAULT_STEP = 4;
const SAMPLED_LINES = 2000;

/** The commonest increase in indentation from one line to the next. A step of 1 only aligns a comment. */
export function indentStep(lines: readonly string[]): number | undefined {
  const counts = new Map<number, number>();
  let previous: number | undefined;
  for (const line of lines.slice(0, SAMPLED_LINES)) {
    if (isBlank(line)) continue;
    const step = depthOf(line) - (previous ?? Infinity);
    if (step > 1) counts.set(step, (counts.get(step) ?? 0) + 1);
    previous = depthOf(line);
  }
  return [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0])[0]?.[0];
}

/**
 * An edit's lines with the file's tabs or spaces, and its step, where the edit plainly uses others.
 * `quoted` are those of its lines that may be copies of the file's.
 */
export function inFileStyle(edit: readonly string[], target: Target, quoted = edit): string[] {
  const [file, literal] = [target.lines, stringContent(edit, target)];
  const indented = edit.filter((line, at) => /^(?:\t| {2})/.test(line) && !isBlank(line) && !literal[at]);
  if (indented.length === 0) return [...edit];
  const tabbed = indented.filter((line) => line[0] === "\t").length;
  const fileTabs = file.reduce((lead, line) => lead + (line[0] === "\t" ? 1 : line.startsWith("  ") ? -1 : 0), 0);
  const restyled = (from: number, unit: string) =>
    edit.map((line, at) => {
      const width = depthOf(line);
      // Spaces that continue a line at the margin only align it. In a Makefile, a tab there would look like a recipe.
      if (isBlank(line) || literal[at] || (unit === "\t" && /^\S.*\\$/.test(edit[at - 1] ?? ""))) return line;
      return unit.repeat(Math.floor(width / from)) + " ".repeat(width % from) + line.slice(indentOf(line).length);
    });
  if (tabbed === 0 && fileTabs < 0) {
    const [from, to] = [indentStep(edit), indentStep(file)];
    const inSteps = (step: number) => indented.every((line) => depthOf(line) % step < 2);
    return from && to && from !== to && inSteps(from) && scales(quoted, file, to / from)
      ? restyled(from, " ".repeat(to))
      : [...edit];
  }
  const toTabs = tabbed === 0 && fileTabs > 0;
  const toSpaces = tabbed === indented.length && fileTabs < 0;
  if ((!toTabs && !toSpaces) || !new Set(indented).isDisjointFrom(new Set(file))) return [...edit];
  if (toSpaces) return restyled(depthOf("\t"), " ".repeat(indentStep(file) ?? DEFAULT_STEP));
  return restyled(
    indentStep(edit) ?? (indented.every((line) => depthOf(line) % DEFAULT_STEP < 2) ? DEFAULT_STEP : 2),
    "\t",
  );
}

/** Whether the lines that the two share stand at depths that differ by this factor, and by no mere shift. */
function scales(edit: readonly string[], file: readonly string[], factor: number): boolean {
  if (factor !== 2 && factor !== 0.5) return false;
  const depths = new Map(edit.map((line) => [line.trim(), [] as number[]]));
  for (const line of file) depths.get(line.trim())?.push(depthOf(line));
  const shared = edit.flatMap((line) => {
    const [depth, other] = depths.get(line.trim()) ?? [];
    return depth === undefined || other !== undefined || /^\s*(?:\*|$)/.test(line)
      ? []
      : [[depthOf(line), depth] as const];
  });
  const offsets = (scale: number) => new Set(shared.map(([own, theirs]) => theirs - own * scale));
  return offsets(factor).size === 1 && (offsets(1).size > 1 || (offsets(factor).has(0) && !offsets(1).has(0)));
}

/** Moves a line as far as it takes to bring the indentation `from` to `to`. */
export function shifted(line: string, from: string, to: string): string {
  if (from === to || isBlank(line)) return line;
  if (line.startsWith(from)) return to + line.slice(from.length);
  const width = Math.max(0, depthOf(line) + depthOf(to) - depthOf(from));
  const text = line.slice(indentOf(line).length);
  return (to[0] === "\t" ? "\t".repeat(Math.floor(width / depthOf("\t"))) : " ".repeat(width)) + text;
}
