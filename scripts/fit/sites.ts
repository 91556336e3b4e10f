import type { ChangeSite } from "./commits";

/** A shorter line, such as a closing bracket, could be anywhere. */
const MIN_TELLING_CHARACTERS = 12;

/** The lines that show a site: all the telling ones that it replaced or, if it has none, one of the two around it. */
export function linesOfSite(
  { line, count }: ChangeSite,
  lines: readonly string[],
): { lines: number[]; needsAll: boolean } {
  const isTelling = (number: number) => (lines[number - 1]?.trim().length ?? Infinity) >= MIN_TELLING_CHARACTERS;
  const own = Array.from({ length: count }, (_, offset) => line + offset).filter(isTelling);
  if (own.length > 0) return { lines: own, needsAll: true };
  let [above, below] = [line, line + Math.max(1, count)];
  while (!isTelling(above)) above--;
  while (!isTelling(below)) below++;
  return { lines: [above, below], needsAll: false };
}
