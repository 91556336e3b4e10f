import type { Snapshot } from "../../index/snapshot";
import { type CodeSymbol, shortName } from "../../syntax/symbol";
import type { PathMention } from "../mentions";
import { PathTable } from "../path-table";
import type { Query } from "../query";

const MAX_MENTIONS = 60;

/** A frame is one of several on the way to a fault; a file that is named outright is the subject. */
const FRAME = 0.5;
/** The part of a frame's weight that goes to its whole file. */
const FRAME_FILE = 0.6;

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

/** From 0 to 1. Without a symbol, the most that any symbol of the file can get. */
export function scoreLocation(mentions: readonly PathMention[], symbol?: CodeSymbol): number {
  return Math.max(
    0,
    ...mentions.map((mention) => {
      if (mention.line === undefined) return mention.weight;
      return mention.weight * FRAME * (symbol === undefined || isFrameOf(mention, symbol) ? 1 : FRAME_FILE);
    }),
  );
}

/** A frame's function is surer than its line, which may be from another version. */
function isFrameOf({ line = 0, symbol: name }: PathMention, symbol: CodeSymbol): boolean {
  return name === undefined ? symbol.startLine <= line && line <= symbol.endLine : shortName(symbol) === name;
}
