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
  "table",
  "view",
  "index",
  "resource",
  "key",
  "rule",
  "target",
  "stage",
  "section",
  "block",
] as const;

export type SymbolKind = (typeof SYMBOL_KINDS)[number];

/** A definition, a section, a key, or a block of the text outside those. The range includes decorators and docs. */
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
  /** Ordered by start, each before its members. Every line that is not blank lies in a symbol or a block, except outside a notebook's cells. */
  symbols: CodeSymbol[];
  /** Keys that can be asked for by name, though they are too small, too deep or too many to be among the symbols. */
  unlisted?: () => CodeSymbol[];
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

const ROUTINES: ReadonlySet<SymbolKind> = new Set(["function", "method", "macro"]);

export function isRoutine({ kind }: CodeSymbol): boolean {
  return ROUTINES.has(kind);
}

export function isData(kind: string): boolean {
  return kind === "constant" || kind === "variable";
}

/** Whether its name is one that only its own file knows, so that it is no definition of that word for the project. */
export function isLabel(kind: SymbolKind): boolean {
  return kind === "key" || kind === "rule" || kind === "target" || kind === "stage";
}

/** Whether its name is free text, in which a dot parts nothing: a title, `.toolbar`, `main.o`. */
function isTitled(kind: SymbolKind): boolean {
  return kind === "section" || (isLabel(kind) && kind !== "key");
}

/** `Cart` for `Shop.Cart.total`. */
export function ownerName({ kind, name }: CodeSymbol): string | undefined {
  return isTitled(kind) ? undefined : name.split(".").at(-2);
}

/** `total` for `Cart.total`. */
export function shortName(symbol: Pick<CodeSymbol, "kind" | "name">): string {
  return isTitled(symbol.kind) ? symbol.name : symbol.name.slice(symbol.name.lastIndexOf(".") + 1);
}

/** `method Cart.total`, or `block`. */
export function symbolLabel({ kind, name }: Pick<CodeSymbol, "kind" | "name">): string {
  return name === "" ? kind : `${kind} ${name}`;
}
