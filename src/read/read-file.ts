import type { Result } from "../base/refusal";
import { type Excerpt, excerptOf, type OutlinedFile, renderExcerpts, textOf } from "../reply/excerpt";
import { fits } from "../reply/room";
import { similarNames, symbolsNamed } from "../semantics/symbol-names";
import { estimateTokens } from "../text/tokens";
import { readLines } from "./by-lines";
import { type ReadSize, readForTask } from "./by-task";
import { joinOverlaps, readSpans } from "./ranges";
import { type FileReading, type Reading, renderBody, renderReading } from "./reading";
import { overviewOf } from "./symbol-list";

export interface ReadRequest {
  task?: string | undefined;
  symbol?: string | undefined;
  lines?: string | undefined;
  budget?: number | undefined;
}

/** A file this short is shown whole: choosing would save less than a second call costs. */
const TINY_FILE_TOKENS = 400;

/** Asked for with nothing but its name, a longer file is outlined. */
const SMALL_FILE_TOKENS = 3000;
const BUDGET_TOKENS_PER_NEXT_NAME = 100;

/** Chooses what to show of a file. A budget bounds the whole reply, with its headers and notes. */
export function readFile(file: OutlinedFile, hash: string, request: ReadRequest): Result<{ reading: FileReading }> {
  const { budget = Infinity } = request;
  // What the notes cost is known only once the code is chosen, so a full reply takes another round or two.
  for (let room = budget; ; ) {
    const chosen = choose(file, request, room);
    if (!chosen.ok) return chosen;
    const next = chosen.reading.next.slice(0, Math.floor(budget / BUDGET_TOKENS_PER_NEXT_NAME));
    const reading = {
      file: file.path,
      hash,
      total_lines: file.lines.length,
      encoding: file.encoding,
      ...chosen.reading,
      next,
    };
    const excess = estimateTokens(renderReading(reading, "cli")) - budget;
    if (excess <= 0 || room <= 0) return { ok: true, reading };
    room = Math.min(room, estimateTokens(renderBody(reading, "cli"))) - excess;
  }
}

function choose(file: OutlinedFile, request: ReadRequest, room: number): Result<{ reading: Reading }> {
  const { task = "", symbol, lines } = request;
  if (lines !== undefined) return readLines(file, lines, room);
  if (symbol !== undefined) return { ok: true, reading: bySymbol(file, symbol, task, room) };
  return { ok: true, reading: request.task === undefined ? wholeOrOutline(file, room) : byTask(file, task, room) };
}

function wholeOrOutline(file: OutlinedFile, room: number): Reading {
  const whole = wholeOf(file);
  return fits(renderExcerpts(whole), room === Infinity ? SMALL_FILE_TOKENS : room)
    ? { matched: true, excerpts: whole, next: [] }
    : { matched: true, excerpts: [], outline: overviewOf(file, room), next: [] };
}

function wholeOf(file: OutlinedFile): Excerpt[] {
  return file.lines.length === 0 ? [] : [excerptOf(file, { startLine: 1, endLine: file.lines.length })];
}

function bySymbol(file: OutlinedFile, name: string, task: string, room: number): Reading {
  const symbols = [...file.symbols, ...(file.unlisted?.() ?? [])];
  const spans = joinOverlaps(symbolsNamed(symbols, name).map((symbol) => ({ ...symbol, symbol })));
  const [first] = spans;
  if (!first) return { matched: false, excerpts: [], next: similarNames(symbols, name) };
  const whole = readSpans(file, spans, room);
  if (whole.left_out === undefined || spans.length > 1) return whole;
  return readForTask(file, first, task, sizeOf(estimateTokens(textOf(file, first)), room)) ?? whole;
}

function byTask(file: OutlinedFile, task: string, room: number): Reading {
  const all = { startLine: 1, endLine: file.lines.length };
  const whole = wholeOf(file);
  const wholeFits = fits(renderExcerpts(whole), room);
  const tokens = estimateTokens(whole[0]?.text ?? "");
  if (tokens <= TINY_FILE_TOKENS && wholeFits) return { matched: true, excerpts: whole, next: [] };
  const chosen = readForTask(file, all, task, sizeOf(tokens, room));
  if (chosen) return chosen;
  if (wholeFits) return { matched: false, excerpts: whole, next: [] };
  return { matched: false, excerpts: [], outline: overviewOf(file, room), next: [] };
}

/** Without a budget: a sixth of the text, and up to half of it for passages that may well be the one. */
function sizeOf(textTokens: number, room: number): ReadSize {
  if (room !== Infinity) return { aimTokens: room, maxTokens: room };
  const share = (part: number, leastTokens: number) => Math.min(5_000, Math.max(leastTokens, textTokens * part));
  return { aimTokens: share(1 / 6, 300), maxTokens: share(1 / 2, 1_000) };
}
