import type { Query } from "../search/query";
import { type CodeSymbol, isContainer, ownerName, shortName } from "../syntax/symbol";
import { identifierTerm, type Term, type Word, wordsOf } from "../terms/term";

/** How well a task names a symbol, each from 0 to 1. */
export interface NameMatch {
  /** How much of its own name the task has. */
  name: number;
  /** The same for its class, which counts more when the task writes it as code. */
  owner: number;
  /** The share of the task's first line that spells its name, word for word. */
  spelled: number;
}

/** The weight from which a word of a long report counts fully: it stands in the title, or is repeated. */
const STRESSED_WEIGHT = 2.2;
/** Stop words are no terms of a query, yet they tell `to_python` from `as_python`. */
const STOP_WORD_WEIGHT = 0.5;
/** For a word inside another, a name without its class, and a class that a named one extends. */
const INDIRECT = 0.7;
const MIN_PART_LETTERS = 3;
/** Only a task's first words are compared letter by letter. */
const MAX_LEADING_WORDS = 100;

export function nameMatcher(
  symbols: readonly CodeSymbol[],
  task: string,
  query: Query,
): (symbol: CodeSymbol) => NameMatch {
  const coverage = coverageBy(symbols, task, query);
  const title = partsOf(task.trim().split("\n", 1)[0] ?? "").slice(0, MAX_LEADING_WORDS);
  const titleSpelling = spelling(title);
  const spelled = (name: string) => {
    const parts = partsOf(name);
    // A short task may leave out a name's opening verb: "signing serializer" for `get_signing_serializer`.
    const run = [parts, ...(parts.length > 2 && parts.length > title.length / 2 + 1 ? [parts.slice(1)] : [])].find(
      (run) => titleSpelling.includes(spelling(run)),
    );
    return run?.length ? (run.length / title.length) * (run.length / parts.length) : 0;
  };

  const mentions = new Map(query.names.toSorted((a, b) => a.weight - b.weight).map((it) => [it.name, it.weight]));
  const classMatch = (name: string) => (coverage(name) + (mentions.get(name) ?? 0)) / 2;
  const inherited = new Map<string, number>();
  for (const symbol of symbols.filter(isContainer)) {
    const match = INDIRECT * classMatch(shortName(symbol));
    for (const base of symbol.signature.split(/\W+/)) inherited.set(base, Math.max(match, inherited.get(base) ?? 0));
  }

  return (symbol) => {
    const owner = ownerOf(symbol);
    return {
      name: coverage(shortName(symbol)) ** 2,
      owner: owner === "" ? 0 : Math.max(classMatch(owner), inherited.get(owner) ?? 0),
      spelled: Math.max(spelled(symbol.name), INDIRECT * spelled(shortName(symbol))),
    };
  };
}

/** Gives the share of a name that the task has. Rare words count for more: `get` says little of `get_fields`. */
function coverageBy(symbols: readonly CodeSymbol[], task: string, query: Query): (name: string) => number {
  const weights = new Map(partsOf(task).map(({ term }) => [term, STOP_WORD_WEIGHT]));
  for (const { term, weight } of [...query.terms, ...query.pairs]) weights.set(term, weight);
  const strength = (weight = 0) => Math.min(1, weight / (query.form === "report" ? STRESSED_WEIGHT : 1));
  const leading = query.terms.filter(({ compound }) => !compound).slice(0, MAX_LEADING_WORDS);
  const weightOf = (word: Word) =>
    weights.get(word.term) ?? INDIRECT * (leading.find(({ stem }) => overlap(stem, word.stem))?.weight ?? 0);

  const holders = new Map<Term, number>();
  for (const { term } of symbols.flatMap((symbol) => partsOf(shortName(symbol)))) {
    holders.set(term, (holders.get(term) ?? 0) + 1);
  }

  return (name) => {
    let covered = 0;
    let whole = 0;
    for (const word of partsOf(name)) {
      const rarity = Math.log(1 + symbols.length / (holders.get(word.term) ?? 1));
      covered += rarity * strength(weightOf(word));
      whole += rarity;
    }
    const joined = identifierTerm(name);
    return joined === undefined ? 0 : Math.max(covered / whole, strength(weights.get(joined)));
  };
}

/** As `auth` and `authenticat` do. */
function overlap(a: string, b: string): boolean {
  return Math.min(a.length, b.length) >= MIN_PART_LETTERS && (a.includes(b) || b.includes(a));
}

/** A class stands for itself. */
function ownerOf(symbol: CodeSymbol): string {
  return isContainer(symbol) ? shortName(symbol) : (ownerName(symbol) ?? "");
}

function partsOf(text: string): Word[] {
  return wordsOf(text).filter(({ compound }) => !compound);
}

function spelling(words: readonly Word[]): string {
  return ` ${words.map(({ stem }) => stem).join(" ")} `;
}
