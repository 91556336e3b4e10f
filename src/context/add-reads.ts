import { describeRefusal, type Result } from "../base/refusal";
import { describeRanges } from "../read/ranges";
import { topLevelSymbols } from "../read/symbol-list";
import { type OutlinedFile, textOf } from "../reply/excerpt";
import type { Span } from "../reply/span";
import { isContainer } from "../syntax/symbol";
import { count, oneLine, printablePath } from "../text/phrases";
import { estimateTokens } from "../text/tokens";
import type { Named } from "./named";
import { bareLine } from "./numbered-line";
import type { ReplyBuilder } from "./reply-builder";

const NOTE_TOKENS = 40;
const MAX_ITEM_CHARACTERS = 120;

/** What reads leave for each other part of the reply: its notes at the least, and a share if they are cut anyway. */
const MIN_RESERVED_TOKENS = 50;
const RESERVED_SHARE = 0.1;
const MAX_RESERVED_SHARE = 0.3;

/** Adds what was named. When not all of it fits, the small things come whole and the large ones share the rest. */
export function addReads(
  reply: ReplyBuilder,
  items: readonly (readonly [given: string, found: Result<Named>])[],
  otherParts: number,
): void {
  const wanted = items.flatMap(([given, found]) => {
    if (found.ok) return { ...found, tokens: tokensOf(found.file, found.spans ?? wholeFile(found.file)) };
    reply.note(`[${oneLine(given, MAX_ITEM_CHARACTERS)}: ${describeRefusal(found)}]`);
    return [];
  });
  const least = MIN_RESERVED_TOKENS * otherParts;
  const isTight = wanted.reduce((sum, { tokens }) => sum + tokens + NOTE_TOKENS, least) > reply.room;
  reply.reservedTokens = isTight ? reply.room * Math.min(MAX_RESERVED_SHARE, RESERVED_SHARE * otherParts) : least;
  if (isTight) wanted.sort((a, b) => a.tokens - b.tokens);
  for (const [number, { file, spans, tokens }] of wanted.entries()) {
    if (file.lines.length === 0) reply.note(`[${printablePath(file.path)} is empty.]`);
    const exact = (spans ?? wholeFile(file)).map((span) => ({ ...span, isExact: true }));
    const isLast = number === wanted.length - 1;
    const budget = reply.budget - (isTight && !isLast ? NOTE_TOKENS : 0);
    const isShown = exact.length === 0 || (tokens / 2 < reply.budget && reply.packer.add(file, exact, budget));
    const share = reply.packer.tokens + reply.room / (wanted.length - number) - NOTE_TOKENS;
    if (!isShown && spans) addStart(reply, file, spans, share);
    else if (!isShown) addOutline(reply, file, tokens, share);
    reply.credit(spans?.every(({ symbol, startLine }) => symbol?.startLine === startLine) ? "name" : "lines");
  }
  reply.reservedTokens = 0;
}

function addStart(reply: ReplyBuilder, file: OutlinedFile, spans: readonly Span[], budget: number): void {
  // Of a class, the line that declares each member tells more than its first lines do.
  const isInside = (line: number) => spans.some((it) => it.startLine <= line && line <= it.endLine);
  const members = file.symbols.filter(({ parent, line }) => {
    const owner = file.symbols[parent];
    return owner && isContainer(owner) && isInside(owner.line) && isInside(line);
  });
  const forMembers = (reply.packer.tokens + budget) / 2;
  reply.packer.addLines(
    file,
    members.map(({ line }) => bareLine(file, line)),
    forMembers,
  );
  const rest = reply.packer.addInOrder(file, spans, budget);
  if (!rest[0]) return;
  if (rest[0].startLine === spans[0]?.startLine)
    reply.packer.addLines(file, [bareLine(file, rest[0].startLine)], budget);
  const needed = Math.ceil(tokensOf(file, rest) / 100) * 100;
  reply.note(`[No room for ${printablePath(file.path)}:${describeRanges(rest)}, about ${needed} tokens more.]`);
}

/** The line that declares each symbol, or each one of the top level. */
function addOutline(reply: ReplyBuilder, file: OutlinedFile, tokens: number, budget: number): void {
  const named = file.symbols.filter(({ name }) => name !== "");
  if (named.length === 0) return void addStart(reply, file, wholeFile(file), budget);
  const declarations = (symbols: typeof named) => symbols.map(({ line }) => bareLine(file, line));
  const top = topLevelSymbols(file).filter(({ name }) => name !== "");
  const shown = reply.packer.addLines(file, declarations([...new Set([...top, ...named])]), budget);
  const which = shown < named.length ? `${shown} of its ${count(named.length, "declaration")}` : "its declarations";
  const size = `${count(file.lines.length, "line")}, about ${Math.ceil(tokens / 100) * 100} tokens`;
  reply.note(`[${printablePath(file.path)} has ${size}, so these are ${which}. Read by name or lines.]`);
}

function wholeFile({ lines }: OutlinedFile): Span[] {
  return lines.length === 0 ? [] : [{ startLine: 1, endLine: lines.length, symbol: undefined }];
}

function tokensOf(file: OutlinedFile, spans: readonly Span[]): number {
  return spans.reduce((sum, span) => sum + estimateTokens(textOf(file, span)), 0);
}
