import type { Snapshot, Text } from "../index/snapshot";
import type { CodeSymbol } from "../syntax/symbol";
import type { PathMention } from "./mentions";
import type { Query } from "./query";
import { scoreDefinitions } from "./signals/definition";
import { type Keywords, scoreKeywords } from "./signals/keywords";
import { locateMentions, scoreLocation } from "./signals/location";
import { scoreMeaning } from "./signals/meaning";
import { scoreMessages } from "./signals/message";
import { estimatePaths, scorePath } from "./signals/path-words";
import { roleScorer } from "./signals/role";
import { fileSubstance, symbolSubstance } from "./signals/substance";
import type { Signals } from "./weights";

/** A symbol with the value of each signal, not yet weighted. */
export interface Candidate {
  path: string;
  symbol: CodeSymbol;
  values: Omit<Signals, "repeat">;
}

export interface Scope {
  limit: number;
  within?: string;
}

/** What the index says of a query, before any file's path or outline is looked at. */
interface Evidence {
  snapshot: Snapshot;
  weights: Signals;
  keywords: Keywords;
  definitions: Map<number, number>;
  messages: Map<number, number>;
  locations: Map<string, PathMention[]>;
  topics?: Float32Array;
}

/** A file that is still in the running, with a score that is an estimate. */
interface Contender {
  path: string;
  text: Text;
  role: number;
  estimate: number;
}

/** The search narrows twice: by what costs nothing to know of a file, then by its path. Only then are outlines read. */
const FIRST_CUT_FILES = 100;
const SECOND_CUT_FILES = 20;
const SPARE_SYMBOLS = 3;

/** A text that shares no word with the query has to be this near in meaning. */
const MIN_TOPIC_ALONE = 0.3;

export async function gatherCandidates(
  snapshot: Snapshot,
  query: Query,
  weights: Signals,
  { limit, within }: Scope,
): Promise<{ candidates: Candidate[]; knownShare: number }> {
  const isInScope = (path: string) => !within || path === within || path.startsWith(`${within}/`);
  const roleOf = roleScorer(snapshot, query);
  const meaning = weights.meaning > 0 ? await scoreMeaning(snapshot, query) : undefined;
  const evidence: Evidence = {
    snapshot,
    weights,
    keywords: scoreKeywords(snapshot, query),
    definitions: scoreDefinitions(snapshot, query),
    messages: scoreMessages(snapshot, query, (text) =>
      Math.min(...text.paths.filter(isInScope).map((path) => roleOf(path, text))),
    ),
    locations: locateMentions(snapshot, query),
    topics: meaning?.texts,
  };
  const { terms } = evidence.keywords;
  const paths = estimatePaths(snapshot, terms);
  const { estimates, order } = estimateTexts(evidence, paths);

  // A role only ever lowers an estimate, so it need not be found for texts that are already out of the running.
  let contenders: Contender[] = [];
  const firstCut = Math.max(FIRST_CUT_FILES, 2 * limit);
  let floor = Number.NEGATIVE_INFINITY;
  for (const number of order) {
    const [text, estimate = 0] = [snapshot.texts[number], estimates[number]];
    if (!text || estimate < floor) break;
    for (const path of text.paths.filter(isInScope)) {
      const role = roleOf(path, text);
      contenders.push({ path, text, role, estimate: estimate + weights.role * role });
    }
    if (contenders.length < 2 * firstCut) continue;
    contenders = best(contenders, firstCut);
    floor = contenders.at(-1)?.estimate ?? floor;
  }

  const placed = best(contenders, firstCut).map((contender) => {
    const scores = scorePath(contender.path, terms);
    const exact = weights.filename * scores.filename + weights.folder * scores.folder;
    return {
      ...contender,
      scores,
      estimate: contender.estimate + exact - pathWeight(weights) * (paths[contender.text.number] ?? 0),
    };
  });
  const finalists = best(placed, Math.max(SECOND_CUT_FILES, limit));
  const candidates = finalists.flatMap((file, rank) =>
    symbolsOf(evidence, file, file.scores, SPARE_SYMBOLS + Math.ceil(limit / (rank + 1))),
  );
  const nearness = await meaning?.ofNames(candidates.map(({ symbol }) => symbol.name || symbol.signature));
  for (const [number, { values }] of candidates.entries())
    values.meaning = (values.meaning + (nearness?.[number] ?? 0)) / 2;
  const words = terms.filter(({ compound }) => !compound);
  return { candidates, knownShare: words.filter(({ frequency }) => frequency > 0).length / words.length };
}

