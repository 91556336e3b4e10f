import type { Text } from "../../index/snapshot";
import { trigramTest } from "../../index/trigrams";
import { fileTypeOf } from "../../languages/classify";
import { identifierTerm } from "../../terms/term";
import { lineAt, lineStarts } from "../../text/lines";
import type { Evidence } from "../evidence";

/** A line that holds the task as it was written. */
export interface LiteralLine {
  line: number;
  text: string;
}

const MAX_FILES_READ = 60;
const MAX_LINES = 200;
const LEAD_CHARACTERS = 80;
const MIN_MESSAGE_WORDS = 3;
const WORD = /^[\p{L}\p{N}_$]+$/u;

/**
 * The lines that hold the task, by path, for up to `wanted` files: first among the `ranked`, then among the rest. A task
 * with spaces counts only as a message, in a string or in data: in a comment or in prose it is just a turn of phrase.
 */
export function literalLines(
  evidence: Evidence,
  ranked: readonly string[],
  wanted: number,
): Map<string, LiteralLine[]> {
  const { snapshot, query, weights } = evidence;
  const found = new Map<string, LiteralLine[]>();
  if (query.literal === undefined || weights.literal === 0) return found;
  const isMessage = /\s/.test(query.literal);
  const literals = isMessage
    ? [query.literal, ...query.messages].filter((it) => it.split(" ").length >= MIN_MESSAGE_WORDS)
    : [query.literal];
  const places = new Map(ranked.map((path, rank) => [path, rank]));
  const rankOf = (path: string) => places.get(path) ?? ranked.length;
  const suspects = (isMessage ? messageTexts(evidence) : tokenTexts(evidence, query.literal))
    .flatMap(evidence.filesOf)
    .sort((a, b) => rankOf(a.path) - rankOf(b.path) || a.role - b.role || (a.path < b.path ? -1 : 1));
  for (const { path } of suspects.slice(0, Math.max(MAX_FILES_READ, wanted))) {
    const content = fileTypeOf(path)?.content;
    const needsQuote = isMessage && (content === "code" || content === "prose");
    const source = snapshot.readFile(path)?.text ?? "";
    const lines = literals.flatMap((literal) => linesHolding(source, literal, needsQuote));
    if (lines.length > 0 && found.set(path, lines).size === wanted) break;
  }
  return found;
}

function messageTexts({ snapshot, messages }: Evidence): Text[] {
  return [
    ...new Set([...messages.keys()].flatMap((document) => snapshot.texts[snapshot.textOf[document] ?? -1] ?? [])),
  ];
}

/** The index knows whole identifiers. For a part of one, or for anything with punctuation, the trigrams tell. */
function tokenTexts({ snapshot }: Evidence, token: string): Text[] {
  const holders = WORD.test(token) ? snapshot.textsHolding(identifierTerm(token) ?? 0) : [];
  if (holders.length > 0) return holders;
  const mayHold = trigramTest(token);
  return snapshot.texts.filter((text) => mayHold(snapshot.trigrams(text)));
}

function linesHolding(source: string, literal: string, needsQuote: boolean): LiteralLine[] {
  const lines: LiteralLine[] = [];
  const starts = source.includes(literal) ? lineStarts(source) : [];
  for (let at = starts.length > 0 ? source.indexOf(literal) : -1; at !== -1 && lines.length < MAX_LINES; ) {
    const line = lineAt(starts, at);
    const [start = 0, end = source.length] = [starts[line - 1], starts[line]];
    const from = Math.max(start, at - LEAD_CHARACTERS);
    if (!needsQuote || /["'`>]/.test(source.slice(from, at))) lines.push({ line, text: source.slice(from, end) });
    at = source.indexOf(literal, end);
  }
  return lines;
}
