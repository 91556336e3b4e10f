import { garbageCollector } from "../base/garbage";
import { folderOf } from "../languages/modules";
import { referencesFrom } from "../references/callees";
import { referenceEstimator } from "../semantics/estimate";
import type { Resolver } from "../semantics/resolver";
import { isDefinition, isType, type Site } from "../semantics/site";
import { type CodeSymbol, ownerName, shortName } from "../syntax/symbol";
import type { GraphFile } from "./graph-files";

/** A symbol, and the other files that refer to it. Files go by their numbers. */
export interface GraphNode extends Site {
  file: number;
  /** What one reference to it is worth. */
  weight: number;
  referrers: number[];
}

/** About half a megabyte of source, which takes about a second to resolve. */
const MAX_RESOLVED_WORDS = 60_000;

const COLLECT_AFTER_WORDS = 300_000;

/** Who refers to what: by the resolver in a small project, and by an estimate of it in a large one. */
export function referenceGraph(resolver: Resolver, files: readonly GraphFile[]): GraphNode[] {
  const { snapshot, modulesOf } = resolver.catalog;
  const nodes = files.flatMap(({ path, text, isAside }, file) =>
    (isAside ? [] : offered(snapshot.outline(text))).map(
      (symbol): GraphNode => ({ path, file, symbol, weight: 0, referrers: [] }),
    ),
  );
  const byOwner = Map.groupBy(nodes, ({ path, symbol }) => `${folderOf(path)} ${ownerName(symbol)}`);
  for (const node of nodes) {
    node.weight = weightOf(node.symbol, byOwner.get(`${folderOf(node.path)} ${shortName(node.symbol)}`)?.length ?? 0);
  }
  const isSmall = files.reduce((sum, { text }) => sum + text.content.wordTotal, 0) <= MAX_RESOLVED_WORDS;
  const referredTo = isSmall ? resolving(resolver, nodes) : referenceEstimator(snapshot, modulesOf, nodes);
  const doneWith = garbageCollector(COLLECT_AFTER_WORDS);
  for (const [number, { path, language, text }] of files.entries()) {
    doneWith(text.content.wordTotal);
    for (const { file, referrers } of referredTo(path, language)) {
      if (file !== number && referrers.at(-1) !== number) referrers.push(number);
    }
  }
  return nodes;
}

function resolving(resolver: Resolver, nodes: readonly GraphNode[]): (path: string) => GraphNode[] {
  const byName = new Map(nodes.map((node) => [`${node.path} ${node.symbol.name}`, node]));
  return (path) =>
    referencesFrom(resolver, path).flatMap((site) => byName.get(`${site.path} ${site.symbol.name}`) ?? []);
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
