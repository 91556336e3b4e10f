import { ownedRanges } from "../read/candidates";
import { type Passage, passagesOf } from "../read/passages";
import type { OutlinedFile } from "../reply/excerpt";
import type { Evidence } from "../search/evidence";
import { chancesOf } from "../search/network";
import type { RankedFile } from "../search/rank-files";
import { locationScorer } from "../search/signals/location";
import { type TermProfile, termProfile } from "../search/term-profile";
import type { CodeSymbol } from "../syntax/symbol";
import { type Clue, literalClues, weightOfClues } from "./clues";
import type { OpenFiles } from "./open-files";

/** One of the likeliest files, opened. */
export interface LikelyFile {
  file: OutlinedFile;
  ranked: RankedFile;
  chance: number;
  profile: TermProfile;
  clues: Clue[];
}

/** A passage, with what the index says of its symbol and of the members that are read as part of it. */
export interface CandidatePassage {
  passage: Passage;
  home: LikelyFile;
  signals: { words: number; definition: number; message: number; location: number };
}

const MAX_FILES = 10;
const MIN_FILE_CHANCE = 0.004;
const MAX_PASSAGES = 160;

/** A symbol up to this size, about thirty lines, is never divided. */
const MAX_PASSAGE_TOKENS = 280;

/** The passages that are worth a closer look, found from the index alone. */
export async function candidatePassages(
  evidence: Evidence,
  files: readonly RankedFile[],
  open: OpenFiles,
  roomTokens: number,
  given: readonly Clue[] = [],
): Promise<CandidatePassage[]> {
  const clued = files.map((ranked) => ({
    ranked,
    clues: [...literalClues(ranked), ...given.filter(({ path }) => path === ranked.path)],
  }));
  const chances = chancesOf(clued.map(({ ranked, clues }) => ranked.estimate + weightOfClues(clues)));
  const likeliest = clued.map((it, at) => ({ ...it, chance: chances[at] ?? 0 })).sort((a, b) => b.chance - a.chance);
  const symbols = [];
  for (const likely of likeliest.slice(0, MAX_FILES)) {
    const file = likely.chance >= MIN_FILE_CHANCE ? await open.open(likely.ranked.path) : undefined;
    if (!file) continue;
    const profile = termProfile(evidence.keywords.terms, likely.ranked.text);
    symbols.push(...ratedSymbols(evidence, { ...likely, file, profile }));
  }
  const candidates: CandidatePassage[] = [];
  const maxTokens = Math.min(MAX_PASSAGE_TOKENS, roomTokens / 2);
  for (const { symbol, ranges, home, signals } of symbols.sort((a, b) => b.odds - a.odds)) {
    for (const passage of passagesOf(home.file, symbol, ranges, maxTokens)) candidates.push({ passage, home, signals });
    if (candidates.length >= MAX_PASSAGES) break;
  }
  return candidates;
}

function ratedSymbols({ keywords, definitions, messages, locations }: Evidence, home: LikelyFile) {
  const { file, ranked, chance } = home;
  const owned = ownedRanges(file, { startLine: 1, endLine: file.lines.length });
  const locationOf = locationScorer(locations.get(file.path) ?? [], file.symbols);
  const bySymbol = new Map<CodeSymbol, CandidatePassage["signals"]>();
  for (const [number, symbol] of file.symbols.entries()) {
    let owner: CodeSymbol | undefined = symbol;
    while (owner && !owned.has(owner)) owner = file.symbols[owner.parent];
    if (!owner) continue;
    // A file that has changed since the index was read has documents that are not these.
    const document = number < ranked.text.content.documentCount ? ranked.text.first + number : -1;
    const known = bySymbol.get(owner);
    bySymbol.set(owner, {
      words: Math.max(known?.words ?? 0, keywords.words[document] ?? 0),
      definition: Math.max(known?.definition ?? 0, definitions.get(document) ?? 0),
      message: Math.max(known?.message ?? 0, messages.get(document) ?? 0),
      location: Math.max(known?.location ?? 0, locationOf(symbol)),
    });
  }
  const best = keywords.best[ranked.text.number] || 1;
  const rated = [...bySymbol].map(([symbol, signals]) => {
    const ranges = owned.get(symbol) ?? [];
    const lines = ranges.reduce((sum, { startLine, endLine }) => sum + endLine - startLine + 1, 0);
    const match =
      (4 * signals.words) / best +
      2 * (signals.definition + signals.message + signals.location) +
      weightOfClues(home.clues, ranges);
    return { symbol, ranges, home, signals, odds: Math.exp(match) * Math.min(lines, 30) ** 0.5 };
  });
  const total = rated.reduce((sum, { odds }) => sum + odds, 0);
  return rated.map((it) => ({ ...it, odds: (chance * it.odds) / total }));
}
