import type { Result } from "../../text/refusal";
import { estimateTokens } from "../../text/tokens";
import { excerptOf, type OutlinedFile, renderExcerpts, textOf } from "../excerpt";
import { joinOverlaps, readLines } from "./by-lines";
import { readForTask } from "./by-task";
import { nearMisses, symbolsNamed } from "./names";
import { readPieces } from "./ranges";
import { NOTES_TOKENS, type Reading } from "./reading";
import { fits } from "./room";
import { listSymbols } from "./symbol-list";

export interface ReadRequest {
  task?: string | undefined;
  symbol?: string | undefined;
  lines?: string | undefined;
  budget?: number | undefined;
}

/** A file this short is shown whole: choosing would save less than a second call costs. */
const TINY_FILE_TOKENS = 400;
const DEFAULT_SHARE_OF_FILE = 1 / 6;
const MIN_DEFAULT_TOKENS = 400;
const MAX_DEFAULT_TOKENS = 5_000;

/** Chooses what to show of a file. `lines` and `symbol` are exact, and come before `task`. */
export function readFile(file: OutlinedFile, request: ReadRequest): Result<{ reading: Reading }> {
  const { task = "", symbol, lines, budget = Infinity } = request;
  const room = budget - NOTES_TOKENS;
  if (lines !== undefined) return readLines(file, lines, room);
  const reading = symbol === undefined ? byTask(file, task, room) : bySymbol(file, symbol, task, room);
  const spare = room - estimateTokens(renderExcerpts(reading.excerpts));
  while (reading.next.length > 0 && estimateTokens(reading.next.join(", ")) > spare) reading.next.pop();
  return { ok: true, reading };
}

function bySymbol(file: OutlinedFile, name: string, task: string, room: number): Reading {
  const pieces = joinOverlaps(symbolsNamed(file.symbols, name).map((symbol) => ({ ...symbol, symbol })));
  const [first] = pieces;
  if (!first) return { matched: false, excerpts: [], next: nearMisses(file.symbols, name) };
  const whole = readPieces(file, pieces, room);
  return (whole.left_out !== undefined && pieces.length === 1 && readForTask(file, first, task, room)) || whole;
}

function byTask(file: OutlinedFile, task: string, room: number): Reading {
  const all = { startLine: 1, endLine: file.lines.length };
  const whole = file.lines.length === 0 ? [] : [excerptOf(file, all)];
  const tokens = estimateTokens(textOf(file, all));
  const isWholeShown = fits(renderExcerpts(whole), room);
  if (tokens <= TINY_FILE_TOKENS && isWholeShown) return { matched: true, excerpts: whole, next: [] };
  const usual = Math.min(MAX_DEFAULT_TOKENS, Math.max(MIN_DEFAULT_TOKENS, tokens * DEFAULT_SHARE_OF_FILE));
  const chosen = readForTask(file, all, task, room === Infinity ? usual : room);
  if (chosen) return chosen;
  if (isWholeShown) return { matched: false, excerpts: whole, next: [] };
  return { matched: false, excerpts: [], outline: listSymbols(file.symbols, 0, room), next: [] };
}
