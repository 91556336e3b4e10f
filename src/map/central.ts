import type { Snapshot } from "../index/snapshot";
import { search } from "../search/search";
import { folderOf, isDefinition, isType, keyOf, type Site } from "../semantics/site";
import { type CodeSymbol, isData } from "../syntax/symbol";
import { centrality } from "./centrality";
import { referenceGraph } from "./graph";
import { graphFiles } from "./graph-files";

interface Central {
  /** The most important first. */
  sites: Site[];
  files: number;
  unweighedFiles: number;
}

const TASK_HITS = 40;

/** With a task, how much of the interest goes to the files that match it. */
const TASK_SHARE = 0.9;
const ASIDE_INTEREST = 0.3;

/** Each further symbol from one file counts for this much less, so that a map shows many files. */
const DECAY = 0.8;

/** A project's symbols by how much of it leans on them, or how much the code that matches a task does. */
export async function centralSymbols(snapshot: Snapshot, task: string | undefined): Promise<Central> {
  const hits =
    task === undefined
      ? []
      : (await search(snapshot, task, { limit: TASK_HITS })).filter(({ symbol }) => isDefinition(symbol));
  const matches = new Map<string, number>();
  for (const [rank, { path }] of hits.entries()) matches.set(path, (matches.get(path) ?? 0) + 1 / (rank + 2));
  const { files, total } = graphFiles(snapshot, new Set(matches.keys()));
  const targets = referenceGraph(snapshot, files);
  const matched = [...matches.values()].reduce((sum, share) => sum + share, 0);
  const interest = files.map(({ path, isAside }) => {
    const general = (isAside ? ASIDE_INTEREST : 1) / files.length;
    return (1 - TASK_SHARE) * general + (TASK_SHARE * (matches.get(path) ?? 0)) / (matched || 1);
  });
  const flows = centrality(targets, interest);
  const top = flows.reduce((most, flow) => Math.max(most, flow), 0) || 1;

  const scored = new Map<string, { site: Site; score: number }>();
  for (const [number, { file, symbol }] of targets.entries()) {
    const site = { path: files[file]?.path ?? "", symbol };
    scored.set(keyOf(site), { site, score: (flows[number] ?? 0) / top + standing(symbol) * Number.EPSILON });
  }
  for (const [rank, { path, symbol }] of hits.entries()) {
    const site = { path, symbol };
    scored.set(keyOf(site), { site, score: (scored.get(keyOf(site))?.score ?? 0) + 6 / (rank + 3) });
  }
  return { sites: spread([...scored.values()]), files: total, unweighedFiles: total - files.length };
}

/** Orders the symbols that nothing refers to: types, functions, members and then data, the longest of each first. */
function standing(symbol: CodeSymbol): number {
  const byKind = isType(symbol) ? 64 : isData(symbol.kind) ? 1 : symbol.parent === -1 ? 16 : 4;
  return byKind * Math.log2(2 + symbol.endLine - symbol.startLine);
}

function spread(scored: { site: Site; score: number }[]): Site[] {
  const byScore = (a: (typeof scored)[number], b: (typeof scored)[number]) =>
    b.score - a.score ||
    (a.site.path === b.site.path ? a.site.symbol.line - b.site.symbol.line : a.site.path < b.site.path ? -1 : 1);
  // One definition for each platform, or a declaration beside its definition, is shown once.
  const twins = Map.groupBy(
    scored.sort(byScore),
    ({ site }) => `${folderOf(site.path)} ${site.symbol.name} ${site.symbol.signature}`,
  );
  const distinct = [...twins.values()].flatMap((all) => all.slice(0, 1));
  return [...Map.groupBy(distinct, ({ site }) => site.path).values()]
    .flatMap((inFile) => inFile.map(({ site, score }, rank) => ({ site, score: score * DECAY ** rank })))
    .sort(byScore)
    .map(({ site }) => site);
}
