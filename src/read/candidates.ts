import type { OutlinedFile } from "../reply/excerpt";
import { type CodeSymbol, isData, isRoutine } from "../syntax/symbol";
import type { LineRange } from "../text/lines";
import { type Passage, passagesOf } from "./passages";

/** A symbol that is ranked by itself, with the lines that no other candidate has. */
export interface SymbolPassages {
  symbol: CodeSymbol;
  passages: Passage[];
}

/** A routine up to this long is read as one, with the functions inside it. */
const SHORT_ROUTINE_LINES = 100;
const SHORT_FIELD_LINES = 3;

/** Shares the lines of `scope` out among the symbols that hold them. */
export function candidatesIn(file: OutlinedFile, scope: LineRange, maxPassageTokens: number): SymbolPassages[] {
  return [...ownedRanges(file, scope)]
    .map(([symbol, ranges]) => ({ symbol, passages: passagesOf(file, symbol, ranges, maxPassageTokens) }))
    .filter(({ passages }) => passages.length > 0);
}

/** The lines of `scope` that each symbol has to itself. Short members and inner functions count as their parent's. */
export function ownedRanges(file: OutlinedFile, scope: LineRange): Map<CodeSymbol, LineRange[]> {
  const owners = new Array<CodeSymbol | undefined>(file.lines.length + 1);
  let previous: CodeSymbol | undefined;
  for (const symbol of file.symbols) {
    // Where symbols share their lines, as in minified code, the first has them.
    const isCrowded = symbol.line === previous?.line && symbol.endLine === previous.endLine;
    if (isCrowded || !standsAlone(file, symbol)) continue;
    owners.fill(symbol, symbol.startLine, symbol.endLine + 1);
    previous = symbol;
  }
  const owned = new Map<CodeSymbol, LineRange[]>();
  for (let line = scope.startLine; line <= scope.endLine; line++) {
    const owner = owners[line];
    if (!owner) continue;
    const startLine = line;
    while (line < scope.endLine && owners[line + 1] === owner) line++;
    const ranges = owned.get(owner) ?? [];
    ranges.push({ startLine, endLine: line });
    owned.set(owner, ranges);
  }
  return owned;
}

function standsAlone({ symbols }: OutlinedFile, symbol: CodeSymbol): boolean {
  const parent = symbols[symbol.parent];
  if (!parent) return true;
  if (isData(symbol.kind) && parent.kind !== "module") return lineCount(symbol) > SHORT_FIELD_LINES;
  return !isRoutine(parent) || lineCount(parent) > SHORT_ROUTINE_LINES;
}

function lineCount({ startLine, endLine }: LineRange): number {
  return endLine - startLine + 1;
}
