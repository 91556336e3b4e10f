import type { Snapshot } from "../index/snapshot";
import type { CodeSymbol } from "../syntax/symbol";
import { scoreKeywords } from "./keywords";
import { parseQuery } from "./query";

export interface Hit {
  path: string;
  symbol: CodeSymbol;
  score: number;
  /** What each signal added to the score. */
  signals: Record<string, number>;
}

export interface SearchOptions {
  limit: number;
  /** A file or a folder, relative to the root. */
  within?: string;
}

/** The symbols that best fit a task, best first. */
export function search(snapshot: Snapshot, task: string, { limit, within }: SearchOptions): Hit[] {
  const best = [...scoreKeywords(snapshot, parseQuery(task))].sort((a, b) => b[1] - a[1]).slice(0, 200);
  return best
    .flatMap(([document, words]) => {
      const text = snapshot.texts[snapshot.textOf[document] ?? -1];
      const symbol = text && snapshot.outline(text)[document - text.first];
      const score = text?.content.origin === "written" ? words : words / 4;
      return symbol ? text.paths.map((path) => ({ path, symbol, score, signals: { words: score } })) : [];
    })
    .filter(({ path }) => !within || path === within || path.startsWith(`${within}/`))
    .sort((a, b) => b.score - a.score || (a.path === b.path ? a.symbol.line - b.symbol.line : a.path < b.path ? -1 : 1))
    .slice(0, limit);
}
