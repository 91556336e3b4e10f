import type { Splice } from "../text/splice";
import type { Script } from "./analysis/script";
import { endOf, type Node, startOf } from "./analysis/tree";

/** What a pattern must know that the file's text does not say. */
export interface Surroundings {
  /** Whether something that the file imports leads back to it, and so can run its functions early. */
  inImportCycle(): boolean;
  /** Whether the text is JavaScript on its way to becoming TypeScript. */
  fromJavaScript: boolean;
}

/** One place that a pattern is about: rewritten by `splices`, or left for a `reason`. */
export type RewriteSite = { node: Node; splices: Splice[] } | { node: Node; reason: string };

export type Pattern = (script: Script, surroundings: Surroundings) => RewriteSite[];

export function replaceRange(startUtf16: number, endUtf16: number, text: string): Splice {
  return { startUtf16, endUtf16, text };
}

export function replaceNode(node: Node, text: string): Splice {
  return replaceRange(startOf(node), endOf(node), text);
}

export function insertAt(offsetUtf16: number, text: string): Splice {
  return replaceRange(offsetUtf16, offsetUtf16, text);
}
