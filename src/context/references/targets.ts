import type { Snapshot } from "../../index/snapshot";
import { symbolsNamed, withDots } from "../read/names";
import { isDefinition, type Site } from "./site";

export interface Targets {
  /** Without its qualifiers. */
  name: string;
  sites: Site[];
  /** Other definitions of that name, which the qualifiers ruled out. */
  others: Site[];
}

/** The definitions that `total`, `Cart.total`, `shop.cart.Cart.total` or `shop/cart.py:total` means. */
export function findTargets(snapshot: Snapshot, given: string): Targets {
  const [, file, written = given] = /^(.*(?:\/[^:]*|\.\w+)):{1,2}([^:].*)$/.exec(given) ?? [];
  const isInFile = file !== undefined && [...snapshot.files.keys()].some((path) => endsWithPath(path, file));
  const parts = withDots((isInFile ? written : given).trim()).split(".");
  const name = parts.at(-1) ?? "";
  const all = snapshot.definitions(name).filter(({ symbol }) => isDefinition(symbol));
  const sites = isInFile ? inFile(all, file, written) : qualified(all, parts);
  return { name, sites, others: all.filter((site) => !sites.includes(site)) };
}

function endsWithPath(path: string, ending: string): boolean {
  return `/${path}`.endsWith(`/${ending.replaceAll("\\", "/").replace(/^\.\//, "")}`);
}

function inFile(all: readonly Site[], file: string, name: string): Site[] {
  const exact = all.filter(({ path }) => path === file);
  const sites = exact.length > 0 ? exact : all.filter(({ path }) => endsWithPath(path, file));
  const symbols = symbolsNamed(
    sites.map(({ symbol }) => symbol),
    name,
  );
  return sites.filter(({ symbol }) => symbols.includes(symbol));
}

/** A qualifier is an enclosing symbol or, before those, any part of the path. */
function qualified(all: readonly Site[], parts: readonly string[]): Site[] {
  const dotted = parts.join(".");
  const byOwner = all.filter(({ symbol }) => `.${symbol.name}`.endsWith(`.${dotted}`));
  if (byOwner.length > 0) return byOwner;
  return all.filter(({ path, symbol }) => {
    const pathParts = path.toLowerCase().split(/[/.]/);
    const module = parts.slice(0, -symbol.name.split(".").length).at(-1) ?? "";
    return dotted.endsWith(`.${symbol.name}`) && pathParts.includes(module.toLowerCase());
  });
}
