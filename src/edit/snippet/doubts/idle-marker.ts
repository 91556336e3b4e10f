import { type Rejection, reject } from "../../outcome";
import { gapsOf, type Interpretation, placeOf, type SnippetLayout } from "../reading";

/**
 * Nobody writes a marker inside a block out of habit. When it stands for nothing, and the segment above it removes
 * lines, those are what it was meant to keep.
 */
export function idleMarker(layout: SnippetLayout, { omissions }: Interpretation): Rejection | undefined {
  const { markers, segmentOf } = layout.snippet;
  for (const [from, to] of gapsOf(layout.stops)) {
    const marker = markers[from.closing];
    if (from.closing !== to.opening || to.column > from.columnEnd || !marker || marker.maybe || marker.floor === -1)
      continue;
    const omission = omissions.findLast(
      ({ start, end, added }) => segmentOf[added[1]] === from.opening && end - start > added[1] - added[0] + 1,
    );
    if (!omission) continue;
    const place = placeOf(layout, omission.start, omission.end);
    const reason = `The snippet may remove lines ${place.start + 1}-${place.end}, or keep them with the marker that follows.`;
    return reject("ambiguous", reason, "Include an unchanged line on each side of the change.", [place], 0.5);
  }
  return undefined;
}
