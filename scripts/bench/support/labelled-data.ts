import { readFileSync } from "node:fs";
import { join } from "node:path";
import { splitLines } from "../../../src/text/lines";
import { fetchPackage, type Registry } from "./packages";

// A data folder holds corpora.json, which pins packages by name, and rows of JSON that refer to those names.

export interface Corpus {
  registry: Registry;
  package: string;
  version: string;
  root: string;
}

/** A bug report, with the file, symbols and lines that its fix changed. */
export interface Issue {
  corpus: string;
  title: string;
  text: string;
  file: string;
  symbols: { name: string; start: number; end: number }[];
  lines: number[];
}

export function readCorpora(dataFolder: string): Record<string, Corpus> {
  return JSON.parse(readFileSync(join(dataFolder, "corpora.json"), "utf8"));
}

export function readRows<Row>(dataFolder: string, file: string): Row[] {
  return splitLines(readFileSync(join(dataFolder, file), "utf8")).map((line) => JSON.parse(line));
}

export function corpusFolder({ registry, package: name, version, root }: Corpus): string {
  return join(fetchPackage(registry, name, version), root);
}

/** At most `count` items, evenly spaced. */
export function spread<Item>(items: readonly Item[], count: number): Item[] {
  const picks = new Set(Array.from({ length: count }, (_, step) => Math.floor(((step + 0.5) * items.length) / count)));
  return items.filter((_, index) => picks.has(index));
}
