import type { Snapshot } from "../index/snapshot";
import { findUses } from "./find-uses";
import { findTargets } from "./targets";

/** How many files a change to a symbol may touch: those that define or use it, and any that went unsearched. */
export async function filesReached(snapshot: Snapshot, symbol: string): Promise<number> {
  const { name, sites } = findTargets(snapshot, symbol);
  const { uses, unsearched } = await findUses(snapshot, name, sites);
  return new Set([...sites, ...uses].map(({ path }) => path)).size + unsearched;
}