/** The texts that have any claim to match, the most promising first. */
function estimateTexts(evidence: Evidence, paths: Float32Array): { estimates: Float32Array; order: number[] } {
  const { snapshot, weights, keywords, definitions, messages, locations, topics } = evidence;
  const pointed = new Float32Array(snapshot.texts.length);
  for (const document of [...definitions.keys(), ...messages.keys()]) {
    const text = snapshot.textOf[document] ?? 0;
    const score =
      weights.definition * (definitions.get(document) ?? 0) + weights.message * (messages.get(document) ?? 0);
    pointed[text] = Math.max(pointed[text] ?? 0, score);
  }
  for (const [path, mentions] of locations) {
    const text = snapshot.files.get(path)?.number ?? 0;
    pointed[text] = (pointed[text] ?? 0) + weights.location * scoreLocation(mentions);
  }
  const estimates = new Float32Array(snapshot.texts.length);
  const order: number[] = [];
  for (const { number, content } of snapshot.texts) {
    const topic = topics?.[number] ?? 0;
    const matched =
      weights.words * (keywords.best[number] ?? 0) +
      weights.file * (keywords.file[number] ?? 0) +
      pathWeight(weights) * (paths[number] ?? 0) +
      (pointed[number] ?? 0);
    if (content.documentCount === 0 || (matched === 0 && topic < MIN_TOPIC_ALONE)) continue;
    estimates[number] = matched + weights.meaning * topic + weights.substance * fileSubstance(content);
    order.push(number);
  }
  return { estimates, order: order.sort((a, b) => (estimates[b] ?? 0) - (estimates[a] ?? 0)) };
}

function pathWeight({ filename, folder }: Signals): number {
  return Math.max(filename, folder);
}

function best<Item extends Contender>(contenders: Item[], count: number): Item[] {
  return contenders.sort((a, b) => b.estimate - a.estimate || (a.path < b.path ? -1 : 1)).slice(0, count);
}

/** A file's most promising symbols. Where none matches by itself, its largest stands for the file. */
function symbolsOf(
  evidence: Evidence,
  { path, text, role }: Contender,
  pathScores: { filename: number; folder: number },
  count: number,
): Candidate[] {
  const { snapshot, weights, keywords, definitions, messages, locations, topics } = evidence;
  const mentions = locations.get(path) ?? [];
  const ofFile = {
    ...pathScores,
    role,
    file: keywords.file[text.number] ?? 0,
    meaning: topics?.[text.number] ?? 0,
  };
  const rated = [];
  for (const [number, symbol] of snapshot.outline(text).entries()) {
    const document = text.first + number;
    const words = keywords.words[document] ?? 0;
    const definition = definitions.get(document) ?? 0;
    const location = mentions.length > 0 ? scoreLocation(mentions, symbol) : 0;
    const message = messages.get(document) ?? 0;
    const matches = words + definition + message + location > 0;
    if (!matches && (keywords.best[text.number] ?? 0) > 0) continue;
    const substance = fileSubstance(text.content) + symbolSubstance(symbol);
    const promise =
      weights.words * words +
      weights.definition * definition +
      weights.message * message +
      weights.location * location +
      weights.substance * substance;
    rated.push({ symbol, matches, promise, words, definition, location, message, substance });
  }
  return rated
    .sort((a, b) => b.promise - a.promise)
    .slice(0, rated.some(({ matches }) => matches) ? count : 1)
    .map(({ symbol, matches: _, promise: __, ...own }) => ({ path, symbol, values: { ...ofFile, ...own } }));
}
