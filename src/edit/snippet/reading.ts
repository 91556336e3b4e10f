import type { Draft } from "../draft";
import type { Rejection } from "../outcome";
import type { Target } from "../target";
import type { Stop } from "./gap-cost";
import type { Sheet } from "./sheet";
import type { Snippet } from "./snippet";

/** A snippet, the file, and one alignment of the two. */
export interface Layout {
  snippet: Snippet;
  file: Sheet;
  target: Target;
  stops: Stop[];
}

/** The file that an alignment gives. */
export interface Reading {
  stops: Stop[];
  draft: Draft;
  /** The runs of the file's columns that go because the snippet leaves them out, and how many rows replace each. */
  omissions: { start: number; end: number; added: number }[];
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
