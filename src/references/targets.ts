import { basename } from "node:path";
import type { Snapshot } from "../index/snapshot";
import { likelyLanguage } from "../languages/classify";
import { enclosing, isDefinition, type Site } from "../semantics/site";
import { symbolsNamed, withDots } from "../semantics/symbol-names";

export interface Targets {
  /** Without its qualifiers. */
  name: string;
  sites: Site[];
  /** Other definitions of that name, which the qualifiers ruled out. */
  others: Site[];
}

/** Parts `shop/cart.py:total` into its file and the rest. Undefined when it does not start with a file. */
export function splitAtFile(given: string): { file: string; rest: string } | undefined {
  const [, file, rest] = /^(.*(?:\/[^:]*|\.\w+)):{1,2}([^:].*)$/.exec(given.trim()) ?? [];
  return file && rest && (file.includes("/") || likelyLanguage(file)) ? { file, rest } : undefined;
}

/** The definitions that `total`, `Cart.total`, `shop.cart.Cart.total`, `shop/cart.py:total` or `cart.py:8` means. */
export function findTargets(snapshot: Snapshot, given: string): Targets {
  const { file, rest = given.trim() } = splitAtFile(given) ?? {};
  const paths = file === undefined ? undefined : filesNamed(snapshot, file);
  const written = paths && /^\d+$/.test(rest) ? nameAt(snapshot, paths, Number(rest)) : rest;
  const parts = withDots(written).split(".");
  const name = parts.at(-1) ?? "";
  const all = snapshot.definitions(name).filter(({ symbol }) => isDefinition(symbol));
  const sites = paths ? inFiles(all, paths, written) : qualified(all, parts, basename(snapshot.root));
  const found = new Set(sites);
  return { name, sites, others: all.filter((site) => !found.has(site)) };
}

export function filesNamed({ files }: Snapshot, written: string): string[] {
  const file = written.replaceAll("\\", "/").replace(/^\.\//, "");
  return files.has(file) ? [file] : [...files.keys()].filter((path) => path.endsWith(`/${file}`));
}

/** The name of the innermost definition that covers a line of the one file, or nothing. */
function nameAt(snapshot: Snapshot, [path = "", ...others]: readonly string[], line: number): string {
  const text = others.length === 0 ? snapshot.files.get(path) : undefined;
  return (text && enclosing(snapshot.outline(text), line, isDefinition)?.name) ?? "";
}

function inFiles(all: readonly Site[], paths: readonly string[], name: string): Site[] {
  const sites = all.filter(({ path }) => paths.includes(path));
  const symbols = sites.map(({ symbol }) => symbol);
  const named = new Set(symbolsNamed(symbols, name));
  return sites.filter(({ symbol }) => named.has(symbol));
}

/** A qualifier is an enclosing symbol or, before those, any part of the path or the name of the root. */
function qualified(all: readonly Site[], parts: readonly string[], rootName: string): Site[] {
  const dotted = parts.join(".");
  const byOwner = all.filter(({ symbol }) => `.${symbol.name}`.endsWith(`.${dotted}`));
  if (byOwner.length > 0) return byOwner;
  return all.filter(({ path, symbol }) => {
    const pathParts = `${rootName}/${path}`.toLowerCase().split(/[/.]/);
    const module = parts.slice(0, -symbol.name.split(".").length).at(-1) ?? "";
    return dotted.endsWith(`.${symbol.name}`) && pathParts.includes(module.toLowerCase());
  });
}
