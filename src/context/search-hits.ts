import type { Snapshot } from "../index/snapshot";
import { isWithin } from "../project/scope";
import { type Hit, search } from "../search/search";
import { type ListedHit, listHit } from "./listing";

interface SearchRequest {
  task: string;
  limit: number;
  /** A file or a folder, relative to the root. */
  within: string;
  budget?: number;
}

/** The hits of `search_context`. While the index is being built, those in the files that it lacks come first. */
export async function searchHits(
  snapshot: Snapshot,
  { task, limit, within, budget }: SearchRequest,
): Promise<{ hits: ListedHit[]; without_code?: number }> {
  const includes = isWithin(within);
  let found = await search(snapshot, task, { limit, includes });
  if (snapshot.pending.length > 0) {
    const early = await (await import("./early-hits")).earlyHits(snapshot, task, includes);
    const isDefinition = ({ match, signals }: Hit) => +(!match && signals.literal !== undefined);
    found = [...early, ...found].sort((a, b) => isDefinition(b) - isDefinition(a)).slice(0, limit);
  }
  const hits = found.map(listHit);
  if (budget === undefined || hits.length === 0) return { hits };
  const shown = await (await import("./with-code")).withCode(snapshot, hits, task, budget);
  return { hits: shown, without_code: hits.length - shown.filter(({ excerpts }) => excerpts).length };
}
