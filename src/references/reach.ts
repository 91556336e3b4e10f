import type { Snapshot } from "../index/snapshot";
import { findUses } from "./find-uses";
import { findSubject, openResolver } from "./subject";

/** How many files a change to a symbol may touch: those that define or use it, and any that went unsearched. */
export async function filesReached(snapshot: Snapshot, symbol: string): Promise<number> {
  const resolver = await openResolver(snapshot);
  const { name, sites, entities } = findSubject(resolver, symbol);
  const { uses, unsearched } = findUses(resolver, name, entities);
  return new Set([...sites, ...uses].map(({ path }) => path)).size + unsearched;
}
