import { definitionTerm } from "../index/posting";
import type { Snapshot } from "../index/snapshot";
import { fileTypeOf } from "../languages/classify";
import { identifierTerm } from "../terms/term";
import { type Evidence, gatherEvidence } from "./evidence";
import { fileFeatures } from "./file-features";
import FILE_NETWORK from "./fitted-files.json";
import { scoreWith } from "./network";
import { parseQuery, type Query } from "./query";
import { byEstimate, type Finalist, shortlist } from "./shortlist";
import { type LiteralLine, literalLines } from "./signals/literal";
import { scorePath } from "./signals/path-words";
import { respell } from "./spelling";
import { type Signal, WEIGHTS } from "./weights";

export interface RankOptions {
  includes?: (path: string) => boolean;
  /** Takes the time for the fitted ranking even for a few plain words, which gain little from it. */
  isThorough?: boolean;
  /** A signal to do without, for measuring what it is worth. */
  without?: Signal;
}

export interface RankedFile extends Finalist {
  literalLines: LiteralLine[];
}

/** Only these files' outlines are read. */
const FILES_KEPT = 14;

/** The fitted ranking learnt mostly from changes. For a question, the plain signals are as good a guide. */
const PLAIN_FITTED_WEIGHT = 0.6;

export async function evidenceFor(
  snapshot: Snapshot,
  task: string,
  { includes, isThorough, without }: RankOptions,
): Promise<Evidence> {
  const asked = parseQuery(task);
  const respelt = respell(snapshot, task, asked);
  const query = respelt === task ? asked : { ...parseQuery(respelt), literal: asked.literal };
  // A member's name that was cut short stands in the text only without its qualifier.
  const member = asked.form === "identifier" && asked.names.length > 1 ? asked.names.at(-1)?.name : undefined;
  if (member && !fileTypeOf(task.trim()) && snapshot.frequency(identifierTerm(member) ?? 0) === 0)
    query.literal = member;
  const isSubject = isPlainWord(snapshot, query);
  const weights = { ...WEIGHTS[isSubject ? "words" : query.form] };
  if (isSubject) weights.literal = 0;
  if (query.form !== "report" && !query.isChange) weights.fitted = isThorough ? PLAIN_FITTED_WEIGHT : 0;
  // The fitted ranking knows tasks in words, not a key or a route.
  if (!/\s/.test(task.trim())) weights.fitted = 0;
  if (without) weights[without] = 0;
  return gatherEvidence(snapshot, query, weights, includes);
}

/**
 * The files that may hold one of the best `limit` hits: the likeliest, in order, and those that hold the task as it is.
 * The `pointedAt` paths are kept whatever their rank.
 */
export function rankFiles(evidence: Evidence, limit: number, pointedAt: readonly string[] = []): RankedFile[] {
  const { snapshot, keywords, filesOf } = evidence;
  const count = Math.max(FILES_KEPT, limit);
  const ranked = fitted(evidence, shortlist(evidence, limit));
  const paths = ranked.map(({ path }) => path);
  const holders = literalLines(evidence, paths, count);
  const kept = new Set([...holders.keys(), ...pointedAt]);
  const unranked = [...kept].flatMap((path) => {
    const text = paths.includes(path) ? undefined : snapshot.files.get(path);
    const role = text && filesOf(text).find((file) => file.path === path)?.role;
    return text
      ? { path, text, role: role ?? 0, estimate: ranked.at(-1)?.estimate ?? 0, ...scorePath(path, keywords.terms) }
      : [];
  });
  const all = [...ranked, ...unranked].map((file) => ({ ...file, literalLines: holders.get(file.path) ?? [] }));
  return all.filter((file, rank) => rank < count || kept.has(file.path));
}

function fitted(evidence: Evidence, files: Finalist[]): Finalist[] {
  const weight = evidence.weights.fitted;
  if (weight === 0) return files;
  const scores = fileFeatures(evidence, files).map((features) => scoreWith(FILE_NETWORK, features));
  return files
    .map((file, at) => ({ ...file, estimate: weight * (scores[at] ?? 0) + (1 - weight) * file.estimate }))
    .sort(byEstimate);
}

/** One word that nothing is named, such as "authentication", is a subject rather than an identifier. */
function isPlainWord(snapshot: Snapshot, { form, terms: [word, ...more] }: Query): boolean {
  return (
    form === "identifier" &&
    word !== undefined &&
    more.length === 0 &&
    snapshot.frequency(definitionTerm(word.term)) === 0
  );
}
