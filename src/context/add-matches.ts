import type { GrepPattern } from "../grep/pattern";
import { type OutlinedFile, textOf } from "../reply/excerpt";
import { mostThatFit } from "../reply/room";
import { type CodeSymbol, isContainer } from "../syntax/symbol";
import { count, oneLine, printablePath } from "../text/phrases";
import { estimateTokens } from "../text/tokens";
import { isTestPath } from "../workspace/path-roles";
import { type Clue, matchClue } from "./clues";
import { holderOf, numberedLine } from "./numbered-line";
import type { Context } from "./render";
import type { ReplyBuilder } from "./reply-builder";

/** A pattern, and how many lines match it in each file, the files that matter most first. */
export interface Counted {
  pattern: GrepPattern;
  files: [path: string, lines: number][];
}

export interface ShownMatch {
  file: OutlinedFile;
  line: number;
}

type GrepSummary = NonNullable<Context["grep"]>[number];

/** What a match costs with its share of the headers, at the least and as a rule. */
const MIN_MATCH_TOKENS = 8;
const MATCH_TOKENS = 22;

/** When the matches cannot all be shown, this much of the room goes to their counts, and each file shows a few. */
const COUNTS_SHARE = 0.3;
const MIN_LINES_PER_FILE = 3;
const SUMMARY_TOKENS = 30;
const MAX_PATTERN_CHARACTERS = 60;

/** Beside a task, matches take at most this much of the room, and a pattern that is too common for it gets a sample. */
const SHARE_BESIDE_TASK = 0.35;
const MAX_SAMPLE_TOKENS = 350;

const MAX_BODIES = 3;
const MAX_BODY_TOKENS = 500;
const WINDOW_LINES = 4;

/**
 * Adds the matching lines. Rare patterns go first, so that a common one cannot crowd them out.
 * Other code may bring more of them, so `summarise` counts them again once the reply is complete.
 */
export async function addMatches(reply: ReplyBuilder, all: readonly Counted[], besideTask: boolean) {
  const totalOf = ({ files }: Counted) => sumOf(files);
  const spared = besideTask ? reply.room * (1 - SHARE_BESIDE_TASK) : 0;
  const summaries = new Map<Counted, () => GrepSummary>();
  const shown: ShownMatch[][] = [];
  const clues: Clue[] = [];
  for (const [number, counted] of all.toSorted((a, b) => totalOf(a) - totalOf(b)).entries()) {
    const [total, left] = [totalOf(counted), all.length - number];
    const room = reply.room - spared - SUMMARY_TOKENS * left;
    const fair = total * MATCH_TOKENS <= room / 2 ? room : room / left;
    const share = besideTask && total * MATCH_TOKENS > fair ? Math.min(fair, MAX_SAMPLE_TOKENS) : fair;
    const own = await addLinesOf(reply, counted, total, share);
    const note = reply.notes.length;
    const { pattern, files } = counted;
    reply.note(summaryNote(counted, total, shownByFile(reply, counted), share * COUNTS_SHARE));
    summaries.set(counted, () => {
      const shownIn = shownByFile(reply, counted);
      reply.notes[note] = summaryNote(counted, total, shownIn, share * COUNTS_SHARE);
      return { pattern: pattern.source, total_lines: total, total_files: files.length, shown_lines: sumOf(shownIn) };
    });
    shown.push(own);
    const outsideTests = sumOf(files.filter(([path]) => !isTestPath(path)));
    for (const { file, line } of own)
      clues.push(
        matchClue(file.path, line, pattern.source, isTestPath(file.path) ? total - outsideTests : outsideTests),
      );
  }
  return { summarise: () => all.flatMap((counted) => summaries.get(counted)?.() ?? []), shown, clues };
}

