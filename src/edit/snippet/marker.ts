/** A point at which the snippet skips lines of the file. */
export interface Marker {
  /** The row that follows it. */
  row: number;
  /** Its first line, and the line after its last. An end of the snippet is a marker with no lines. */
  start: number;
  end: number;
  depth: number;
  /** It may be ordinary text: see `MarkerKind`. */
  maybe: boolean;
  /** The depth of the block that the snippet shows it to be in, or -1. */
  floor: number;
}

export function isWritten(marker: Marker): boolean {
  return marker.end > marker.start;
}
