import { markerKind } from "../lines/marker";
import { isBlank } from "../lines/shape";

const NUMBERED = /^ *\d+(?:\t|→| ?[|│] ?|: ?|$)/;

/** Whether lines were copied with the numbers that a viewer put before them. */
export function areNumbered(lines: readonly string[], file: readonly string[]): boolean {
  const shown = lines.filter((line) => !isBlank(line) && !markerKind(line.trim()));
  if (shown.length === 0 || !shown.every((line) => NUMBERED.test(line))) return false;
  const texts = new Set(file.map((line) => line.trim()));
  const known = (line: string) => !isBlank(line) && texts.has(line.trim());
  return !shown.some(known) && withoutNumbers(shown).some(known);
}

export function withoutNumbers(lines: readonly string[]): string[] {
  return lines.map((line) => line.replace(NUMBERED, ""));
}