async function addLinesOf(reply: ReplyBuilder, { pattern, files }: Counted, total: number, room: number) {
  const { packer } = reply;
  const read = async (path: string) => {
    const file = await reply.files.open(path);
    const matches = file ? pattern.matches(`${file.lines.join("\n")}\n`).slice(0, room / MIN_MATCH_TOKENS) : [];
    return file && { file, lines: matches.map(({ line }) => numberedLine(file, line, pattern.column)) };
  };
  const everything = total * MIN_MATCH_TOKENS > room ? [] : await Promise.all(files.map(([path]) => read(path)));
  const parts = everything.filter((part) => part !== undefined);
  if (parts.length === files.length && packer.addAllLines(parts, packer.tokens + room)) {
    return parts.flatMap(({ file, lines }) => lines.map(({ line }) => ({ file, line })));
  }
  const budget = packer.tokens + room * (1 - COUNTS_SHARE);
  const shown: ShownMatch[] = [];
  for (const [number, [path]] of files.entries()) {
    const part = await read(path);
    if (!part) continue;
    const fairLines = (budget - packer.tokens) / MATCH_TOKENS / (files.length - number);
    const lines = part.lines.slice(0, Math.max(MIN_LINES_PER_FILE, fairLines * 2));
    const added = packer.addLines(part.file, lines, budget);
    shown.push(...lines.slice(0, added).map(({ line }) => ({ file: part.file, line })));
    if (added === 0) break;
  }
  return shown;
}

function sumOf(byFile: Iterable<[path: string, lines: number]>): number {
  return [...byFile].reduce((sum, [, lines]) => sum + lines, 0);
}

/** How many matching lines the reply holds so far, wherever they came from. */
function shownByFile({ packer }: ReplyBuilder, { pattern, files }: Counted): Map<string, number> {
  const searched = new Map(files);
  return new Map(
    packer.parts.flatMap(({ file, excerpts, lines }) => {
      const texts = [...excerpts.map(({ text }) => text), ...lines.map(({ line }) => file.lines[line - 1])];
      return searched.has(file.path) ? [[file.path, pattern.matches(`${texts.join("\n")}\n`).length] as const] : [];
    }),
  );
}

function summaryNote({ pattern, files }: Counted, total: number, shownIn: Map<string, number>, room: number) {
  const fault = pattern.fault ? `, taken literally (${pattern.fault})` : "";
  const head = `grep ${oneLine(pattern.source, MAX_PATTERN_CHARACTERS)}${fault}:`;
  const hint = /\\[nr]/.test(pattern.source) ? " A pattern matches within one line, less its ending." : "";
  if (files.length === 0) return `[${head} no match.${hint}]`;
  const totals = `${head} ${count(total, "line")} in ${count(files.length, "file")}`;
  if (sumOf(shownIn) >= total) return `[${totals}, all shown.]`;
  const cut = files.filter(([path, lines]) => (shownIn.get(path) ?? 0) < lines);
  const counts = (length: number) => cut.slice(0, length).map(([path, lines]) => `${printablePath(path)} ${lines}`);
  const listed = mostThatFit(Math.min(cut.length, room), (length) => estimateTokens(counts(length).join(", ")) <= room);
  const rest = listed < cut.length ? [count(cut.length - listed, "more file")] : [];
  return `[${totals}, ${sumOf(shownIn)} shown. Narrow it, or raise the budget. Not whole: ${[...counts(listed), ...rest].join(", ")}]`;
}

/**
 * Adds the symbols whose declaration matches, then those with the most matches. Of a long one, the lines around them.
 * An agent that names its own reads needs no guesses, and gets only the first kind.
 */
export function addBodies(reply: ReplyBuilder, matches: readonly ShownMatch[], besideReads: boolean): void {
  const bySymbol = Map.groupBy(matches, ({ file, line }) => holderOf(file, line));
  const isDeclared = (symbol: CodeSymbol, lines: readonly ShownMatch[]) =>
    lines.some(({ line }) => line === symbol.line);
  const ranked = [...bySymbol]
    .flatMap(([symbol, own]) => (symbol && own[0] ? { symbol, own, file: own[0].file } : []))
    .filter(({ symbol, own }) => isDeclared(symbol, own) || !(besideReads || isContainer(symbol)))
    .sort((a, b) => +isDeclared(b.symbol, b.own) - +isDeclared(a.symbol, a.own) || b.own.length - a.own.length);
  for (const { symbol, own, file } of ranked.slice(0, MAX_BODIES)) {
    const whole = { startLine: symbol.startLine, endLine: symbol.endLine, symbol };
    if (estimateTokens(textOf(file, whole)) <= MAX_BODY_TOKENS && reply.packer.add(file, [whole], reply.budget))
      continue;
    const windows = own.slice(0, MAX_BODIES).map(({ line }) => ({
      startLine: Math.max(symbol.startLine, line - WINDOW_LINES),
      endLine: Math.min(symbol.endLine, line + WINDOW_LINES),
      symbol,
    }));
    if (windows.every((window) => estimateTokens(textOf(file, window)) <= MAX_BODY_TOKENS))
      reply.packer.add(file, windows, reply.budget);
  }
}
