import { posix } from "node:path";
import type { Snapshot, Text } from "../../index/snapshot";
import { likelyLanguage } from "../../syntax/code";
import { type CodeSymbol, shortName } from "../../syntax/symbol";
import { identifierTerm, wordsOf } from "../../terms/term";
import { isTestPath } from "../../text/test-path";
import { modulePath } from "../references/modules";
import { familyOf, folderOf, isDefinition, isType, ownerName } from "../references/site";

export interface GraphFile {
  path: string;
  text: Text;
  folder: string;
  family: string | undefined;
}

/** A symbol, and the other files that refer to it. */
export interface Target {
  file: number;
  symbol: CodeSymbol;
  /** What one reference to it is worth: less for a name that could easily mean something else. */
  weight: number;
  referrers: number[];
}

export interface Graph {
  /** The source files, sorted by path. */
  files: GraphFile[];
  targets: Target[];
  /** Files whose symbols were left out of a very large project's graph. They still count as referrers. */
  unweighedFiles: number;
}

const MAX_TARGETS = 30_000;
const MAX_TARGETS_A_FILE = 300;

/** Reading who holds a commoner word would take long and tell nothing. */
const MAX_TERM_DOCUMENTS = 30_000;

const graphs = new WeakMap<Snapshot, Graph>();

/**
 * Who refers to what, from the index's terms alone: parsing every file again would cost more than a cold index. A file
 * refers to a symbol when it holds the name and, unless that is long and unique, also names the symbol's home.
 */
export function referenceGraph(snapshot: Snapshot): Graph {
  const graph = graphs.get(snapshot) ?? build(snapshot);
  graphs.set(snapshot, graph);
  return graph;
}

function build(snapshot: Snapshot): Graph {
  const files = snapshot.texts
    .map((text) => ({ text, path: text.paths[0] ?? "" }))
    .map(({ text, path }) => ({ path, text, folder: folderOf(path), family: familyOf(path) }))
    .filter(({ family, text }) => family !== undefined && text.content.origin !== "minified")
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  const holders = holderFinder(snapshot, files);
  const homes = files.map(homeWords);
  const fame = homes.map((words) => Math.min(...words.map((word) => holders(word).size)));
  const isShown = (file: GraphFile) => file.text.content.origin === "written" && !isTestPath(file.path);
  const shown = files.some(isShown) ? [...files.entries()].filter(([, file]) => isShown(file)) : [...files.entries()];
  // Where not all fit, shallow and widely named files are the likeliest to matter.
  const promise = ([number, { path }]: [number, GraphFile]) =>
    Math.log2(1 + (fame[number] ?? 0)) - 2 * path.split("/").length;
  const targets: Target[] = [];
  let unweighedFiles = 0;
  for (const [file, { text }] of shown.sort((a, b) => promise(b) - promise(a))) {
    if (targets.length >= MAX_TARGETS) unweighedFiles++;
    else for (const symbol of offered(snapshot.outline(text))) targets.push({ file, symbol, weight: 0, referrers: [] });
  }
  for (const [name, namesakes] of Map.groupBy(targets, ({ symbol }) => shortName(symbol))) {
    const isCompound = wordsOf(name).length > 1;
    const mentions = holders(name);
    const rarity = Math.log(1 + files.length / (1 + mentions.size)) / Math.log(1 + files.length);
    for (const target of namesakes) {
      const home = files[target.file];
      const owner = ownerName(target.symbol);
      const signs = (owner ? [owner] : (homes[target.file] ?? []).filter((word) => word !== name)).map(holders);
      const needsSign = !isCompound || namesakes.length > 1;
      target.weight = ((isCompound ? 1 : rarity) * kindWeight(target.symbol, name)) / Math.sqrt(namesakes.length);
      for (const number of mentions) {
        const file = files[number];
        if (number === target.file || file?.family !== home?.family) continue;
        const isNear = !owner && file?.folder === home?.folder;
        if (!needsSign || isNear || signs.some((sign) => sign.has(number))) target.referrers.push(number);
      }
    }
  }
  return { files, targets, unweighedFiles };
}

/** What other files could use: top-level definitions and their members, each name once. */
function offered(symbols: readonly CodeSymbol[]): CodeSymbol[] {
  const isOffered = (symbol: CodeSymbol) => {
    const parent = symbols[symbol.parent];
    return isDefinition(symbol) && (!parent || isType(parent) || parent.kind === "constant");
  };
  const byName = new Map(
    symbols
      .filter(isOffered)
      .reverse()
      .map((symbol) => [symbol.name, symbol]),
  );
  return [...byName.values()].reverse().slice(0, MAX_TARGETS_A_FILE);
}

function kindWeight(symbol: CodeSymbol, name: string): number {
  if (/^[_#]/.test(name) || name.length < 3) return 0.02;
  if (isType(symbol)) return 1;
  return symbol.kind === "function" ? 0.6 : symbol.kind === "method" ? 0.25 : 0.15;
}

/** The words by which an import would name a file: its module's, and that of the folder around it. */
function homeWords({ path }: GraphFile): string[] {
  const language = likelyLanguage(path);
  const module = language ? modulePath(path, language) : path;
  const parts = [
    posix.basename(module),
    ...(language?.scoping.reach === "folder" ? [] : [posix.basename(folderOf(module))]),
  ];
  return parts.filter((part) => part !== "");
}

/** The numbers of the files that hold a word. */
function holderFinder(snapshot: Snapshot, files: readonly GraphFile[]): (word: string) => Set<number> {
  const numbers = new Map(files.map(({ text }, number) => [text, number]));
  const known = new Map<number | undefined, Set<number>>();
  return (word) => {
    const term = identifierTerm(word);
    let found = known.get(term);
    if (!found) {
      const texts =
        term === undefined || snapshot.frequency(term) > MAX_TERM_DOCUMENTS ? [] : snapshot.textsHolding(term);
      // Sorted, so that sums over them do not depend on the index's history.
      found = new Set(Int32Array.from(texts.flatMap((text) => numbers.get(text) ?? [])).sort());
      known.set(term, found);
    }
    return found;
  };
}
