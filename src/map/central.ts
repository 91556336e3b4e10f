import { remembered } from "../base/remembered";
import type { Snapshot } from "../index/snapshot";
import { folderOf } from "../languages/modules";
import { referencesFrom } from "../references/callees";
import { openResolver } from "../references/subject";
import { search } from "../search/search";
import { isDefinition, isType, keyOf, type Site } from "../semantics/site";
import { type CodeSymbol, isData } from "../syntax/symbol";
import { centrality } from "./centrality";
import { documentedIn } from "./documented";
import { referenceGraph } from "./graph";
import { graphFiles } from "./graph-files";

interface Scored extends Site {
  score: number;
}

interface Central {
  /** The most important first, and no more than any reply holds. */
  sites: Scored[];
  symbols: number;
  files: number;
  unweighedFiles: number;
}

const MAX_SITES = 3_000;
const ASIDE_INTEREST = 0.3;

/** What the documentation names counts as much as this share of the most central symbol. */
const DOCUMENTED_SHARE = 0.15;

/** Each further symbol from one file counts for this much less, so that a map shows many files. */
const DECAY = 0.8;

const TASK_HITS = 40;
/** With a task, what is central to the whole project counts for this much. */
const GENERAL_SHARE = 0.25;
/** The best hits are read for what they lean on, up to this much of their text, and of parsing for it. */
const MAX_FOLLOWED_LINES = 250;
const MAX_PARSED_CHARACTERS = 30_000;

const rankings = new WeakMap<Snapshot, Promise<Central>>();

/** A project's symbols by how much of it leans on them. With a task, first what matches it and what that leans on. */
export async function centralSymbols(snapshot: Snapshot, task: string | undefined): Promise<Central> {
  const general = await remembered(rankings, snapshot, () => rank(snapshot));
  if (task === undefined) return general;
  const hits = (await search(snapshot, task, { limit: TASK_HITS })).filter(({ symbol }) => isDefinition(symbol));
  const scored = new Map(general.sites.map((site) => [keyOf(site), { ...site, score: GENERAL_SHARE * site.score }]));
  const add = ({ path, symbol }: Site, score: number) =>
    scored.set(keyOf({ path, symbol }), {
      path,
      symbol,
      score: score + (scored.get(keyOf({ path, symbol }))?.score ?? 0),
    });
  const resolver = await openResolver(snapshot);
  let linesLeft = MAX_FOLLOWED_LINES;
  for (const [rank, hit] of hits.entries()) {
    add(hit, 6 / (rank + 3));
    const lines = 10 + hit.symbol.endLine - hit.symbol.startLine;
    if (lines > linesLeft || resolver.catalog.parsedCharacters > MAX_PARSED_CHARACTERS) continue;
    linesLeft -= lines;
    for (const site of referencesFrom(resolver, hit.path, hit.symbol, MAX_PARSED_CHARACTERS))
      add(site, (site.path === hit.path ? 1 : 2) / (rank + 3));
  }
  const sites = spread([...scored.values()]);
  return { ...general, sites, symbols: general.symbols + sites.length - general.sites.length };
}

async function rank(snapshot: Snapshot): Promise<Central> {
  const resolver = await openResolver(snapshot);
  const { files, total } = graphFiles(snapshot, resolver.catalog.modulesOf);
  const nodes = referenceGraph(resolver, files);
  const flows = centrality(
    nodes,
    files.map(({ isAside }) => (isAside ? ASIDE_INTEREST : 1)),
  );
  const top = flows.reduce((most, flow) => Math.max(most, flow), 0) || 1;
  const documented = documentedIn(snapshot, nodes);
  const sites = spread(
    nodes.map((node, number) => {
      const { path, symbol } = node;
      return {
        path,
        symbol,
        score:
          (flows[number] ?? 0) / top +
          DOCUMENTED_SHARE * (documented.get(node) ?? 0) +
          standing(symbol) * Number.EPSILON,
      };
    }),
  );
  return {
    sites: sites.slice(0, MAX_SITES),
    symbols: sites.length,
    files: total,
    unweighedFiles: total - files.length,
  };
}

/** Orders the symbols that nothing refers to: types, functions, members and then data, the longest of each first. */
function standing(symbol: CodeSymbol): number {
  const byKind = isType(symbol) ? 64 : isData(symbol.kind) ? 1 : symbol.parent === -1 ? 16 : 4;
  return byKind * Math.log2(2 + symbol.endLine - symbol.startLine);
}

function spread(scored: Scored[]): Scored[] {
  const byScore = (a: Scored, b: Scored) =>
    b.score - a.score || (a.path === b.path ? a.symbol.line - b.symbol.line : a.path < b.path ? -1 : 1);
  // One definition for each platform, or a declaration beside its definition, is shown once.
  const twins = Map.groupBy(
    scored.sort(byScore),
    ({ path, symbol }) => `${folderOf(path)} ${symbol.name} ${symbol.signature}`,
  );
  const distinct = [...twins.values()].flatMap((all) => all.slice(0, 1));
  return [...Map.groupBy(distinct, ({ path }) => path).values()]
    .flatMap((inFile) => inFile.map((site, rank) => ({ ...site, score: site.score * DECAY ** rank })))
    .sort(byScore);
}
