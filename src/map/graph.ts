import type { Snapshot } from "../index/snapshot";
import { isDefinition, isType } from "../semantics/site";
import { type CodeSymbol, ownerName, shortName } from "../syntax/symbol";
import type { GraphFile } from "./graph-files";

/** A symbol, and the other files that refer to it. Files go by their numbers. */
export interface GraphNode {
  file: number;
  symbol: CodeSymbol;
  /** What one reference to it is worth. */
  weight: number;
  referrers: number[];
}

interface Candidate {
  target: GraphNode;
  home: GraphFile;
  owner: string | undefined;
}

/** A file that refers, with its names as sets. */
interface Referrer {
  file: GraphFile;
  names: ReadonlySet<string>;
  imports: ReadonlySet<string>;
}

/** A name with more definitions than this says nothing about any of them. */
const MAX_NAMESAKES = 100;
const MAX_TIES = 3;

/**
 * Who refers to what. A parse of every file would cost more than a cold index, so each name in a file's code goes to
 * the definitions that its qualifier, its imports and its folder speak for best, and to none if nothing does.
 */
export function referenceGraph(snapshot: Snapshot, files: readonly GraphFile[]): GraphNode[] {
  const hasOwnCode = files.some(({ isAside }) => !isAside);
  const candidates = files.flatMap((home, file) =>
    (home.isAside && hasOwnCode ? [] : offered(snapshot.outline(home.text))).map((symbol): Candidate => {
      return { target: { file, symbol, weight: 0, referrers: [] }, home, owner: ownerName(symbol) };
    }),
  );
  const byName = Map.groupBy(candidates, ({ target }) => shortName(target.symbol));
  const byOwner = Map.groupBy(candidates, ({ home, owner }) => `${home.folder} ${owner}`);
  for (const { target, home } of candidates) {
    target.weight = weightOf(target.symbol, byOwner.get(`${home.folder} ${shortName(target.symbol)}`)?.length ?? 0);
  }
  for (const [number, file] of files.entries()) {
    const names = new Set(file.names.map((name) => name.slice(name.indexOf(".") + 1)));
    const referrer = { file, names, imports: new Set(file.importWords) };
    for (const mention of file.names) {
      const dot = mention.indexOf(".");
      const namesakes = byName.get(mention.slice(dot + 1));
      if (!namesakes || namesakes.length > MAX_NAMESAKES) continue;
      const qualifier = dot === -1 ? undefined : mention.slice(0, dot);
      const scores = namesakes.map((candidate) => evidence(referrer, qualifier, candidate));
      const best = Math.max(1, ...scores);
      const meant = namesakes.filter((_, at) => scores[at] === best);
      for (const { target } of meant.length > MAX_TIES ? [] : meant) {
        if (target.file !== number && target.referrers.at(-1) !== number) target.referrers.push(number);
      }
    }
  }
  return candidates.map(({ target }) => target);
}

/** How strongly a name in a file, after its qualifier if it has one, points to a definition. 0 is not at all. */
function evidence(
  { file, names, imports }: Referrer,
  qualifier: string | undefined,
  { target, home, owner }: Candidate,
): number {
  const { family = file.language.id, reach, implicitSelf, ownImport } = file.language.scoping;
  if (family !== (home.language.scoping.family ?? home.language.id)) return 0;
  if (home === file) return qualifier === undefined || owner !== undefined ? 9 : 0;
  const [module = "", folder = ""] = home.home;
  const imported = (imports.has(module) ? 2 : 0) + (imports.has(folder) ? 1 : 0);
  const isNear = home.folder === file.folder;
  if (owner !== undefined) {
    if (qualifier === undefined) return 0;
    return qualifier === owner ? 2 + imported : names.has(owner) && (imported > 0 || isNear) ? 1 : 0;
  }
  if (qualifier !== undefined) {
    const distance = home.home.indexOf(qualifier);
    const isPackage = distance === 0 || (distance > 0 && reach !== "folder");
    return isPackage && imports.has(qualifier) ? 4 + imported - Math.min(distance, 3) : 0;
  }
  if (reach === "folder") return isNear ? 4 : implicitSelf && imported > 1 ? imported : 0;
  const { name } = target.symbol;
  if (ownImport && !imports.has(name)) return 0;
  // A plain word in lower case is most often a local variable.
  if (/^[a-z]+$/.test(name)) return imports.has(name) && (imports.has(module) || folder !== name) ? imported : 0;
  if (imports.has(name) && imported === 0 && !isNear) return 0;
  return reach === "project" ? 1 + imported + +isNear : imported + +(imported > 0 && isNear);
}

/** What other files could use: top-level definitions and their members, each name once. */
function offered(symbols: readonly CodeSymbol[]): CodeSymbol[] {
  const isOffered = (symbol: CodeSymbol) => {
    const parent = symbols[symbol.parent];
    return (
      isDefinition(symbol) && symbol.name !== "default" && (!parent || isType(parent) || parent.kind === "constant")
    );
  };
  return [...Map.groupBy(symbols.filter(isOffered), ({ name }) => name).values()].flatMap((all) => all.slice(0, 1));
}

/** Most for a type with many members, and little for what is private. */
function weightOf(symbol: CodeSymbol, members: number): number {
  if (/^[_#]|^constructor$/.test(shortName(symbol))) return 0.05;
  if (isType(symbol)) return (symbol.kind === "type" ? 0.3 : 0.6) + Math.log2(1 + members) / 3;
  return symbol.kind === "function" ? 0.5 : symbol.kind === "method" ? 0.25 : 0.4;
}
