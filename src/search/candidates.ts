import type { CodeSymbol } from "../syntax/symbol";
import type { Evidence } from "./evidence";
import { type Finalist, shortlist } from "./shortlist";
import { locationScorer } from "./signals/location";
import { fileSubstance, symbolSubstance } from "./signals/substance";
import { type Signals, weightedSum } from "./weights";

/** A symbol with the value of each signal, not yet weighted. */
export interface Candidate {
  path: string;
  symbol: CodeSymbol;
  values: Signals;
}

/** The meaning of a symbol's name is found for a few more symbols than a file can place, since it may reorder them. */
const SPARE_SYMBOLS = 2;

/** The symbols that may be among the best `limit` hits. */
export async function gatherCandidates(evidence: Evidence, limit: number): Promise<Candidate[]> {
  const candidates = shortlist(evidence, limit).flatMap((file, rank) =>
    symbolsOf(evidence, file, SPARE_SYMBOLS + Math.ceil(limit / (rank + 1))),
  );
  const ofNames = await evidence.meaning?.ofNames(candidates.map(({ symbol }) => symbol.name || symbol.signature));
  for (const [number, { values }] of candidates.entries())
    values.meaning = (values.meaning + (ofNames?.[number] ?? 0)) / 2;
  return candidates;
}

/** A file's most promising symbols. Where none matches by itself, the largest stands for the file. */
function symbolsOf(evidence: Evidence, { path, text, role, filename, folder }: Finalist, count: number): Candidate[] {
  const { snapshot, weights, keywords, definitions, messages, locations } = evidence;
  const mentions = locations.get(path);
  const symbols = snapshot.outline(text);
  const locationOf = mentions && locationScorer(mentions, symbols);
  const file = keywords.file[text.number] ?? 0;
  const meaning = evidence.meaning?.texts[text.number] ?? 0;
  const ofFile = fileSubstance(text.content);
  const hasMatches = mentions !== undefined || (keywords.best[text.number] ?? 0) > 0;
  const rated: (Candidate & { score: number })[] = [];
  for (const [number, symbol] of symbols.entries()) {
    const document = text.first + number;
    const words = keywords.words[document] ?? 0;
    const definition = definitions.get(document) ?? 0;
    const message = messages.get(document) ?? 0;
    const location = locationOf?.(symbol) ?? 0;
    if (hasMatches && words + definition + message + location === 0) continue;
    const substance = ofFile + symbolSubstance(symbol);
    const values = {
      words,
      definition,
      message,
      location,
      meaning,
      file,
      filename,
      folder,
      substance,
      role,
      repeat: 0,
    };
    rated.push({ path, symbol, values, score: weightedSum(values, weights) });
  }
  return rated.sort((a, b) => b.score - a.score).slice(0, hasMatches ? count : 1);
}
