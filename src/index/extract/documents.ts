import { type CodeSymbol, isLabel, shortName } from "../../syntax/symbol";
import { scanWords } from "../../terms/scan";
import { definitionTerm, IN_HEAD, IN_NAME, IN_OWNER } from "../posting";
import { TermCounter } from "./term-counter";
import type { Topic } from "./topic";

/** A text's documents and their postings. */
export interface Documents {
  /** For each document, how many words it has and where its postings end. */
  documents: Uint32Array;
  postingEnds: Uint32Array;
  terms: Int32Array;
  occurrences: Uint8Array;
}

/** How far a symbol's head reaches past the start of its name's line: enough for parameters and a docstring's start. */
const HEAD_CHARACTERS = 240;

const counter = new TermCounter();

/** Makes a document of each symbol. The topic is told of each word once for each document that holds it. */
export function documentsOf(
  text: string,
  starts: readonly number[],
  symbols: readonly CodeSymbol[],
  topic?: Topic,
): Documents {
  const take = (source: string, from: number, to: number, fields: number, step: 0 | 1) => {
    if (to <= from) return 0;
    const scan = scanWords(source, from, to);
    const words = counter.add(scan, fields, step);
    topic?.add(scan, counter.fresh);
    if (fields === IN_NAME && scan.count > 0) {
      scan.terms[0] = definitionTerm(scan.terms[scan.count - 1] ?? 0);
      scan.count = 1;
      counter.add(scan, IN_NAME, 0);
    }
    return words;
  };
  const documents = new Uint32Array(symbols.length);
  const postingEnds = new Uint32Array(symbols.length);
  const ranges = ownRanges(starts, symbols);
  counter.startFile();
  for (const [number, symbol] of symbols.entries()) {
    counter.startDocument();
    const nameStart = symbol.name.length - shortName(symbol).length;
    take(symbol.name, nameStart, symbol.name.length, isLabel(symbol.kind) ? IN_HEAD : IN_NAME, 0);
    take(symbol.name, 0, nameStart, IN_OWNER, 0);
    const headEnd = symbol.kind === "block" || isLabel(symbol.kind) ? 0 : endOfHead(starts, symbol);
    let words = ranges[number] ? 0 : take(symbol.signature, 0, symbol.signature.length, IN_HEAD, 1);
    for (const [from, to] of ranges[number] ?? []) {
      const split = Math.max(from, Math.min(to, headEnd));
      words += take(text, from, split, IN_HEAD, 1) + take(text, split, to, 0, 1);
    }
    documents[number] = words;
    postingEnds[number] = counter.length;
  }
  return { documents, postingEnds, ...counter.take() };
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
    while (next < owners.length && owners[next] === owner) next++;
    if (owner === -1) continue;
    ranges[owner] ??= [];
    ranges[owner].push([starts[first] ?? 0, starts[next] ?? 0]);
  }
  return ranges;
}
