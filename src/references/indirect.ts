import type { Resolver } from "../semantics/resolver";
import { isDefinition, keyOf, type Site } from "../semantics/site";
import { shortName } from "../syntax/symbol";
import { isTestPath } from "../workspace/path-roles";
import { type FoundUse, findUses } from "./find-uses";

/** A use of a caller, or of a caller of that. */
export interface IndirectUse extends FoundUse {
  /** The caller that it uses. */
  through: Site;
  /** 2 for a use of a direct caller. */
  depth: number;
}

export interface Ascent {
  maxDepth: number;
  /** For all the callers together. */
  maxCallers: number;
  maxFilesEach: number;
  maxParsedCharacters: number;
  /** Whether to stop at the first depth that has a test. */
  stopsAtTests?: boolean;
}

/** Follows some uses up through the symbols that they stand in, nearest first. A test is not followed further. */
export function indirectUses(resolver: Resolver, starts: readonly Site[], direct: readonly FoundUse[], ascent: Ascent) {
  const { catalog } = resolver;
  const visited = new Set(starts.map(keyOf));
  const lastCharacter = catalog.parsedCharacters + ascent.maxParsedCharacters;
  const found: IndirectUse[] = [];
  let [frontier, callersLeft, isComplete] = [direct, ascent.maxCallers, true];
  for (let depth = 2; depth <= ascent.maxDepth && frontier.length > 0; depth++) {
    const next: IndirectUse[] = [];
    for (const { path, within: symbol } of frontier.filter(leadsOn)) {
      if (!symbol || !isDefinition(symbol) || isTestPath(path) || visited.has(keyOf({ path, symbol }))) continue;
      visited.add(keyOf({ path, symbol }));
      const maxParsedCharacters = lastCharacter - catalog.parsedCharacters;
      const entities = callersLeft-- > 0 && maxParsedCharacters > 0 ? catalog.entitiesAt({ path, symbol }) : undefined;
      const limits = { maxFiles: ascent.maxFilesEach, maxParsedCharacters };
      const above = entities?.length ? findUses(resolver, shortName(symbol), entities, limits) : undefined;
      if (!entities || above?.unsearched) isComplete = false;
      for (const use of above?.uses.filter(leadsOn) ?? []) next.push({ ...use, through: { path, symbol }, depth });
    }
    for (const use of next) found.push(use);
    frontier = next;
    if (ascent.stopsAtTests && next.some(({ path }) => isTestPath(path))) break;
  }
  return { uses: found, isComplete };
}

function leadsOn({ verdict, role }: FoundUse): boolean {
  return verdict !== "unsure" && role !== "import";
}
