import { definitionTerm, IN_NAME, IN_OWNER } from "../../index/posting";
import type { Snapshot } from "../../index/snapshot";
import { type CodeSymbol, shortName } from "../../syntax/symbol";
import { identifierTerm, wordsOf } from "../../terms/term";
import type { NameMention } from "../mentions";
import type { Query } from "../query";

const MAX_NAMES = 24;
/** In a sentence, a name with more definitions than this, such as `__init__`, points nowhere. */
const MAX_DEFINITIONS = { identifier: 1000, words: 60, report: 30 };

/** How well a definition fits, beside one that has the very name and nothing more to its credit. */
const OTHER_SPELLING = 0.3;
const IN_NAMED_OWNER = 6;
const IN_NAMED_MODULE = 3;

/** For each document that defines a name that the query mentions, from 0 to 1: the fewer rivals, the more. */
export function scoreDefinitions(snapshot: Snapshot, query: Query): Map<number, number> {
  const scores = new Map<number, number>();
  for (const mention of query.names.toSorted((a, b) => b.weight - a.weight).slice(0, MAX_NAMES)) {
    const term = definitionTerm(identifierTerm(mention.name) ?? 0);
    const frequency = snapshot.frequency(term);
    if (frequency === 0) continue;
    const candidates =
      frequency <= MAX_DEFINITIONS[query.form]
        ? [...snapshot.postings(term).documents]
        : withQualifier(snapshot, term, mention);
    if (candidates.length > MAX_DEFINITIONS.identifier) continue;
    const fits = candidates.flatMap((document) => {
      const found = snapshot.symbolOf(document);
      return found ? { document, fit: fitOf(mention, found.symbol, found.text.paths[0] ?? "") } : [];
    });
    const bestFit = Math.max(1, ...fits.map(({ fit }) => fit));
    const rivals = new Set(fits.filter(({ fit }) => fit >= bestFit).map(({ document }) => snapshot.textOf[document]))
      .size;
    const certainty = query.form === "identifier" ? 1 : 1 / Math.sqrt(rivals || 1);
    for (const { document, fit } of fits) {
      scores.set(document, Math.max(scores.get(document) ?? 0, (mention.weight * certainty * fit) / bestFit));
    }
  }
  const isUndefined = snapshot.frequency(definitionTerm(identifierTerm(query.names.at(-1)?.name ?? "") ?? 0)) === 0;
  const near = query.form === "identifier" && (isUndefined || scores.size === 0) && scoreNearNames(snapshot, query);
  return near && near.size > 0 ? near : scores;
}

/** For an identifier that stands nowhere in the project: the names that have its words, or all of them but one. */
function scoreNearNames(snapshot: Snapshot, { names }: Query): Map<number, number> {
  const words = wordsOf(names.at(-1)?.name ?? "");
  const whole = words.at(-1);
  if (!whole?.compound || snapshot.frequency(whole.term) > 0) return new Map();
  const parts = new Set(words.filter(({ compound }) => !compound).map(({ term }) => term));
  const shared = new Map<number, number>();
  for (const term of parts) {
    const { documents, occurrences } = snapshot.postings(term);
    for (const [at, document] of documents.entries()) {
      if ((occurrences[at] ?? 0) & IN_NAME) shared.set(document, (shared.get(document) ?? 0) + 1);
    }
  }
  const holding = (least: number) => [...shared].filter(([, count]) => count >= Math.max(2, least));
  const near =
    [holding(parts.size - 1), holding(parts.size)].find(({ length }) => length <= MAX_DEFINITIONS.identifier) ?? [];
  return new Map(
    near.map(([document, count]) => {
      const symbol = snapshot.symbolOf(document)?.symbol;
      const own = symbol ? wordsOf(shortName(symbol)).filter(({ compound }) => !compound).length : count;
      return [document, (count / Math.max(count, own, parts.size)) ** 2];
    }),
  );
}

/** Of a common name's definitions, those that also hold the name that it was qualified with. */
function withQualifier(snapshot: Snapshot, term: number, { qualifiers }: NameMention): number[] {
  const qualifier = identifierTerm(qualifiers.at(-1) ?? "");
  if (qualifier === undefined) return [];
  const { documents, occurrences } = snapshot.postings(qualifier);
  const members = new Set(documents.filter((_, at) => (occurrences[at] ?? 0) & IN_OWNER));
  return [...snapshot.postings(term).documents.filter((document) => members.has(document))];
}

function fitOf({ name, qualifiers }: NameMention, symbol: CodeSymbol, path: string): number {
  const qualifier = qualifiers.at(-1)?.toLowerCase();
  const qualifies = (names: string[]) => names.some((part) => part.toLowerCase() === qualifier);
  const place = qualifies(symbol.name.split(".").slice(0, -1))
    ? IN_NAMED_OWNER
    : qualifies(path.split(/[/.]/))
      ? IN_NAMED_MODULE
      : 1;
  return (shortName(symbol) === name ? 1 : OTHER_SPELLING) * place;
}
