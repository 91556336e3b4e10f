import type { Snapshot } from "../../index/snapshot";
import { type CodeSymbol, shortName } from "../../syntax/symbol";
import type { PathMention } from "../mentions";
import { PathTable } from "../path-table";
import type { Query } from "../query";

const MAX_MENTIONS = 60;

/** A frame is one of several on the way to a fault, so it says less of its whole file than naming the file does. */
const FRAME_FILE = 0.35;

/** The mentions that point at each file, their weights shared out among the files that they fit equally well. */
export function locateMentions(snapshot: Snapshot, query: Query): Map<string, PathMention[]> {
  const located = new Map<string, PathMention[]>();
  for (const mention of query.paths.toSorted((a, b) => b.weight - a.weight).slice(0, MAX_MENTIONS)) {
    const written = mention.path
      .toLowerCase()
      .split("/")
      .filter((part) => part !== "" && part !== ".");
    const fits = PathTable.of(snapshot)
      .holding(`/${written.at(-1)}\n`)
      .map((path) => ({ path, shared: sharedEnd(path.toLowerCase().split("/"), written) }));
    const most = fits.reduce((most, { shared }) => Math.max(most, shared), 1);
    const best = fits.filter(({ shared }) => shared === most);
    for (const { path } of best)
      located.set(path, [...(located.get(path) ?? []), { ...mention, weight: mention.weight / best.length }]);
  }
  return located;
}

/** How many names two paths end with in common. The file's name alone counts only when one of them has no folder. */
function sharedEnd(a: readonly string[], b: readonly string[]): number {
  let shared = 0;
  while (shared < a.length && a.at(-1 - shared) === b.at(-1 - shared)) shared++;
  return shared >= Math.min(2, a.length, b.length) ? shared : 0;
}

/** Returns a function that scores the symbols of a file from 0 to 1, given the mentions that point at the file. */
export function locationScorer(
  mentions: readonly PathMention[],
  symbols: readonly CodeSymbol[],
): (symbol: CodeSymbol) => number {
  const targets = mentions.map((mention) => ({ ...mention, target: targetOf(mention, symbols) }));
  return (symbol) =>
    Math.max(
      0,
      ...targets.map(({ line, weight, target }) => weight * (line === undefined || symbol === target ? 1 : FRAME_FILE)),
    );
}

/** The innermost symbol at a mention's line. A frame's function is surer than its line, which may be another version's. */
function targetOf({ line = 0, symbol: name }: PathMention, symbols: readonly CodeSymbol[]): CodeSymbol | undefined {
  const named = symbols.filter((symbol) => shortName(symbol) === name);
  const distance = ({ startLine, endLine }: CodeSymbol) => Math.max(0, startLine - line, line - endLine);
  return named.sort((a, b) => distance(a) - distance(b))[0] ?? symbols.findLast((symbol) => distance(symbol) === 0);
}
