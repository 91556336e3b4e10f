import { isatty } from "node:tty";
import { diffOfChange, patchOfChange } from "../apply/diff-of-change";
import type { Change } from "../workspace/writer/change";
import { print, printable, printBytes, printStyled } from "./output";

const STYLES: readonly [RegExp, number][] = [
  [/^(--- ("?a\/|\/dev\/null)|\+\+\+ ("?b\/|\/dev\/null))/, 1],
  [/^@@/, 36],
  [/^-/, 31],
  [/^\+/, 32],
];

/** Prints a dry run's diff. Into a pipe it goes in the files' own bytes, for `git apply`. */
export function printChanges(changes: readonly Change[]): void {
  for (const change of changes) {
    if (isatty(1)) printDiff(diffOfChange(change));
    else printBytes(patchOfChange(change));
  }
}

/** Prints a unified diff, in colour on a terminal. */
export function printDiff(diff: string): void {
  const text = diff.replace(/\n$/, "");
  if (text === "") return;
  if (isatty(1)) printStyled(printable(text).split(/\r?\n/).map(coloured).join("\n"));
  else print(text);
}

function coloured(line: string): string {
  const style = STYLES.find(([start]) => start.test(line))?.[1];
  return style === undefined ? line : `\x1b[${style}m${line}\x1b[0m`;
}
