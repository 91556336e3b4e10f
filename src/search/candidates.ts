import { type CodeSymbol, shortName } from "../syntax/symbol";
import type { Evidence } from "./evidence";
import type { RankedFile } from "./rank-files";
import type { LiteralLine } from "./signals/literal";
import { locationScorer } from "./signals/location";
import { fileSubstance, symbolSubstance } from "./signals/substance";
import { type Signals, weightedSum } from "./weights";

/** A symbol with the value of each signal, not yet weighted. */
export interface Candidate {
  path: string;
  symbol: CodeSymbol;
  values: Signals;
  /** Its first line that holds the task, unless it is what the task names. */
  match?: LiteralLine;
}

/** The meaning of a symbol's name is found for a few more symbols than a file can place, since it may reorder them. */
const SPARE_SYMBOLS = 2;

/** Docs and tests repeat the words of a route or a key more than the source that defines it does. */
const LITERAL_IN_SOURCE = 1.5;

/** The symbols that may be among the best `limit` hits. */
export async function gatherCandidates(
  evidence: Evidence,
  files: readonly RankedFile[],
  limit: number,
): Promise<Candidate[]> {
  const byFile = files.map((file, rank) => symbolsOf(evidence, file, SPARE_SYMBOLS + Math.ceil(limit / (rank + 1))));
  const candidates = byFile.flat();
  const { weights, meaning } = evidence;
  const ofNames =
    weights.meaning > 0 ? await meaning?.ofNames(candidates.map(({ symbol }) => symbol.name || symbol.signature)) : [];
  for (const [number, { values }] of candidates.entries())
    values.meaning = (values.meaning + (ofNames?.[number] ?? 0)) / 2;
  if (weights.fitted > 0) {
    // Each file's best symbol is moved to where the fitted ranking puts the file, and the others with it.
    const bests = byFile.map((own) =>
      Math.max(...own.map(({ values }) => weightedSum({ ...values, literal: 0 }, weights))),
    );
    const offset = (bests[0] ?? 0) - (files[0]?.estimate ?? 0);
    for (const [rank, own] of byFile.entries()) {
      for (const { values } of own) values.fitted = (files[rank]?.estimate ?? 0) + offset - (bests[rank] ?? 0);
    }
  }
  return candidates;
}

/** A file's most promising symbols. Where none matches by itself, the largest stands for the file. */
function symbolsOf(
  evidence: Evidence,
  { path, text, role, filename, folder, literalLines }: RankedFile,
  count: number,
): Candidate[] {
  const { snapshot, weights, keywords, definitions, messages, locations } = evidence;
  const mentions = locations.get(path);
  const symbols = snapshot.outline(text);
  const locationOf = mentions && locationScorer(mentions, symbols);
  const matches = Map.groupBy(literalLines, ({ line }) =>
    symbols.findLast((it) => it.startLine <= line && line <= it.endLine),
  );
  const ofFile = {
    file: keywords.file[text.number] ?? 0,
    meaning: evidence.meaning?.texts[text.number] ?? 0,
    filename,
    folder,
    role,
    repeat: 0,
    fitted: 0,
  };
  const hasMatches = mentions !== undefined || matches.size > 0 || (keywords.best[text.number] ?? 0) > 0;
  const rated: (Candidate & { score: number })[] = [];
  for (const [number, symbol] of symbols.entries()) {
    const document = text.first + number;
    const words = keywords.words[document] ?? 0;
    const definition = definitions.get(document) ?? 0;
    const message = messages.get(document) ?? 0;
    const location = locationOf?.(symbol) ?? 0;
    const isNamed =
      (definition > 0 && isNamedBy(evidence, path, symbol)) ||
      (location > 0 && !/\s/.test(evidence.query.literal ?? " "));
    const match = isNamed ? undefined : matches.get(symbol)?.[0];
    const isSourceOfText = role === 0 && evidence.query.form !== "identifier";
    const literal = match && isSourceOfText ? LITERAL_IN_SOURCE : +(isNamed || match !== undefined);
    if (hasMatches && words + definition + message + location + literal === 0) continue;
    const substance = fileSubstance(text.content) + symbolSubstance(symbol);
    const values = { words, definition, message, location, substance, literal, ...ofFile };
    rated.push({ path, symbol, values, match, score: weightedSum(values, weights) });
  }
  return rated.sort((a, b) => b.score - a.score).slice(0, hasMatches ? count : 1);
}

/** A definition counts as holding its name, though `Cart.total` or `cart.total` stands only where it is used. */
function isNamedBy({ query }: Evidence, path: string, symbol: CodeSymbol): boolean {
  const { name, qualifiers = [] } = (query.form === "identifier" && query.names.at(-1)) || {};
  const places = `${path}.${symbol.name}`.toLowerCase().split(/[/.]/).slice(0, -1);
  return (
    name === shortName(symbol) && qualifiers.slice(-1).every((qualifier) => places.includes(qualifier.toLowerCase()))
  );
}
