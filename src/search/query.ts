import { identifierTerm, type Term, type Word, wordsOf } from "../terms/term";
import {
  isIdentifier,
  messageMentions,
  type NameMention,
  nameMentions,
  type PathMention,
  pathMentions,
} from "./mentions";
import { STOP_WORDS } from "./stop-words";

export interface QueryTerm extends Word {
  /** About 1 for a word that stands once; more for one that is repeated or stands in a report's title. */
  weight: number;
}

/** What a task asks for, as far as its text alone tells. */
export interface Query {
  /** One identifier, a few words, or a longer text such as a bug report or a stack trace. */
  form: "identifier" | "words" | "report";
  terms: QueryTerm[];
  /** Neighbouring words joined, as an identifier might have them: `cookiejar` for "cookie jar". */
  pairs: QueryTerm[];
  names: NameMention[];
  paths: PathMention[];
  messages: string[];
}

const MAX_SHORT_QUERY_WORDS = 25;
const TITLE_WEIGHT = 3;
/** How quickly further repeats of a word stop adding to its weight. */
const REPEAT_SATURATION = 4;
const LINK = /\bhttps?:\/\/\S+/g;

export function parseQuery(task: string): Query {
  const text = task.trim();
  const isShort = !text.includes("\n") && text.split(/\s+/).length <= MAX_SHORT_QUERY_WORDS;
  const form = isIdentifier(text) ? "identifier" : isShort ? "words" : "report";
  const prose = form === "report" ? text.replace(LINK, " ") : text;
  const titleEnd = prose.includes("\n") ? prose.indexOf("\n") : prose.length;
  const title = wordsOf(prose.slice(0, titleEnd));
  const body = wordsOf(prose.slice(titleEnd));
  const telling = (word: Word) => form === "identifier" || !STOP_WORDS.has(word.text);
  const repeated = body.length > 0 ? Array.from({ length: TITLE_WEIGHT }, () => title).flat() : title;
  const all = [...repeated, ...body];
  const terms = weigh(all.some(telling) ? all.filter(telling) : all);
  return {
    form,
    terms,
    pairs: weigh(pairsOf(title)).filter((pair) => !terms.some(({ term }) => term === pair.term)),
    names: nameMentions(prose, titleEnd),
    paths: pathMentions(text),
    messages: [...messageMentions(text), ...(form === "words" && title.length >= 3 ? [text] : [])],
  };
}

function weigh(words: readonly Word[]): QueryTerm[] {
  const counts = new Map<Term, { word: Word; count: number }>();
  for (const word of words) counts.set(word.term, { word, count: (counts.get(word.term)?.count ?? 0) + 1 });
  return [...counts.values()].map(({ word, count }) => ({
    ...word,
    weight: (count * (REPEAT_SATURATION + 1)) / (count + REPEAT_SATURATION),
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
