import { type CodeSymbol, SYMBOL_KINDS, shortName, symbolLabel } from "../syntax/symbol";
import { wordsOf } from "../terms/term";
import { nearest } from "../text/nearest";

const MAX_SUGGESTIONS = 5;
/** No symbol has a longer name. */
const MAX_NAME_CHARACTERS = 200;

/** The symbols that a name means, by the strictest reading that finds any. Overloads share a name. */
export function symbolsNamed(symbols: readonly CodeSymbol[], given: string): CodeSymbol[] {
  const exact = given.trim();
  const dotted = withDots(exact);
  const readings: ((symbol: CodeSymbol) => boolean)[] = [
    (symbol) => symbol.name === exact || symbolLabel(symbol) === exact,
    ({ name }) => name === dotted,
    ({ name, kind }) => kind !== "section" && name.endsWith(`.${dotted}`),
    ({ signature, kind }) => kind === "section" && signature === exact,
    // Qualified further than the outline is, by a module or a namespace. `Other.total` is not `Cart.total`.
    ({ name }) => dotted.endsWith(`.${name}`) && !isDefined(symbols, dotted.slice(0, -name.length - 1)),
  ];
  for (const reading of readings) {
    const found = symbols.filter((symbol) => symbol.name !== "" && reading(symbol));
    if (found.length > 0) return found;
  }
  return [];
}

/** What a name that matches nothing may have meant: a misspelling first, then names that share its words. */
export function similarNames(symbols: readonly CodeSymbol[], given: string): string[] {
  const dotted = withDots(given.trim().slice(0, MAX_NAME_CHARACTERS));
  const named = symbols.filter(({ name }) => name !== "");
  const meant = nearest(dotted.slice(dotted.lastIndexOf(".") + 1), new Set(named.map(shortName)));
  const terms = new Set(wordsOf(dotted).map(({ term }) => term));
  const closeness = (symbol: CodeSymbol) => {
    const words = wordsOf(symbol.name);
    const shared = words.filter(({ term }) => terms.has(term)).length;
    return (shortName(symbol) === meant ? 1 : 0) + shared / (terms.size + words.length + 1);
  };
  const ranked = named
    .map((symbol) => ({ name: symbol.name, closeness: closeness(symbol) }))
    .filter(({ closeness }) => closeness > 0)
    .sort((a, b) => b.closeness - a.closeness);
  return [...new Set(ranked.map(({ name }) => name))].slice(0, MAX_SUGGESTIONS);
}

const KEYWORD = new RegExp(`^(?:(?:${SYMBOL_KINDS.join("|")}|async|def|fn|fun|func|const) +)+`);

/**
 * `Cart.total`, however a language or a reply writes it: `Cart<T>::total`, `Cart#total`, `(*Cart).total`,
 * `Cart.prototype.total`, `Cart.total/1`, `method Cart.total` or `Cart->total(tax)`.
 */
export function withDots(name: string): string {
  return name
    .replace(KEYWORD, "")
    .replace(/^\(\*?(\w+)\)(?=\.)/, "$1")
    .replace(/\([^()]*\)$|(?<=[\w?!])\/\d+$|<[^<>]*>(?=::|\.|$)/g, "")
    .replace(/\.prototype\.|::|->|(?<=\w)[#:\\]/g, ".");
}

function isDefined(symbols: readonly CodeSymbol[], qualifier: string): boolean {
  return symbols.some(({ name, kind }) => name === qualifier && kind !== "module");
}
