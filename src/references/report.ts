import type { Snapshot } from "../index/snapshot";
import { search } from "../search/search";
import { isDefinition, type Site } from "../semantics/site";
import { isTestPath } from "../workspace/path-roles";
import { findCallees } from "./callees";
import { type FoundUse, findUses } from "./find-uses";
import { type ListedDefinition, type ListedUse, type References, sectionOf } from "./listing";
import { findTargets } from "./targets";

const MAX_DEFINITIONS = 12;
const MAX_USES = 50;
const MAX_CALLEES = 25;
const MAX_SUGGESTIONS = 5;

/** With more definitions than this, it is not clear whose calls are wanted. */
const MAX_CALLERS = 3;

export async function references(
  snapshot: Snapshot,
  symbol: string,
  within: string,
  offset: number,
): Promise<References> {
  const { name, sites, others } = findTargets(snapshot, symbol);
  const isMisqualified = sites.length === 0 && others.length > 0;
  const { uses, unsearched } =
    isMisqualified || name === "" ? { uses: [], unsearched: 0 } : await findUses(snapshot, name, sites, within);
  const isFirstPage = offset === 0;
  const hasFewCallers = new Set(sites.map(({ path, symbol }) => `${path} ${symbol.name}`)).size <= MAX_CALLERS;
  const callees = isFirstPage && hasFewCallers ? await findCallees(snapshot, sites.slice(-MAX_DEFINITIONS)) : [];
  const testsLast = sites.toSorted((a, b) => +isTestPath(a.path) - +isTestPath(b.path));
  return {
    name,
    definitions: isFirstPage ? testsLast.slice(0, MAX_DEFINITIONS).map(listDefinition) : [],
    total_definitions: sites.length,
    uses: uses
      .map(listUse)
      .sort(inReadingOrder)
      .slice(offset, offset + MAX_USES),
    total_uses: uses.length,
    ...(offset + MAX_USES < uses.length && { next_offset: offset + MAX_USES }),
    calls: callees.slice(0, MAX_CALLEES).map((callee) => ({ ...listDefinition(callee), by_name: !callee.isSure })),
    total_calls: callees.length,
    unsearched_files: unsearched,
    suggestions: sites.length + uses.length > 0 ? [] : await suggest(snapshot, symbol, others),
  };
}

function inReadingOrder(a: ListedUse, b: ListedUse): number {
  const byPlace = a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1;
  return sectionOf(a) - sectionOf(b) || +a.by_name - +b.by_name || byPlace;
}

function listDefinition({ path, symbol: { line, kind, name, signature } }: Site): ListedDefinition {
  return { path, line, kind, name, signature };
}

function listUse({ path, line, text, role, within, isSure }: FoundUse): ListedUse {
  const symbol = within ? { kind: within.kind, name: within.name } : null;
  return { path, line, text, role, within: symbol, by_name: !isSure, test: isTestPath(path) };
}

async function suggest(snapshot: Snapshot, given: string, others: readonly Site[]): Promise<string[]> {
  const sites: readonly Pick<Site, "symbol">[] =
    others.length > 0 ? others : await search(snapshot, given, { limit: 2 * MAX_SUGGESTIONS });
  const names = sites.filter(({ symbol }) => isDefinition(symbol)).map(({ symbol }) => symbol.name);
  return [...new Set(names)].slice(0, MAX_SUGGESTIONS);
}
