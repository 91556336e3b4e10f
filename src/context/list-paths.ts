import { fits, mostThatFit } from "../reply/room";
import { count, printablePath } from "../text/phrases";

/** Sorted paths, all of them if they fit. Otherwise the deeper folders are given as counts, as few as need be. */
export function listPaths(paths: readonly string[], budgetTokens: number): { paths: string[]; notes: string[] } {
  const fitsAll = (lines: readonly string[]) => lines.length <= budgetTokens && fits(lines.join("\n"), budgetTokens);
  if (fitsAll(paths)) return { paths: [...paths], notes: [] };
  const note = `[${count(paths.length, "file")} in all. Narrow the path, or raise the budget.]`;
  const split = paths.map((path) => path.split("/"));
  const atDepth = (depth: number) => {
    const folders = Map.groupBy(
      split.filter(({ length }) => length > depth),
      (parts) => parts.slice(0, depth).join("/"),
    );
    const counts = [...folders].map(([folder, { length }]) => `${printablePath(folder)}/ (${count(length, "file")})`);
    return { paths: paths.filter((_, at) => (split[at]?.length ?? 0) <= depth), notes: [...counts, note] };
  };
  const deepest = split.reduce((most, { length }) => Math.max(most, length), 0);
  const depth = mostThatFit(deepest, (depth) => fitsAll(Object.values(atDepth(depth)).flat()));
  const folded = atDepth(Math.max(1, depth));
  if (depth > 0 && folded.paths.length + folded.notes.length > 2) return folded;
  const shown = mostThatFit(paths.length, (length) => fitsAll([...paths.slice(0, length), note]));
  return { paths: paths.slice(0, shown), notes: [note] };
}
