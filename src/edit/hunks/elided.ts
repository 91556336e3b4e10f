import type { Hunk } from "../forms/hunk";
import { markerKind } from "../lines/marker";
import { isBlank } from "../lines/shape";

/** A hunk with markers at the same points of both its sides is several hunks, one after the other. */
export function splitAtMarkers(hunk: Hunk, file: readonly string[]): Hunk[] {
  const markers = hunk.before.filter((line) => markerKind(line.trim()));
  if (markers.length === 0 || markers.every((marker) => file.some((line) => line.trim() === marker.trim())))
    return [hunk];
  const [before, after] = [pieces(hunk.before), pieces(hunk.after)];
  if (before.length !== after.length) return [hunk];
  const parts = before.map((lines, at) => ({ before: lines, after: after[at] ?? [] }));
  if (parts.some((part) => part.before.every(isBlank) && !part.after.every(isBlank))) return [hunk];
  return parts
    .filter((part) => !part.before.every(isBlank))
    .map((part, at): Hunk => (at === 0 ? { ...hunk, ...part } : { ...part, scopes: hunk.scopes, follows: "surely" }));
}

function pieces(lines: readonly string[]): string[][] {
  const result: string[][] = [[]];
  for (const line of lines) {
    if (markerKind(line.trim())) result.push([]);
    else result.at(-1)?.push(line);
  }
  return result;
}
