import type { Language } from "../languages/language";
import { MAX_NESTING } from "../languages/part";
import type { Definition } from "./definitions";
import { isData, type SymbolKind } from "./symbol";

export interface Nested {
  definition: Definition;
  kind: SymbolKind;
  name: string;
  parent: Nested | undefined;
}

interface Open {
  definition: Definition;
  /** Its own, or for a scope the one around it. */
  symbol: Nested | undefined;
  holdsLocals: boolean;
}

const CODE: ReadonlySet<string> = new Set(["function", "method", "section", "scope", "macro"]);

/** Orders definitions by start, joins clauses, qualifies each by those around it, and drops local variables. */
export function nest(definitions: readonly Definition[], language: Language): Nested[] {
  const nested: Nested[] = [];
  const open: Open[] = [];
  for (const definition of definitions.toSorted(byPosition)) {
    let previous: Open | undefined;
    while (open.length > 0 && !encloses(open.at(-1), definition)) previous = open.pop();
    if (previous?.definition.isContinued && previous.definition.name === definition.name) {
      const { endLine, endUtf16, isContinued } = definition;
      Object.assign(previous.definition, { endLine, endUtf16, isContinued });
      open.push(previous);
      continue;
    }
    const { kind } = definition;
    const around = open.at(-1);
    if (open.length >= MAX_NESTING || (isData(kind) && around?.holdsLocals)) continue;
    const symbol = kind === "scope" ? undefined : member(definition, kind, around?.symbol, language);
    if (symbol) nested.push(symbol);
    open.push({ definition, symbol: symbol ?? around?.symbol, holdsLocals: CODE.has(kind) || isData(kind) });
  }
  return nested;
}

/** The names of one declaration, as in `var a, b = f()` or `a = b = 0`, are siblings. */
function encloses(outer: Open | undefined, inner: Definition): boolean {
  if (!outer || outer.definition.endUtf16 < inner.endUtf16) return false;
  const { kind, startUtf16, endUtf16 } = outer.definition;
  if (kind === "scope" || endUtf16 !== inner.endUtf16) return true;
  return startUtf16 !== inner.startUtf16 && !(isData(kind) && isData(inner.kind));
}

function byPosition(a: Definition, b: Definition): number {
  return a.startUtf16 - b.startUtf16 || b.endUtf16 - a.endUtf16 || a.nameUtf16 - b.nameUtf16;
}

function member(definition: Definition, kind: SymbolKind, parent: Nested | undefined, language: Language): Nested {
  if (parent?.definition.hasMethodsOnly && kind !== "method")
    return { definition, kind, name: definition.name, parent };
  const isOwned = kind !== "section" && !language.hasDottedNames && definition.name.includes(".");
  const isInType = parent !== undefined && !CODE.has(parent.kind) && !isData(parent.kind) && parent.kind !== "module";
  const isQualified = parent !== undefined && qualifies(parent, kind) && !(isOwned && CODE.has(parent.kind));
  return {
    definition,
    kind: kind === "function" && (isOwned || isInType) ? "method" : kind,
    name: isQualified ? `${parent.name}.${definition.name}` : definition.name,
    parent,
  };
}

function qualifies(parent: Nested, kind: SymbolKind): boolean {
  if (kind === "section" || parent.kind === "section") return false;
  return !parent.definition.isNamespace || CODE.has(kind) || isData(kind);
}
