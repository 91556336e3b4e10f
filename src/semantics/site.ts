import { likelyLanguage } from "../languages/classify";
import { type CodeSymbol, isContainer } from "../syntax/symbol";

/** A definition and the file that holds it. */
export interface Site {
  path: string;
  symbol: CodeSymbol;
}

export function isType(symbol: CodeSymbol): boolean {
  return isContainer(symbol) || symbol.kind === "type";
}

/** An `impl` only adds to a type that is defined elsewhere. */
export function isDefinition({ kind }: CodeSymbol): boolean {
  return kind !== "block" && kind !== "section" && kind !== "impl";
}

export function keyOf({ path, symbol }: Site): string {
  return `${path}:${symbol.line}:${symbol.name}`;
}

/** The innermost symbol that covers a line and passes a test. */
export function enclosing(
  symbols: readonly CodeSymbol[],
  line: number,
  accepts: (symbol: CodeSymbol) => boolean,
): CodeSymbol | undefined {
  return symbols.findLast((symbol) => symbol.startLine <= line && line <= symbol.endLine && accepts(symbol));
}

/** Files can use each other's definitions only within a family. A script without an extension may be of any. */
export function familyOf(path: string): string | undefined {
  const language = likelyLanguage(path);
  return language && (language.scoping.family ?? language.id);
}

export function folderOf(path: string): string {
  return path.slice(0, Math.max(0, path.lastIndexOf("/")));
}

/** How many leading folders two paths share. */
export function sharedFolders(a: string, b: string): number {
  let shared = 0;
  for (let at = 0; at < a.length && a[at] === b[at]; at++) if (a[at] === "/") shared++;
  return shared;
}
