// What the fitted ranking knows of a test file: how it fits the task, and its ties to the code that is likely to change.
import type { Text } from "../index/snapshot";
import { extensionOf } from "../languages/classify";
import { folderOf } from "../languages/modules";
import type { Evidence } from "../search/evidence";
import type { Features } from "../search/network";
import { likenessOfSubjects, subjectOfPath } from "../search/path-terms";
import { scorePath } from "../search/signals/path-words";
import { termProfile } from "../search/term-profile";
import { type CodeSymbol, shortName } from "../syntax/symbol";
import { identifierTerm, wordsOf } from "../terms/term";
import { testFiles } from "./test-files";

/** A symbol, with the chance that it has to change. */
export interface LikelySymbol {
  path: string;
  symbol: CodeSymbol;
  chance: number;
}

export interface CandidateTest {
  path: string;
  text: Text;
  features: Features;
}

const MAX_SOURCES = 5;
const MAX_SYMBOLS = 8;
const MAX_CANDIDATES = 30;
const MAX_NAME_FREQUENCY = 3000;

/** `symbols` come with the likeliest first. */
export function candidateTests(evidence: Evidence, symbols: readonly LikelySymbol[]): CandidateTest[] {
  const { snapshot, keywords, meaning, query } = evidence;
  const sources = [...Map.groupBy(symbols, ({ path }) => path)]
    .map(([path, own]) => ({ path, chance: own.reduce((sum, { chance }) => sum + chance, 0) }))
    .sort((a, b) => b.chance - a.chance)
    .slice(0, MAX_SOURCES)
    .map((source) => ({ ...source, subject: subjectOfPath(source.path), folders: termsOf(folderOf(source.path)) }));
  const tests = testFiles(snapshot);
  const isTest = new Set(tests.map(({ text }) => text.number));
  const mentions = (named: readonly { name: string; chance: number }[]) => {
    const scores = new Map<number, number>();
    for (const { name, chance } of named) {
      const term = identifierTerm(name);
      if (term === undefined || snapshot.frequency(term) > MAX_NAME_FREQUENCY) continue;
      const holders = Map.groupBy(snapshot.postings(term).documents, (document) => snapshot.textOf[document] ?? -1);
      const inTests = [...holders].filter(([text]) => isTest.has(text));
      const total = inTests.reduce((sum, [, { length }]) => sum + Math.sqrt(length), 0);
      for (const [text, { length }] of inTests)
        scores.set(text, (scores.get(text) ?? 0) + (chance * Math.sqrt(length)) / total);
    }
    return scores;
  };
  const ofSymbols = mentions(
    symbols.slice(0, MAX_SYMBOLS).map(({ symbol, chance }) => ({ name: shortName(symbol), chance })),
  );
  const ofFiles = mentions(sources.map(({ path, chance }) => ({ name: path.replace(/.*\/|\..*/g, ""), chance })));
  const overSources = (value: (source: (typeof sources)[number]) => number) =>
    sources.reduce((sum, source) => sum + source.chance * value(source), 0);
  const chosen = tests
    .map((test) => {
      const { number } = test.text;
      const named = overSources(({ subject }) => likenessOfSubjects(subject, test.subject));
      const rough =
        2 * named +
        2 * (keywords.file[number] ?? 0) +
        2 * (keywords.best[number] ?? 0) +
        (ofSymbols.get(number) ?? 0) +
        (ofFiles.get(number) ?? 0);
      return { test, named, rough };
    })
    .filter(({ rough }) => rough > 0)
    .sort((a, b) => b.rough - a.rough || (a.test.path < b.test.path ? -1 : 1))
    .slice(0, MAX_CANDIDATES);
  const mostOf = (scores?: Float32Array) =>
    Math.max(1e-6, ...chosen.map(({ test }) => scores?.[test.text.number] ?? 0));
  const [mostFile, mostBest, mostMeaning] = [mostOf(keywords.file), mostOf(keywords.best), mostOf(meaning?.texts)];
  return chosen.map(({ test: { path, text, subject }, named }) => {
    const { number, content } = text;
    const [pathTerms, profile] = [termsOf(path), termProfile(keywords.terms, text)];
    const { filename, folder } = scorePath(path, keywords.terms);
    const overTerms = (value: (at: number) => number) =>
      keywords.terms.reduce((sum, { share }, at) => sum + share * value(at), 0);
    const features = {
      named: 3 * named,
      sameSubject: 3 * overSources((source) => +(likenessOfSubjects(source.subject, subject) === 1)),
      subjectInPath:
        2 * overSources((source) => source.subject.intersection(pathTerms).size / (source.subject.size || 1)),
      namedAsFolder: 2 * overSources((source) => source.folders.intersection(subject).size / (subject.size || 1)),
      sameFolder: 2 * overSources((source) => +(folderOf(source.path) === folderOf(path))),
      likeFolder: 2 * overSources((source) => likenessOfSubjects(source.folders, termsOf(folderOf(path)))),
      sameExtension: overSources((source) => +(extensionOf(source.path) === extensionOf(path))),
      usesSymbols: Math.log1p(30 * (ofSymbols.get(number) ?? 0)),
      usesFiles: Math.log1p(30 * (ofFiles.get(number) ?? 0)),
      file: 3 * (keywords.file[number] ?? 0),
      fileOfMost: (keywords.file[number] ?? 0) / mostFile,
      best: 3 * (keywords.best[number] ?? 0),
      bestOfMost: (keywords.best[number] ?? 0) / mostBest,
      meaningOfMost: (meaning?.texts[number] ?? 0) / mostMeaning,
      inNames: 3 * overTerms((at) => +(profile.terms[at]?.inName ?? 0)),
      spread: overTerms((at) => Math.log1p(profile.terms[at]?.documents ?? 0)),
      density: overTerms((at) => Math.log1p((profile.terms[at]?.count ?? 0) / (1 + content.wordTotal / 1000))),
      filename: 2 * filename,
      folder: 3 * folder,
      prefixInPath: query.prefix.filter((term) => pathTerms.has(term)).length / (query.prefix.length || 1),
      size: Math.log(1 + content.wordTotal) / 2 - 3.5,
      symbols: Math.log(1 + content.symbolCount) / 2 - 1.5,
      saysTest: +/test|spec/i.test(path.slice(path.lastIndexOf("/") + 1)),
    };
    return { path, text, features };
  });
}

function termsOf(text: string): Set<number> {
  return new Set(wordsOf(text).flatMap(({ term, compound }) => (compound ? [] : term)));
}
