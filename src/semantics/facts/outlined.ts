import { type CodeSymbol, isContainer, isData, ownerName, shortName } from "../../syntax/symbol";
import type { Page } from "../../text/page";
import { isDefinition, wordPattern } from "../site";
import type { FactReader } from "./declarations";
import type { Entity, Extent, LexicalScope } from "./facts";

/** A symbol of the outline, with the extent of all that follows its name. */
export interface OutlinedScope extends Extent {
  kind: LexicalScope["kind"];
  symbol: CodeSymbol;
  parent: CodeSymbol | undefined;
  nameUtf16: number;
}

/** Where a symbol's name stands: at its first place on the line, or else at the line's start. */
export function nameOffsetOf(page: Page, symbol: CodeSymbol): number {
  return page.startOf(symbol.line) + Math.max(0, page.line(symbol.line).search(wordPattern([shortName(symbol)])));
}

/** For a language whose uses query declares no functions or types, the outline does. */
export function outlinedScopes(
  page: Page,
  symbols: readonly CodeSymbol[],
  omitted: ReadonlySet<number>,
): OutlinedScope[] {
  return symbols.flatMap((symbol, index) => {
    const parent = symbols[symbol.parent];
    if (omitted.has(index) || !(isDefinition(symbol) || symbol.kind === "impl")) return [];
    const nameUtf16 = nameOffsetOf(page, symbol);
    const startUtf16 = nameUtf16 + shortName(symbol).length;
    const endUtf16 = isData(symbol.kind) ? startUtf16 : page.startOf(symbol.endLine + 1);
    return { kind: scopeKindOf(symbol), symbol, parent, nameUtf16, startUtf16, endUtf16 };
  });
}

function scopeKindOf(symbol: CodeSymbol): LexicalScope["kind"] {
  if (symbol.kind === "impl") return "extension";
  if (symbol.kind === "interface" || symbol.kind === "trait") return "interface";
  return isContainer(symbol) || symbol.kind === "type" ? "class" : "function";
}

export function declareOutlined({ scopes, declared }: FactReader, outlined: readonly OutlinedScope[]): void {
  const bodies = new Map(outlined.map((extent) => [extent.symbol, scopes.exactly(extent)]));
  for (const { symbol, parent, nameUtf16: offsetUtf16 } of outlined) {
    const body = isData(symbol.kind) ? undefined : bodies.get(symbol);
    // A namespace that only qualifies leaves its names to the file.
    const isQualified = parent !== undefined && symbol.name.startsWith(`${parent.name}.`);
    const scope = (isQualified ? bodies.get(parent) : undefined) ?? scopes.root;
    const named = (name: string) => ({ kind: "name" as const, name, scope, offsetUtf16 });
    if (body?.kind === "extension") {
      body.owner = named(shortName(symbol));
      continue;
    }
    const ownerWord = ownerName(symbol);
    const isOwned =
      body?.kind === "function" && ownerWord !== undefined && (!isQualified || shortName(parent) !== ownerWord);
    const kind: Entity["kind"] = !body ? "variable" : body.kind === "function" ? "function" : "type";
    const owner = isOwned ? named(ownerWord) : undefined;
    const entity = scopes.declare({ name: shortName(symbol), kind, offsetUtf16, scope, body, owner, flags: {} });
    if (body) Object.assign(body, { entity, owner, flags: symbol.kind === "module" ? { lexical: null } : {} });
    declared.set(offsetUtf16, entity);
  }
}
