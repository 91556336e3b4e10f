import { STOP_WORDS } from "../terms/stop-words";
import { identifierTerm, type Term, type Word, wordsOf } from "../terms/term";
import {
  isIdentifier,
  messageMentions,
  type NameMention,
  nameMentions,
  type PathMention,
  pathMentions,
} from "./mentions";

export interface QueryTerm extends Word {
  /** 1 for a word that stands once; more when it is repeated or in a report's title, less when only in pasted code. */
  weight: number;
  inTitle: boolean;
}

/** One identifier, a few words, or a longer text such as a bug report or a stack trace. */
export type QueryForm = "identifier" | "words" | "report";

/** What a task asks for, as far as its text alone tells. */
export interface Query {
  form: QueryForm;
  terms: QueryTerm[];
  /** Its first words, in order and with the stop words. */
  words: Word[];
  /** Neighbouring words joined, as an identifier might have them: `cookiejar` for "cookie jar". */
  pairs: QueryTerm[];
  names: NameMention[];
  paths: PathMention[];
  messages: string[];
  /** The words before a colon at the start, which often name the component: `cors` in "fix(cors): allow any origin". */
  prefix: Term[];
  /** Whether it opens as a request for a change does, and not as a question or a subject. */
  isChange: boolean;
  /** The whole task, where it may stand in a file as it is: an identifier, a key, a route or a line of text. */
  literal?: string;
}

const MAX_SHORT_QUERY_WORDS = 25;
const ORDERED_CHARACTERS = 2500;
const CHANGE_VERB =
  /^(?:fix|feat|add|allow|support|avoid|prevent|make|remove|use|don|ensure|improve|update|implement|handle)(?:e?[sd])?$/;
const PREFIX = /^(?:\w+(?=\())?([([]?[\w/.,@ -]{1,40}?)(?:\)?!?: |\] )/;
const LINK = /\bhttps?:\/\/\S+/g;

/** What an occurrence counts for. Pasted code and logs mostly show how a fault was met, not where it lies. */
const IN_TITLE = 5;
const IN_PASTED = 0.4;
/** How quickly further repeats of a word stop adding to its weight. */
const REPEAT_SATURATION = 6;

export function parseQuery(task: string): Query {
  const text = task.trim();
  const isShort = !text.includes("\n") && text.split(/\s+/).length <= MAX_SHORT_QUERY_WORDS;
  const form = isIdentifier(text) ? "identifier" : isShort ? "words" : "report";
  const unlinked = form === "report" ? text.replace(LINK, " ") : text;
  const [first = "", ...rest] = unlinked.split("\n");
  // A bare trace opens with a line such as "Traceback (most recent call last):", which is no title.
  const hasTitle = rest.length === 0 || !/:\s*$/.test(first);
  const title = wordsOf(hasTitle ? first : "");
  const { prose = [], pasted = [] } = Object.groupBy(hasTitle ? rest : [first, ...rest], (line) =>
    isProse(line) ? "prose" : "pasted",
  );
  const all = weigh([
    { words: title, each: rest.length > 0 ? IN_TITLE : 1, inTitle: true },
    { words: wordsOf(prose.join("\n")), each: 1 },
    { words: wordsOf(pasted.join("\n")), each: IN_PASTED, maxRepeats: 1 },
  ]);
  const telling = all.filter((word) => form === "identifier" || !STOP_WORDS.has(word.text));
  const terms = telling.length > 0 ? telling : all;
  const words = wordsOf(unlinked.slice(0, ORDERED_CHARACTERS)).filter(({ compound }) => !compound);
  const prefix = wordsOf(PREFIX.exec(first)?.[1] ?? "").flatMap(({ term, compound }) => (compound ? [] : term));
  return {
    form,
    terms,
    words,
    pairs: weigh([{ words: pairsOf(title), each: 1, inTitle: true }]).filter(
      (pair) => !terms.some(({ term }) => term === pair.term),
    ),
    names: nameMentions(unlinked, hasTitle ? first.length : 0),
    paths: pathMentions(text),
    messages: [...messageMentions(text), ...(form === "words" ? [text] : [])],
    prefix,
    isChange: prefix.length > 0 || words.slice(0, 3).some(({ text }) => CHANGE_VERB.test(text)),
    literal: isShort ? text.replace(/^([`"'])(.+)\1$/, "$2") : undefined,
  };
}

const MIN_SENTENCE_WORDS = 4;
const MIN_STOP_WORD_SHARE = 0.15;
const CODE_WITH_STOP_WORDS = /^\s*(File "|from \S+ import|(for|if|while|with) .*[:{]\s*$)/;

function isProse(line: string): boolean {
  const words = line.trim().toLowerCase().split(/\s+/);
  const stopWords = words.filter((word) => STOP_WORDS.has(word)).length;
  return (
    words.length >= MIN_SENTENCE_WORDS &&
    stopWords >= words.length * MIN_STOP_WORD_SHARE &&
    !CODE_WITH_STOP_WORDS.test(line)
  );
}

function weigh(
  parts: readonly { words: readonly Word[]; each: number; maxRepeats?: number; inTitle?: boolean }[],
): QueryTerm[] {
  const totals = new Map<Term, { word: Word; total: number; inTitle: boolean }>();
  for (const { words, each, maxRepeats = Number.POSITIVE_INFINITY, inTitle: isTitle = false } of parts) {
    for (const [term, repeats] of Map.groupBy(words, (word) => word.term)) {
      const { word = repeats[0], total = 0, inTitle = isTitle } = totals.get(term) ?? {};
      if (word) totals.set(term, { word, inTitle, total: total + each * Math.min(maxRepeats, repeats.length) });
    }
  }
  return [...totals.values()].map(({ word, total, inTitle }) => ({
    ...word,
    inTitle,
    weight: (total * (REPEAT_SATURATION + 1)) / (total + REPEAT_SATURATION),
  }));
}

function pairsOf(words: readonly Word[]): Word[] {
  const parts = words.filter((word) => !word.compound);
  return parts.slice(1).flatMap((second, at) => {
    const first = parts[at];
    if (!first || (STOP_WORDS.has(first.text) && STOP_WORDS.has(second.text))) return [];
    const text = first.text + second.text;
    const term = identifierTerm(`${first.text}_${second.text}`);
    return term === undefined ? [] : [{ text, stem: first.text + second.stem, term, compound: true }];
  });
}
