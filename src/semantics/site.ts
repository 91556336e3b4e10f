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

/** Matches any of some words where it is a whole name. */
export function wordPattern(words: readonly string[], flags = ""): RegExp {
  return new RegExp(`(?<![\\p{L}\\p{N}_$])(?:${words.map(RegExp.escape).join("|")})(?![\\p{L}\\p{N}_$])`, `u${flags}`);
}
