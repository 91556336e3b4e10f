import type { Language } from "../languages/language";
import type { CodeSymbol } from "../syntax/symbol";
import { holds, type Local, type Spot } from "../syntax/usage";
import { type Meaning, NOTHING, perhaps, surely, topLevel } from "./meaning";
import { enclosing, folderOf, isType, type Site } from "./site";
import type { Source } from "./sources";

/** The sites in a file; failing that, those as far off as the language lets a type's members lie. */
export function innermostOf(sites: Site[], path: string, { scoping: { reach } }: Language): Site[] {
  const inFile = sites.filter((site) => site.path === path);
  if (inFile.length > 0 || reach === "imports") return inFile;
  return reach === "folder" ? sites.filter((site) => folderOf(site.path) === folderOf(path)) : sites;
}

/** The file's own definitions that a bare name at a spot can see, from the innermost symbol that has any. */
export function visible({ path, symbols, language }: Source, candidates: readonly Site[], { line }: Spot): Site[] {
  const isSeen = (symbol: CodeSymbol) => {
    const parent = symbols[symbol.parent];
    if (!parent) return symbol.kind !== "method";
    if (line < parent.startLine || line > parent.endLine) return false;
    if (language.scoping.implicitSelf || parent.kind === "module") return true;
    if (!isType(parent)) return symbol.kind !== "method";
    // Only a class's own statements see its members, as `@total.setter` does.
    return (
      language.scoping.classBodyIsScope === true &&
      !enclosing(symbols, line, (inner) => symbols[inner.parent] === parent && inner.line <= line)
    );
  };
  const seen = candidates.filter((site) => site.path === path && isSeen(site.symbol));
  const innermost = Math.max(...seen.map(({ symbol }) => symbol.parent));
  return seen.filter(({ symbol }) => symbol.parent === innermost);
}

/** The declaration in the innermost scope that has one: the last before the spot, or else the first. */
export function localAt({ locals }: Source, name: string, at: Spot, isCall: boolean): Local | undefined {
  const inScope = locals.filter(
    (local) => local.name === name && holds(local.scope, at) && (local.isCallable || !isCall),
  );
  const innermost = Math.max(...inScope.map(({ scope }) => scope?.startUtf16 ?? -1));
  const rivals = inScope.filter(({ scope }) => (scope?.startUtf16 ?? -1) === innermost);
  return rivals.findLast(({ offsetUtf16 }) => offsetUtf16 < at.offsetUtf16) ?? rivals[0];
}

/** What a name that a file neither defines nor imports may be. */
export function undeclared({ path, language, imports }: Source, candidates: Site[]): Meaning {
  const { reach, implicitSelf } = language.scoping;
  const free = topLevel(candidates);
  if (reach === "folder") {
    const inFolder = free.filter((site) => folderOf(site.path) === folderOf(path));
    return surely(inFolder) ?? (implicitSelf ? perhaps(candidates) : NOTHING);
  }
  if (reach === "imports") {
    // Scripts and declaration files share their names with no import.
    const isOpen = imports.length === 0 || imports.some(({ alias, isExport }) => alias === "*" && !isExport);
    return perhaps(free.filter((site) => isOpen || /\.d\.[cm]?ts$/.test(site.path)));
  }
  if (free.length === 0) return perhaps(candidates.filter(({ symbol }) => implicitSelf || symbol.kind !== "method"));
  // A header's one-line declaration is no rival to the definition.
  return { sites: free, isSure: free.filter(({ symbol }) => symbol.endLine > symbol.line).length <= 1 };
}
