import type { Text } from "../index/snapshot";
import type { Evidence } from "./evidence";
import { estimatePaths, type PathScores, scorePath } from "./signals/path-words";
import { fileSubstance } from "./signals/substance";

/** A file that is still in the running. */
interface Contender {
  path: string;
  text: Text;
  role: number;
  estimate: number;
}

export type Finalist = Contender & PathScores;

/** Files are first narrowed by what costs nothing to know of them. */
const FIRST_CUT_FILES = 60;

/** A text that shares no word with the query has to be this near in meaning. */
const MIN_MEANING_ALONE = 0.3;

/** The files that may hold one of the best `limit` hits, the most promising first. */
export function shortlist(evidence: Evidence, limit: number): Finalist[] {
  const { snapshot, weights, keywords } = evidence;
  const pathWeight = Math.max(weights.filename, weights.folder);
  const roughPaths = estimatePaths(snapshot, keywords.terms).map((share) => pathWeight * share);
  const contenders = firstCut(evidence, estimateTexts(evidence, roughPaths), Math.max(FIRST_CUT_FILES, 2 * limit));
  const placed = contenders.map((contender) => {
    const scores = scorePath(contender.path, keywords.terms);
    const exact = weights.filename * scores.filename + weights.folder * scores.folder;
    return { ...contender, ...scores, estimate: contender.estimate + exact - (roughPaths[contender.text.number] ?? 0) };
  });
  return placed.sort(byEstimate);
}

/** About the score of each text's best hit, roles aside. Zero for a text with no claim to match. */
function estimateTexts(evidence: Evidence, roughPaths: Float32Array): Float32Array {
  const { snapshot, weights, keywords, meaning } = evidence;
  const estimates = pointedAt(evidence);
  for (const { number, content } of snapshot.texts) {
    const nearness = Math.max(0, meaning?.texts[number] ?? 0);
    const matched =
      (estimates[number] ?? 0) +
      weights.words * (keywords.best[number] ?? 0) +
      weights.file * (keywords.file[number] ?? 0) +
      (roughPaths[number] ?? 0);
    const hasClaim = content.documentCount > 0 && (matched > 0 || nearness >= MIN_MEANING_ALONE);
    estimates[number] = hasClaim
      ? matched + weights.meaning * nearness + weights.substance * fileSubstance(content)
      : 0;
  }
  return estimates;
}

/** What each text earns from the signals that single out a few places. */
function pointedAt({ snapshot, weights, definitions, messages, locations }: Evidence): Float32Array {
  const scores = new Float32Array(snapshot.texts.length);
  for (const document of [...definitions.keys(), ...messages.keys()]) {
    const text = snapshot.textOf[document] ?? 0;
    const score =
      weights.definition * (definitions.get(document) ?? 0) + weights.message * (messages.get(document) ?? 0);
    scores[text] = Math.max(scores[text] ?? 0, score);
  }
  for (const [path, mentions] of locations) {
    const text = snapshot.files.get(path)?.number ?? 0;
    scores[text] = (scores[text] ?? 0) + weights.location * Math.max(...mentions.map(({ weight }) => weight));
  }
  return scores;
}

/**
 * Takes texts in ever wider bands from the top. A role only lowers an estimate, so once enough files stay above a
 * band's floor, the rest need not be looked at.
 */
function firstCut({ snapshot, weights, filesOf }: Evidence, estimates: Float32Array, count: number): Contender[] {
  const ascending = estimates.toSorted();
  let contenders: Contender[] = [];
  let ceiling = Number.POSITIVE_INFINITY;
  for (let width = 2 * count; ceiling > 0; width *= 4) {
    const floor = ascending.at(-width) ?? 0;
    for (const text of snapshot.texts) {
      const estimate = estimates[text.number] ?? 0;
      if (estimate <= floor || estimate > ceiling) continue;
      for (const { path, role } of filesOf(text))
        contenders.push({ path, text, role, estimate: estimate + weights.role * role });
    }
    contenders = contenders.sort(byEstimate).slice(0, count);
    if ((contenders[count - 1]?.estimate ?? 0) > floor) break;
    ceiling = floor;
  }
  return contenders;
}

export function byEstimate(a: Contender, b: Contender): number {
  return b.estimate - a.estimate || (a.path < b.path ? -1 : 1);
}
