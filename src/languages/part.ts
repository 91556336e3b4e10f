import type { Page } from "../text/page";
import { blankOut } from "../text/scanning";

/** A named part of a file that no grammar parses. */
export interface Part {
  kind:
    | "key"
    | "rule"
    | "target"
    | "stage"
    | "table"
    | "view"
    | "index"
    | "section"
    | "function"
    | "method"
    | "class"
    | "interface"
    | "trait"
    | "enum"
    | "constant"
    | "type"
    | "macro"
    | "module"
    | "variable";
  /** In full, as in `jobs.deploy.steps[0]`. */
  name: string;
  line: number;
  /** Where annotations stand above its name. */
  startLine?: number;
  endLine: number;
  /** How many parts lie around it. */
  depth: number;
  /** Whether it is an item of a list, which has a number in place of a name. */
  isItem?: boolean;
}

/** Finds a file's parts in the order of their starts, each before its members. */
export type Outliner = (page: Page) => Part[];

/** What lies deeper is simply a piece of the part or the definition around it. */
export const MAX_NESTING = 24;

/** The text with its comments and the insides of its strings blanked out. A match in the first group is a comment. */
export function masked(text: string, literal: RegExp): string {
  return text.replace(literal, (found, comment?: string) =>
    comment || found.length < 2
      ? blankOut(found)
      : `"${blankOut(found.slice(1, -1))}${found.endsWith("\n") ? "\n" : '"'}`,
  );
}

/** A key of an object, or with a number an item of a list. It is one line long until its end is known. */
export function keyIn(parent: Part | undefined, key: string | number, line: number): Part {
  const isItem = typeof key === "number";
  const name = isItem ? `${parent?.name ?? ""}[${key}]` : parent ? `${parent.name}.${key}` : key;
  return { kind: "key", name, line, endLine: line, depth: parent ? parent.depth + 1 : 0, isItem };
}
