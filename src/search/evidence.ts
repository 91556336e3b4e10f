import type { Snapshot, Text } from "../index/snapshot";
import type { PathMention } from "./mentions";
import type { Features } from "./network";
import type { Query } from "./query";
import { scoreDefinitions } from "./signals/definition";
import { type Keywords, scoreKeywords } from "./signals/keywords";
import { locateMentions } from "./signals/location";
import { type Similarity, scoreMeaning } from "./signals/meaning";
import { scoreMessages } from "./signals/message";
import { askedRoles, roleScorer } from "./signals/role";
import type { Signals } from "./weights";

/** What the index says of a query as a whole, before any one file is weighed. */
export interface Evidence {
  snapshot: Snapshot;
  query: Query;
  weights: Signals;
  keywords: Keywords;
  /** By document. */
  definitions: Map<number, number>;
  messages: Map<number, number>;
  /** By path. */
  locations: Map<string, PathMention[]>;
  askedRoles: Features;
  meaning?: Similarity;
  /** The files that hold a text and lie in the search's scope, each with its role. */
  filesOf(text: Text): { path: string; role: number }[];
}

export async function gatherEvidence(
  snapshot: Snapshot,
  query: Query,
  weights: Signals,
  includes: (path: string) => boolean = () => true,
): Promise<Evidence> {
  const roleOf = roleScorer(snapshot, query);
  const filesOf = (text: Text) => text.paths.filter(includes).map((path) => ({ path, role: roleOf(path, text) }));
  return {
    snapshot,
    query,
    weights,
    askedRoles: askedRoles(query),
    filesOf,
    keywords: scoreKeywords(snapshot, query),
    definitions: scoreDefinitions(snapshot, query),
    messages: scoreMessages(snapshot, query, (text) => filesOf(text)[0]?.role),
    locations: locateMentions(snapshot, query),
    meaning: weights.meaning > 0 || weights.fitted > 0 ? await scoreMeaning(snapshot, query) : undefined,
  };
}

/** When the project lacks half of a query's words, whatever matches the rest is a long shot. */
export function isOffTopic({ query, keywords }: Evidence): boolean {
  const words = keywords.terms.filter(({ compound }) => !compound);
  return query.form !== "identifier" && words.filter(({ frequency }) => frequency > 0).length <= words.length / 2;
}
