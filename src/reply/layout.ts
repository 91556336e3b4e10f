import { type Excerpt, excerptOf, type OutlinedFile } from "./excerpt";
import type { Span } from "./span";

/** A gap this short within a symbol is shown: a further header would cost nearly as much. */
const SHORT_GAP_CHARACTERS = 200;

/** The excerpts that show some spans of a file, in order and with no line twice. */
export function excerptsFor(file: OutlinedFile, spans: readonly Span[]): Excerpt[] {
  const ordered = spans.toSorted((a, b) => a.startLine - b.startLine || b.endLine - a.endLine);
  return joinWholes(file, joinNeighbours(file, ordered)).map((span) => excerptOf(file, span, span.symbol));
}

function joinNeighbours(file: OutlinedFile, spans: readonly Span[]): Span[] {
  const joined: Span[] = [];
  for (const { symbol, startLine, endLine, isExact } of spans) {
    const last = joined.at(-1);
    if (last && endLine <= last.endLine) continue;
    const isNear =
      last &&
      (isExact && last.isExact
        ? startLine <= last.endLine
        : gapBetween(file, last.endLine, startLine) <= SHORT_GAP_CHARACTERS);
    if (isNear && last.symbol === symbol) last.endLine = endLine;
    else joined.push({ symbol, startLine: Math.max(startLine, (last?.endLine ?? 0) + 1), endLine, isExact });
  }
  return joined;
}

/** Where little or nothing of a symbol is missing, one span shows all of it. Exact spans stay as they are. */
function joinWholes(file: OutlinedFile, spans: readonly Span[]): readonly Span[] {
  let joined = spans;
  for (const symbol of new Set(spans.map((span) => span.symbol))) {
    if (!symbol) continue;
    const { startLine, endLine } = symbol;
    const inside = joined.filter((span) => span.startLine <= endLine && span.endLine >= startLine);
    if (inside.some((span) => span.isExact || span.startLine < startLine || span.endLine > endLine)) continue;
    let missing = gapBetween(file, inside.at(-1)?.endLine ?? endLine, endLine + 1);
    for (const [index, span] of inside.entries()) {
      missing += gapBetween(file, inside[index - 1]?.endLine ?? startLine - 1, span.startLine);
    }
    if (missing > SHORT_GAP_CHARACTERS) continue;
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
