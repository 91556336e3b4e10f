import { usableModel } from "../../embed/current-model";
import { blockOutline, outline } from "../../syntax/outline";
import { type CodeSymbol, type Outline, shortName } from "../../syntax/symbol";
import { scanWords } from "../../terms/scan";
import { lineStarts } from "../../text/lines";
import { definitionTerm, IN_HEAD, IN_NAME, IN_OWNER } from "../posting";
import { packOutline } from "../store/packed-outline";
import { type Origin, originOf } from "./origin";
import { TermCounter } from "./term-counter";
import { Topic } from "./topic";

export interface Job {
  path: string;
  text: string;
}

/** Everything that the index keeps of one text. */
export interface Extraction {
  origin: Origin;
  failure?: string;
  /** Documents other than blocks. */
  symbolCount: number;
  outline: Uint8Array;
  /** Of the whole text. Empty without a model. */
  vector: Int8Array;
  /** For each document, how many words it has and where its postings end. */
  documents: Uint32Array;
  postingEnds: Uint32Array;
  terms: Int32Array;
  occurrences: Uint8Array;
}

/** A generated file larger than this is not worth a parse. Its text can still be found. */
const MAX_PARSED_GENERATED_CHARACTERS = 128 * 1024;

/** How far a symbol's head reaches past the start of its name's line: enough for parameters and a docstring's start. */
const HEAD_CHARACTERS = 240;

/** How many distinct words make a text's vector. The start of a data file tells enough of its subject. */
const TOPIC_WORDS = 2000;
const PLAIN_TOPIC_WORDS = 64;

/** With `failure`, the text is not given to a parser again. */
export async function extract({ path, text }: Job, failure?: string): Promise<Extraction> {
  const starts = lineStarts(text);
  const origin = originOf(text, starts.length);
  const parses = origin === "written" || (origin === "generated" && text.length <= MAX_PARSED_GENERATED_CHARACTERS);
  const found: Outline = parses && !failure ? await outline(path, text) : { ...blockOutline(text), failure };
  const symbolCount = found.symbols.filter(({ kind }) => kind !== "block").length;
  const model = await usableModel();
  const topic = model && new Topic(model, symbolCount > 0 ? TOPIC_WORDS : PLAIN_TOPIC_WORDS);
  const counted = countTerms(text, starts, found.symbols, topic);
  const [vector = new Int8Array()] = (topic && (await model.embed([topic.bag()]))) ?? [];
  return {
    origin,
    failure: found.failure,
    symbolCount,
    vector,
    outline: packOutline(found.symbols),
    ...counted,
  };
}

const counter = new TermCounter();

function countTerms(text: string, starts: readonly number[], symbols: readonly CodeSymbol[], topic: Topic | undefined) {
  const documents = new Uint32Array(symbols.length);
  const postingEnds = new Uint32Array(symbols.length);
  const ranges = ownRanges(starts, symbols);
  counter.startFile(topic);
  for (const [number, symbol] of symbols.entries()) {
    counter.startDocument();
    const name = shortName(symbol);
    const nameWords = scan(name, 0, name.length, IN_NAME, false);
    if (nameWords > 0) counter.add(definitionTerm(counter.lastTerm));
    if (symbol.kind !== "section") scan(symbol.name, 0, symbol.name.length - name.length, IN_OWNER, false);

    const headEnd = symbol.kind === "block" ? 0 : endOfHead(starts, symbol);
    let words = ranges[number] ? 0 : scan(symbol.signature, 0, symbol.signature.length, IN_HEAD, true);
    for (const [from, to] of ranges[number] ?? []) {
      const split = Math.max(from, Math.min(to, headEnd));
      words += scan(text, from, split, IN_HEAD, true) + scan(text, split, to, 0, true);
    }
    documents[number] = words;
    postingEnds[number] = counter.length;
  }
  return { documents, postingEnds, ...counter.take() };
}

/** Returns the number of words. */
function scan(text: string, from: number, to: number, fields: number, counts: boolean): number {
  const before = counter.words;
  counter.fields = fields;
  counter.counts = counts;
  if (to > from) scanWords(text, from, to, counter);
  return counter.words - before;
}

function endOfHead(starts: readonly number[], { line, endLine }: CodeSymbol): number {
  const limit = (starts[line - 1] ?? 0) + HEAD_CHARACTERS;
  let last = line;
  while (last < endLine && (starts[last + 1] ?? 0) <= limit) last++;
  return starts[last] ?? 0;
}

/** For each symbol, the UTF-16 ranges of the lines that no later symbol, such as a member, also covers. */
function ownRanges(starts: readonly number[], symbols: readonly CodeSymbol[]): ([number, number][] | undefined)[] {
  const owners = new Int32Array(starts.length - 1).fill(-1);
  for (const [number, { startLine, endLine }] of symbols.entries()) owners.fill(number, startLine - 1, endLine);
  const ranges: ([number, number][] | undefined)[] = Array(symbols.length).fill(undefined);
  for (let first = 0, next = 1; first < owners.length; first = next++) {
    const owner = owners[first] ?? -1;
    while (owners[next] === owner) next++;
    if (owner === -1) continue;
    ranges[owner] ??= [];
    ranges[owner].push([starts[first] ?? 0, starts[next] ?? 0]);
  }
  return ranges;
}
