import type { Snapshot } from "../index/snapshot";
import { Catalog } from "../semantics/catalog";
import { Resolver } from "../semantics/resolver";
import { keyOf, type Site } from "../semantics/site";
import { openFocused } from "../semantics/sources";
import { isDefining } from "./find-uses";

interface Callee extends Site {
  isSure: boolean;
}

/** A huge class is read only this far. */
const MAX_CALLS = 500;

/** The project's definitions that some symbols call, in order. A call that could mean several is left out. */
export async function findCallees(snapshot: Snapshot, callers: readonly Site[]): Promise<Callee[]> {
  const resolver = new Resolver(new Catalog(snapshot));
  const callees = new Map<string, Callee>();
  for (const { path, symbol } of callers) {
    const isInside = (line: number) => symbol.startLine <= line && line <= symbol.endLine;
    const file = snapshot.readFile(path);
    const overlaps = (_: string, other: Site["symbol"]) =>
      other.startLine <= symbol.endLine && symbol.startLine <= other.endLine;
    const source = file && (await openFocused(snapshot, file, overlaps));
    if (!source) continue;
    const calls = source.uses.filter((use) => use.role === "call" && isInside(use.line) && !isDefining(source, use));
    for (const call of calls.slice(0, MAX_CALLS)) {
      const { sites, isSure } = await resolver.meaningOf(source, call);
      const site = isSure || sites.length === 1 ? sites.at(-1) : undefined;
      if (!site || (site.path === path && isInside(site.symbol.line))) continue;
      if (!callees.get(keyOf(site))?.isSure) callees.set(keyOf(site), { ...site, isSure });
    }
  }
  return [...callees.values()];
}
