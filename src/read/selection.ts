import { type Excerpt, excerptOf, type OutlinedFile, textOf } from "../reply/excerpt";
import type { CodeSymbol } from "../syntax/symbol";
import { headOf, type Passage } from "./passages";
import type { Piece } from "./ranges";

/** A gap this short within a symbol is shown: a further header would cost nearly as much. */
const SHORT_GAP_CHARACTERS = 200;
const MAX_CONTEXT_CHARACTERS = 600;

/** The excerpts that show some passages. A `leading` symbol also gets its declaration and that of its class. */
export function excerptsFor(
  file: OutlinedFile,
  passages: readonly Passage[],
  leading: ReadonlySet<CodeSymbol>,
): Excerpt[] {
  const shown = [...leading].filter((symbol) => passages.some((passage) => passage.symbol === symbol));
  const context = shown.flatMap((symbol) => contextOf(file, symbol));
  const pieces = [...passages, ...context].sort((a, b) => a.startLine - b.startLine || b.endLine - a.endLine);
  return joinWholes(file, joinNeighbours(file, pieces), leading).map((piece) => excerptOf(file, piece, piece.symbol));
}

function contextOf(file: OutlinedFile, symbol: CodeSymbol): Piece[] {
  const parent = file.symbols[symbol.parent];
  const pieces: Piece[] = symbol.kind === "block" ? [] : [{ ...headOf(file, symbol), symbol }];
  if (parent && parent.kind !== "module" && parent.line < symbol.startLine) {
    pieces.push({ startLine: parent.line, endLine: parent.line, symbol: parent });
  }
  return pieces.filter((piece) => textOf(file, piece).length <= MAX_CONTEXT_CHARACTERS);
}

function joinNeighbours(file: OutlinedFile, pieces: readonly Piece[]): Piece[] {
  const joined: Piece[] = [];
  for (const { symbol, ...range } of pieces) {
    const last = joined.at(-1);
    if (last && range.endLine <= last.endLine) continue;
    if (last && last.symbol === symbol && gapBetween(file, last.endLine, range.startLine) <= SHORT_GAP_CHARACTERS) {
      last.endLine = range.endLine;
    } else {
      joined.push({ symbol, startLine: Math.max(range.startLine, (last?.endLine ?? 0) + 1), endLine: range.endLine });
    }
  }
  return joined;
}

/** Where little or nothing of a symbol is missing, one piece shows all of it. A leading member keeps its header. */
function joinWholes(file: OutlinedFile, pieces: readonly Piece[], leading: ReadonlySet<CodeSymbol>): readonly Piece[] {
  let joined = pieces;
  for (const symbol of new Set(pieces.map((piece) => piece.symbol))) {
    if (!symbol) continue;
    const { startLine, endLine } = symbol;
    const inside = joined.filter((piece) => piece.startLine <= endLine && piece.endLine >= startLine);
    if (inside.some((piece) => piece.startLine < startLine || piece.endLine > endLine)) continue;
    let missing = gapBetween(file, inside.at(-1)?.endLine ?? endLine, endLine + 1);
    for (const [index, piece] of inside.entries()) {
      missing += gapBetween(file, inside[index - 1]?.endLine ?? startLine - 1, piece.startLine);
    }
    const hidesLeader = !leading.has(symbol) && inside.some((piece) => piece.symbol && leading.has(piece.symbol));
    if (missing > SHORT_GAP_CHARACTERS || hidesLeader) continue;
    joined = joined.flatMap((it) =>
      it === inside[0] ? { symbol, startLine, endLine } : inside.includes(it) ? [] : it,
    );
  }
  return joined;
}

/** The characters on the lines between two others, counted only as far as matters. */
function gapBetween({ lines }: OutlinedFile, above: number, below: number): number {
  let characters = 0;
  for (let line = above + 1; line < below; line++) {
    characters += lines[line - 1]?.length ?? 0;
    if (characters > SHORT_GAP_CHARACTERS) return Infinity;
  }
  return characters;
}
