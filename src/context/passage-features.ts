// What the fitted ranking knows of a passage: its file's chance, its own words and name, and its ties to likely passages.

import { textOf } from "../reply/excerpt";
import type { Evidence } from "../search/evidence";
import { chancesOf, type Features } from "../search/network";
import { type CodeSymbol, isContainer, isData, isRoutine, ownerName, shortName } from "../syntax/symbol";
import { rarity } from "../terms/rarity";
import { STOP_WORDS } from "../terms/stop-words";
import { identifierTerm, type Term, wordsOf } from "../terms/term";
import type { CandidatePassage, LikelyFile } from "./candidate-passages";
import { type PassageScan, pairKey, scanPassage } from "./passage-scan";

const MAX_QUOTES = 20;

export async function passageFeatures(
  evidence: Evidence,
  task: string,
  candidates: readonly CandidatePassage[],
): Promise<Features[]> {
  const { terms } = evidence.keywords;
  const symbols = [...new Set(candidates.map(({ passage }) => passage.symbol))];
  const nameTerms = new Map(symbols.map((symbol) => [symbol, identifierTerm(shortName(symbol)) ?? 0]));
  const { words } = evidence.query;
  const targets = {
    places: new Map(terms.map(({ term }, place) => [term, place])),
    pairs: new Set(
      words
        .slice(1)
        .flatMap((word, at) =>
          STOP_WORDS.has(word.text) && STOP_WORDS.has(words[at]?.text ?? "")
            ? []
            : pairKey(words[at]?.term ?? 0, word.term),
        ),
    ),
    names: new Set(nameTerms.values()),
  };
  const quotes = [
    ...new Set(task.match(/(?<=`)[^`\s][^`\n]{2,60}(?=`)|(?<=")[^"\s][^"\n]{2,60}(?=")|--[\w-]+/g)),
  ].slice(0, MAX_QUOTES);
  const meanings = await evidence.meaning?.ofNames(symbols.map((symbol) => shortName(symbol) || symbol.signature));
  const ofSymbols = new Map(
    symbols.map((symbol, at) => [
      symbol,
      { ...nameFeatures(evidence, symbol), nameMeaning: 3 * (meanings?.[at] ?? 0) },
    ]),
  );
  const ofText = await evidence.meaning?.ofNames(candidates.map(({ passage, home }) => textOf(home.file, passage)));
  const localShares = new Map<LikelyFile, number[]>();
  const scans = candidates.map(({ passage, home }) => scanPassage(home.file, passage, targets));
  const all = candidates.map(({ passage, home, signals }, at): Features => {
    const { symbol, tokens, isDoc, startLine, endLine } = passage;
    const text = quotes.length > 0 ? textOf(home.file, passage) : "";
    const local = localShares.getOrInsertComputed(home, () => sharesWithin(evidence, home));
    return {
      fileChance: Math.log(home.chance) / 2,
      fileSize: Math.log(home.file.lines.length) - 6,
      words: 4 * signals.words,
      definition: signals.definition,
      message: signals.message,
      location: signals.location,
      ...ofSymbols.get(symbol),
      ...wordFeatures(evidence, local, scans[at] as PassageScan),
      textMeaning: 3 * (ofText?.[at] ?? 0),
      quoted: Math.log1p(quotes.filter((quote) => text.includes(quote)).length),
      size: Math.log(5 + tokens) - 4.5,
      symbolSize: Math.log(2 + symbol.endLine - symbol.startLine) - 3,
      isDoc: +isDoc,
      isStart: +(startLine <= symbol.line && symbol.line <= endLine),
      isEnd: +(endLine >= symbol.endLine),
      isFileEnd: +(endLine >= home.file.lines.length - 2),
      place: startLine / home.file.lines.length,
      isRoutine: +isRoutine(symbol),
      isContainer: +isContainer(symbol),
      isData: +isData(symbol.kind),
      isBlock: +(symbol.kind === "block"),
      isReport: +(evidence.query.form === "report"),
      isAdding: +/^\W*(?:feat|(?:\S+: )?(?:add|support|implement|allow|introduce|expose))/i.test(task),
    };
  });
  addRelative(all, candidates);
  addTies(all, candidates, scans, nameTerms);
  return all;
}

/** A term that few of a file's symbols hold tells more of where to look in it. */
function sharesWithin({ keywords }: Evidence, { profile, ranked }: LikelyFile): number[] {
  const total = ranked.text.content.documentCount;
  const shares = keywords.terms.map(({ share }, at) => {
    const holders = profile.terms[at]?.documents ?? 0;
    return holders === 0 ? 0 : share * rarity(holders, total + 1);
  });
  const sum = shares.reduce((a, b) => a + b, 0);
  return shares.map((share) => share / (sum + 0.3));
}

