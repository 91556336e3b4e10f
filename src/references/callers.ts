import type { Snapshot } from "../index/snapshot";
import { type CodeSymbol, shortName } from "../syntax/symbol";
import { isTestPath } from "../workspace/path-roles";
import { findUses } from "./find-uses";

export interface CallSite {
  path: string;
  line: number;
  text: string;
  /** The symbol that the use stands in. */
  within: CodeSymbol | undefined;
  isTest: boolean;
}

/**
 * The sure uses of one symbol of a file's outline, less imports. Only the `maxFiles` nearest files that hold its name are
 * searched, and `isComplete` tells whether those were all.
 */
export async function callersOf(
  snapshot: Snapshot,
  path: string,
  symbol: CodeSymbol,
  { maxFiles }: { maxFiles: number },
): Promise<{ callers: CallSite[]; isComplete: boolean }> {
  const { uses, unsearched } = await findUses(snapshot, shortName(symbol), [{ path, symbol }], "", maxFiles);
  const callers = uses
    .filter(({ isSure, role }) => isSure && role !== "import")
    .map(({ path, line, text, within }) => ({ path, line, text, within, isTest: isTestPath(path) }));
  return { callers, isComplete: unsearched === 0 };
}
