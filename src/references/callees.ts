import { outlinedSiteOf, siteOf } from "../semantics/describe";
import { holds } from "../semantics/facts/facts";
import type { Resolver } from "../semantics/resolver";
import { keyOf, type Site } from "../semantics/site";
import type { CodeSymbol } from "../syntax/symbol";

interface Callee extends Site {
  isSure: boolean;
}

/** A huge class is read only this far. */
const MAX_CALLS = 200;

/** The project's definitions that some symbols call, in order. Of overloads that a call may mean, the first is given. */
export function findCallees(resolver: Resolver, callers: readonly Site[]): Callee[] {
  const callees = new Map<string, Callee>();
  for (const { path, symbol } of callers) {
    const source = resolver.catalog.source(path);
    if (!source) continue;
    const isInside = (line: number) => symbol.startLine <= line && line <= symbol.endLine;
    const uses = source.within([symbol])?.uses ?? [];
    const calls = uses.filter(({ role, offsetUtf16 }) => role === "call" && isInside(source.page.lineOf(offsetUtf16)));
    for (const { reference } of calls.slice(0, MAX_CALLS)) {
      const { referents, isChoice } = resolver.meaningOf(reference);
      const entity = referents[0]?.entity;
      const site = entity && entity.kind !== "parameter" ? siteOf(resolver.catalog, entity) : undefined;
      if (!site || (site.path === path && isInside(site.symbol.line))) continue;
      if (!callees.get(keyOf(site))?.isSure) callees.set(keyOf(site), { ...site, isSure: !isChoice });
    }
  }
  return [...callees.values()];
}

/**
 * The symbols of the project's outlines that a file surely refers to, or that one of its symbols does. It stops once the
 * question has parsed `maxParsedCharacters`.
 */
export function referencesFrom(
  resolver: Resolver,
  path: string,
  symbol?: CodeSymbol,
  maxParsedCharacters = Infinity,
): Site[] {
  const { catalog } = resolver;
  const source = catalog.source(path);
  const { startLine, endLine } = symbol ?? { startLine: 1, endLine: Infinity };
  const [startUtf16 = 0, endUtf16 = 0] = [source?.page.startOf(startLine), source?.page.startOf(endLine + 1)];
  const uses =
    (symbol ? source?.within([symbol]) : source?.whole())?.uses.filter(({ offsetUtf16 }) =>
      holds({ startUtf16, endUtf16 }, offsetUtf16),
    ) ?? [];
  const entities = new Set(
    uses.flatMap(({ reference }) =>
      catalog.parsedCharacters > maxParsedCharacters
        ? []
        : resolver.meaningOf(reference).referents.map(({ entity }) => entity),
    ),
  );
  const sites = [...entities].flatMap((entity) => outlinedSiteOf(catalog, entity) ?? []);
  const isOutside = (site: Site) => site.path !== path || site.symbol.line < startLine || site.symbol.line > endLine;
  return [...new Map(sites.filter(isOutside).map((site) => [keyOf(site), site])).values()];
}