function wordFeatures({ keywords: { terms } }: Evidence, local: readonly number[], scan: PassageScan): Features {
  const sums = { held: 0, local: 0, localTitle: 0, localCode: 0, localCount: 0, identifiers: 0 };
  for (const [place, count] of scan.counts) {
    const [{ share = 0, inTitle = false, compound = false } = {}, own = 0] = [terms[place], local[place]];
    sums.held += 3 * share;
    sums.local += 3 * own;
    sums.localTitle += inTitle ? 3 * own : 0;
    sums.localCode += scan.inCode.has(place) ? 3 * own : 0;
    sums.localCount += (5 * own * count) / (count + 0.6 + scan.words / 80);
    sums.identifiers += compound ? 6 * own : 0;
  }
  const bestLine = scan.lines.reduce(
    (best, places) =>
      Math.max(
        best,
        places.values().reduce((sum, place) => sum + (local[place] ?? 0), 0),
      ),
    0,
  );
  return {
    ...sums,
    bestLine: 4 * bestLine,
    pairs: Math.log1p(scan.pairs),
    comments: scan.commentShare,
    branches: 3 * scan.branchShare,
    imports: scan.importShare,
  };
}

function nameFeatures({ keywords: { terms }, query }: Evidence, symbol: CodeSymbol): Features {
  const match = (name: string) => {
    const parts = wordsOf(name).filter(({ compound }) => !compound);
    const asked = terms.filter(({ term }) => parts.some((part) => part.term === term));
    const mention = query.names.reduce((most, it) => Math.max(most, it.name === name ? it.weight : 0), 0);
    const covered = (some: typeof asked) => some.length / (parts.length || 1);
    return {
      covered: covered(asked),
      coveredByTitle: covered(asked.filter(({ inTitle }) => inTitle)),
      share: 4 * asked.reduce((sum, { share }) => sum + share, 0),
      mention,
    };
  };
  const [own, owner] = [match(shortName(symbol)), match(ownerName(symbol) ?? "")];
  return {
    nameCovered: own.covered,
    nameCoveredByTitle: own.coveredByTitle,
    nameShare: own.share,
    nameMention: own.mention,
    ownerCovered: owner.covered,
    ownerMention: owner.mention,
  };
}

/** These also count as a share of the most that any passage of the same file has. */
const RELATIVE = ["words", "local", "localCount", "bestLine", "nameShare", "nameMeaning", "textMeaning"];

function addRelative(all: readonly Features[], candidates: readonly CandidatePassage[]): void {
  for (const inFile of Map.groupBy(all, (_, at) => candidates[at]?.home).values()) {
    for (const name of RELATIVE) {
      const most = inFile.reduce((most, features) => Math.max(most, features[name] ?? 0), 0.1);
      for (const features of inFile) features[`${name}OfMost`] = (features[name] ?? 0) / most;
    }
    const rough = chancesOf(
      inFile.map(
        (it) =>
          2 * (it.wordsOfMost ?? 0) +
          2 * (it.localCountOfMost ?? 0) +
          2 * (it.definition ?? 0) +
          (it.nameCoveredByTitle ?? 0) +
          (it.size ?? 0) / 2 -
          3 * (it.isDoc ?? 0),
      ),
    );
    for (const [at, features] of inFile.entries()) features.inFile = Math.log(rough[at] ?? 0) / 2 + 2;
  }
}

/** A passage gains from the likely ones that call it, that it calls, that share its name, and that lie beside it. */
function addTies(
  all: readonly Features[],
  candidates: readonly CandidatePassage[],
  scans: readonly PassageScan[],
  nameTerms: ReadonlyMap<CodeSymbol, Term>,
): void {
  const rough = all.map(({ inFile = 0, fileChance = 0 }) => Math.exp(2 * (inFile - 2 + fileChance)));
  const names = candidates.map(({ passage }) => nameTerms.get(passage.symbol) ?? 0);
  const [ofName, users] = [new Map<Term, number>(), new Map<Term, number>()];
  for (const [at, scan] of scans.entries()) {
    ofName.set(names[at] ?? 0, (ofName.get(names[at] ?? 0) ?? 0) + (rough[at] ?? 0));
    for (const name of scan.names) users.set(name, (users.get(name) ?? 0) + 1);
  }
  const likely = [...rough.keys()].filter((at) => (rough[at] ?? 0) > 0.003);
  for (const [at, { passage, home }] of candidates.entries()) {
    const name = names[at] ?? 0;
    const ties = { calledBy: 0, calledFromElsewhere: 0, calls: 0, namesake: 0, sameSymbol: 0, beside: 0 };
    for (const other of likely) {
      const [it, chance = 0] = [candidates[other], rough[other]];
      if (!it || other === at) continue;
      if (it.passage.symbol === passage.symbol) ties.sameSymbol += chance;
      else if (name !== 0 && names[other] === name) ties.namesake += chance;
      else if (name !== 0 && scans[other]?.names.has(name))
        ties[it.home === home ? "calledBy" : "calledFromElsewhere"] += chance / Math.sqrt(users.get(name) ?? 1);
      const gap = Math.max(it.passage.startLine - passage.endLine, passage.startLine - it.passage.endLine);
      if (it.home === home && gap <= 3) ties.beside += chance;
    }
    for (const used of scans[at]?.names ?? [])
      if (used !== name) ties.calls += (ofName.get(used) ?? 0) / Math.sqrt(users.get(used) ?? 1);
    Object.assign(
      all[at] ?? {},
      Object.fromEntries(Object.entries(ties).map(([tie, chance]) => [tie, Math.log1p(30 * chance)])),
    );
  }
}
