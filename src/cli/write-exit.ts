import type { ExitCode } from "./output";

/** A wrong path or a failing machine, where the same edit could succeed. */
const FAILURES = [
  "bad-path",
  "bad-state",
  "busy",
  "denied",
  "disk-full",
  "folder",
  "link-loop",
  "missing",
  "outside",
  "special",
  "system",
  "usage",
];

/** Tells a write that was refused from one that was wrongly asked for, or failed. */
export function exitCodeFor(refusalCode: string): ExitCode {
  return FAILURES.includes(refusalCode) ? 2 : 1;
}
