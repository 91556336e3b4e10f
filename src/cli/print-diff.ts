import { isatty } from "node:tty";
import { print, printable, printStyled } from "./output";

const STYLES: readonly [RegExp, number][] = [
  [/^(--- ("?a\/|\/dev\/null)|\+\+\+ ("?b\/|\/dev\/null))/, 1],
  [/^@@/, 36],
  [/^-/, 31],
  [/^\+/, 32],
];

/** Prints a unified diff: in colour on a terminal, and into a pipe exactly as it is, for `git apply`. */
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
