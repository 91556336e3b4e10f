import type { Snapshot } from "../index/snapshot";
import { search } from "../search/search";
import { siteOf } from "../semantics/describe";
import { isDefinition, type Site } from "../semantics/site";
import { isTestPath } from "../workspace/path-roles";
import { findCallees } from "./callees";
import { type FoundUse, type FoundUses, findUses, lineTextOf, QUESTION_LIMITS } from "./find-uses";
import { type Ascent, type IndirectUse, indirectUses } from "./indirect";
import { type ListedDefinition, type ListedUse, type References, sectionOf } from "./listing";
import { listMentions } from "./mentions";
import { findSubject, openResolver } from "./subject";
import { isRunnableTest } from "./tests";

export interface ReferencesRequest {
  symbol: string;
  /** Only uses in this folder or file. */
  within: string;
  offset: number;
  depth: number;
}

const MAX_DEFINITIONS = 12;
const MAX_USES = 50;
const MAX_CALLEES = 25;
const MAX_INDIRECT_USES = 40;
const MAX_TESTS = 8;
const MAX_SUGGESTIONS = 5;

/** With more definitions than this, it is not clear whose calls are wanted. */
const MAX_CALLERS = 3;

const TO_CALLERS: Omit<Ascent, "maxDepth"> = { maxCallers: 60, maxFilesEach: 300, maxParsedCharacters: 2_000_000 };
/** Nobody has asked for this, so it has to be quick. */
const TO_TESTS: Ascent = {
  maxDepth: 4,
  maxCallers: 6,
  maxFilesEach: 8,
  maxParsedCharacters: 15_000,
  stopsAtTests: true,
};

const NO_USES: FoundUses = { uses: [], overrides: [], mentions: [], unsearched: 0 };

export async function references(
  snapshot: Snapshot,
  { symbol, within, offset, depth }: ReferencesRequest,
): Promise<References> {
  const resolver = await openResolver(snapshot);
  const { name, sites, others, entities } = findSubject(resolver, symbol);
  const isMisqualified = sites.length === 0 && others.length > 0;
  const accepts = (path: string) => within === "" || path === within || path.startsWith(`${within}/`);
  const isFirstPage = offset === 0;
  const found =
    isMisqualified || name === ""
      ? NO_USES
      : findUses(resolver, name, entities, { ...QUESTION_LIMITS, accepts, readsText: isFirstPage });
  const uses = byLine(found.uses).sort(inReadingOrder);
  const hasFewCallers = new Set(sites.map(({ path, symbol }) => `${path} ${symbol.name}`)).size <= MAX_CALLERS;
  const callees = isFirstPage && hasFewCallers ? findCallees(resolver, sites.slice(-MAX_DEFINITIONS)) : [];
  const isTested = uses.some(({ test, by_name, role }) => test && !by_name && role !== "import");
  const ascent = depth > 1 ? { ...TO_CALLERS, maxDepth: depth } : isTested ? undefined : TO_TESTS;
  const above = isFirstPage && ascent ? indirectUses(resolver, sites, found.uses, ascent) : undefined;
  const indirect = depth > 1 ? listIndirect(above?.uses.filter(({ path }) => !isTestPath(path)) ?? []) : [];
  const tests = [...new Set(above?.uses.map(({ path }) => path).filter(isRunnableTest))];
  const testsLast = sites.toSorted((a, b) => +isTestPath(a.path) - +isTestPath(b.path));
  const overrides = isFirstPage
    ? found.overrides.map((entity) => listDefinition(siteOf(resolver.catalog, entity)))
    : [];
  return {
    name,
    definitions: isFirstPage ? testsLast.slice(0, MAX_DEFINITIONS).map(listDefinition) : [],
    total_definitions: sites.length,
    ...(overrides.length > 0 && { overrides: overrides.slice(0, MAX_DEFINITIONS), total_overrides: overrides.length }),
    uses: uses.slice(offset, offset + MAX_USES),
    total_uses: uses.length,
    ...(offset + MAX_USES < uses.length && { next_offset: offset + MAX_USES }),
    ...(depth > 1 &&
      above && {
        indirect_uses: indirect.slice(0, MAX_INDIRECT_USES),
        more_indirect_uses: !above.isComplete || indirect.length > MAX_INDIRECT_USES,
      }),
    ...(tests.length > 0 && { indirect_tests: tests.slice(0, MAX_TESTS), total_indirect_tests: tests.length }),
    ...(isFirstPage && found.mentions.length > 0 && { mentions: listMentions(found.mentions) }),
    calls: callees.slice(0, MAX_CALLEES).map((callee) => ({ ...listDefinition(callee), by_name: !callee.isSure })),
    total_calls: callees.length,
    unsearched_files: found.unsearched,
    suggestions: sites.length + uses.length > 0 ? [] : await suggest(snapshot, symbol, others),
  };
}

/** One entry for each line: its sure uses, if it has any. */
function byLine(uses: readonly FoundUse[]): ListedUse[] {
  return [...Map.groupBy(uses, ({ path, line }) => `${path}:${line}`).values()].flatMap((all) => {
    const sure = all.filter(({ verdict }) => verdict === "sure");
    const counted = sure.length > 0 ? sure : all;
    const count = new Set(counted.map(({ use }) => use.offsetUtf16)).size;
    return counted.slice(0, 1).map((first) => {
      const { path, line, role, within } = first;
      const symbol = within ? { kind: within.kind, name: within.name } : null;
      return {
        path,
        line,
        text: lineTextOf(first),
        role,
        within: symbol,
        by_name: sure.length === 0,
        test: isTestPath(path),
        ...(count > 1 && { count }),
      };
    });
  });
}

function listIndirect(uses: readonly IndirectUse[]): NonNullable<References["indirect_uses"]> {
  const first = Map.groupBy(
    uses,
    ({ path, within, through }) => `${path} ${within?.name} ${through.path} ${through.symbol.name}`,
  );
  return [...first.values()].flatMap((all) =>
    all.slice(0, 1).map(({ path, line, within, through, depth }) => ({
      path,
      line,
      within: within?.name ?? null,
      through: through.symbol.name,
      depth,
    })),
  );
}

function inReadingOrder(a: ListedUse, b: ListedUse): number {
  const byPlace = a.path === b.path ? a.line - b.line : a.path < b.path ? -1 : 1;
  return sectionOf(a) - sectionOf(b) || +a.by_name - +b.by_name || byPlace;
}

function listDefinition({ path, symbol: { line, kind, name, signature } }: Site): ListedDefinition {
  return { path, line, kind, name, signature };
}

export async function suggest(snapshot: Snapshot, given: string, others: readonly Site[]): Promise<string[]> {
  const sites: readonly Pick<Site, "symbol">[] =
    others.length > 0 ? others : await search(snapshot, given, { limit: 2 * MAX_SUGGESTIONS });
  const names = sites.filter(({ symbol }) => isDefinition(symbol)).map(({ symbol }) => symbol.name);
  return [...new Set(names)].slice(0, MAX_SUGGESTIONS);
}
