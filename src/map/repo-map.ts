import type { Result } from "../base/refusal";
import type { Snapshot } from "../index/snapshot";
import { fits, mostThatFit } from "../reply/room";
import type { CodeSymbol } from "../syntax/symbol";
import { centralSymbols } from "./central";
import { type ChangeKind, changesSince, testsToRun } from "./changed";
import { type MappedSymbol, type RepoMap, renderMap } from "./render";

interface MapRequest {
  task?: string;
  since?: string;
  budgetTokens: number;
}

/** No reply holds more lines. */
const MAX_LINES = 3_000;

/** Under a tight budget, changed files get one more symbol each for every so many further files that are listed. */
const FILES_A_ROUND = 4;

const MAX_TESTS = 10;
/** Tests take at most about a fifth of a budget. */
const TOKENS_A_TEST = 60;

export async function buildMap(
  snapshot: Snapshot,
  { task, since, budgetTokens }: MapRequest,
): Promise<Result<{ map: RepoMap }>> {
  if (since === undefined) return { ok: true, map: await centralMap(snapshot, task, budgetTokens) };
  const changes = await changesSince(snapshot, since, task);
  if (!changes.ok) return changes;
  const { files, totalFiles } = changes;
  const tests = await testsToRun(snapshot, files);
  const entries = files
    .flatMap((file, order) =>
      Array.from({ length: file.symbols.length + 1 }, (_, symbols) => ({ file, symbols, order })),
    )
    .sort((a, b) => a.symbols + a.order / FILES_A_ROUND - (b.symbols + b.order / FILES_A_ROUND));
  const map = largestThatFits(entries.length, budgetTokens, (count) => {
    const shown = new Map(entries.slice(0, count).map(({ file, symbols }) => [file, symbols]));
    return {
      files: [...shown].map(([{ path, change, symbols }, length]) => ({
        path,
        change,
        symbols: symbols.slice(0, length).map(({ symbol, change }) => mapped(symbol, change)),
      })),
      total_files: totalFiles,
      omitted_symbols: entries.length - files.length - (count - shown.size),
      unexamined_files: totalFiles - files.length,
      since,
      ...(tests.length > 0 && {
        tests: tests.slice(0, Math.min(MAX_TESTS, Math.ceil(budgetTokens / TOKENS_A_TEST))),
        total_tests: tests.length,
      }),
    };
  });
  return { ok: true, map };
}

async function centralMap(snapshot: Snapshot, task: string | undefined, budgetTokens: number): Promise<RepoMap> {
  const { sites, symbols, files, unweighedFiles } = await centralSymbols(snapshot, task);
  return largestThatFits(sites.length, budgetTokens, (count) => ({
    files: [...Map.groupBy(sites.slice(0, count), ({ path }) => path)].map(([path, inFile]) => ({
      path,
      symbols: inFile.map(({ symbol }) => mapped(symbol)).sort((a, b) => a.line - b.line),
    })),
    total_files: files,
    omitted_symbols: symbols - count,
    unexamined_files: unweighedFiles,
  }));
}

function largestThatFits(lines: number, budgetTokens: number, mapOf: (count: number) => RepoMap): RepoMap {
  const isSmallEnough = (count: number) => fits(renderMap(mapOf(count)), budgetTokens);
  // The whole map needs no note, so it may fit where one line fewer does not.
  if (lines <= MAX_LINES && isSmallEnough(lines)) return mapOf(lines);
  return mapOf(mostThatFit(Math.min(lines, MAX_LINES), isSmallEnough));
}

function mapped({ kind, name, line, signature }: CodeSymbol, change?: ChangeKind): MappedSymbol {
  return { kind, name, line, signature, ...(change && { change }) };
}
