import type { LineRange } from "../text/lines";

export const SYMBOL_KINDS = [
  "function",
  "method",
  "class",
  "interface",
  "struct",
  "enum",
  "trait",
  "impl",
  "type",
  "module",
  "macro",
  "constant",
  "variable",
  "section",
  "block",
] as const;

export type SymbolKind = (typeof SYMBOL_KINDS)[number];

/** A definition, a Markdown section, or a block of the text outside those. The range includes decorators and docs. */
export interface CodeSymbol extends LineRange {
  kind: SymbolKind;
  /** Qualified with dots by what encloses it, as in `Cart.total`. Empty for a block. */
  name: string;
  /** The line that holds the name. */
  line: number;
  /** One line of bounded length. For a block, its first line that has a word. */
  signature: string;
  /** The index in the outline of the enclosing symbol, or -1. */
  parent: number;
}

export interface Outline {
  /** Ordered by start, each before its members. Every line that is not blank lies in a symbol or a block. */
  symbols: CodeSymbol[];
  /** Why a file of a known language has only blocks. */
  failure?: string;
}

const CONTAINERS: ReadonlySet<SymbolKind> = new Set([
  "class",
  "interface",
  "struct",
  "enum",
  "trait",
  "impl",
  "module",
]);

/** Whether it is of a kind that has members. */
export function isContainer({ kind }: CodeSymbol): boolean {
  return CONTAINERS.has(kind);
}

export function isData(kind: string): boolean {
  return kind === "constant" || kind === "variable";
}

/** `Cart` for `Shop.Cart.total`. */
export function ownerName({ kind, name }: CodeSymbol): string | undefined {
  return kind === "section" ? undefined : name.split(".").at(-2);
}

/** `total` for `Cart.total`. */
export function shortName(symbol: Pick<CodeSymbol, "kind" | "name">): string {
  return symbol.kind === "section" ? symbol.name : symbol.name.slice(symbol.name.lastIndexOf(".") + 1);
}

/** `method Cart.total`, or `block`. */
export function symbolLabel({ kind, name }: Pick<CodeSymbol, "kind" | "name">): string {
  return name === "" ? kind : `${kind} ${name}`;
}
