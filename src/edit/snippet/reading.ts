import type { MergedLines } from "../draft";
import type { LineSpan, Rejection } from "../outcome";
import type { SnippetTarget as Target } from "./context";
import type { Sheet } from "./sheet";
import type { Snippet } from "./snippet";
import type { Stop } from "./stops";

/** A snippet, the file, and one alignment of the two. */
export interface SnippetLayout {
  snippet: Snippet;
  file: Sheet;
  target: Target;
  stops: Stop[];
}

/** A run of the file's columns that goes because the snippet leaves it out, and the rows that replace it. */
export interface Omission {
  start: number;
  end: number;
  added: [start: number, end: number];
}

/** The file that an alignment gives. */
export interface Interpretation {
  stops: Stop[];
  draft: MergedLines;
  omissions: Omission[];
  /** What speaks against it, whatever its rivals score. */
  doubts: Rejection[];
}

/** The gaps of an alignment, each as the stops on either side. */
export function gapsOf(stops: readonly Stop[]): [from: Stop, to: Stop][] {
  return stops.flatMap((to, at): [Stop, Stop][] => {
    const from = stops[at - 1];
    return from ? [[from, to]] : [];
  });
}

/** The lines of a run of the file's columns. */
export function placeOf({ file }: SnippetLayout, start: number, end: number): LineSpan {
  return { start: file.at(start).line, end: file.lineAfter(end) };
}
