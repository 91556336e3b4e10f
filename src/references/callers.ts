import type { Snapshot } from "../index/snapshot";
import { type CodeSymbol, shortName } from "../syntax/symbol";
import { isTestPath } from "../workspace/path-roles";
import { findUses, lineTextOf, QUESTION_LIMITS } from "./find-uses";
import { openResolver } from "./subject";

export interface CallSite {
  path: string;
  line: number;
  text: string;
  /** The symbol that the use stands in. */
  within: CodeSymbol | undefined;
  isTest: boolean;
}

/** What one file may add to the time, since a name may stand in a function of any length. */
const CHARACTERS_A_FILE = 12_000;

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
  const resolver = await openResolver(snapshot);
  const limits = {
    maxFiles,
    maxParsedCharacters: Math.min(QUESTION_LIMITS.maxParsedCharacters, maxFiles * CHARACTERS_A_FILE),
  };
  const { uses, unsearched } = findUses(
    resolver,
    shortName(symbol),
    resolver.catalog.entitiesAt({ path, symbol }),
    limits,
  );
  const sure = uses.filter(({ verdict, role }) => verdict === "sure" && role !== "import");
  const byLine = new Map(sure.map((use) => [`${use.path}:${use.line}`, use]));
  const callers = [...byLine.values()].map((use) => ({
    path: use.path,
    line: use.line,
    text: lineTextOf(use),
    within: use.within,
    isTest: isTestPath(use.path),
  }));
  return { callers, isComplete: unsearched === 0 };
}
