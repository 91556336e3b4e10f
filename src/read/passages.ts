import { type OutlinedFile, textOf } from "../reply/excerpt";
import type { Span } from "../reply/span";
import { type CodeSymbol, isRoutine } from "../syntax/symbol";
import type { LineRange } from "../text/lines";
import { estimateTokens } from "../text/tokens";

/** Lines of one symbol that are shown together or not at all. */
export interface Passage extends LineRange {
  symbol: CodeSymbol;
  tokens: number;
  /** The bulk of a long doc comment, or a long declaration with no body. */
  isDoc: boolean;
}

const MAX_HEAD_LINES = 12;
const MAX_PARAMETER_LINES = 100;
export const MAX_DECLARATION_CHARACTERS = 600;
/** A doc comment of fewer lines stays with its code. */
const LONG_DOC_LINES = 10;

export function tokensOf(passages: readonly Passage[]): number {
  return passages.reduce((sum, { tokens }) => sum + tokens, 0);
}

/** The lines that declare a symbol: from its name to the end of its parameters. */
export function headOf({ lines }: OutlinedFile, symbol: CodeSymbol, maxLines = MAX_HEAD_LINES): LineRange {
  let depth = 0;
  for (let line = symbol.line; line <= Math.min(symbol.endLine, symbol.line + maxLines); line++) {
    for (const [mark] of (lines[line - 1] ?? "").matchAll(/[()]/g)) depth += mark === "(" ? 1 : -1;
    if (depth <= 0) return { startLine: symbol.line, endLine: line };
  }
  return { startLine: symbol.line, endLine: symbol.line };
}

/** What tells a reader where a part of a symbol stands: its own declaration, then that of its class. */
export function declarationsOf(file: OutlinedFile, symbol: CodeSymbol): Span[] {
  const parent = file.symbols[symbol.parent];
  const spans: Span[] = symbol.kind === "block" ? [] : [{ ...headOf(file, symbol), symbol }];
  if (parent && parent.kind !== "module" && parent.line < symbol.startLine) {
    spans.push({ startLine: parent.line, endLine: parent.line, symbol: parent, isExact: true });
  }
  return spans.filter((span) => textOf(file, span).length <= MAX_DECLARATION_CHARACTERS);
}

/** Divides some of a symbol's lines into a long doc comment and passages of code of at most `maxTokens`. */
export function passagesOf(
  file: OutlinedFile,
  symbol: CodeSymbol,
  ranges: readonly LineRange[],
  maxTokens: number,
): Passage[] {
  const doc = longDoc(file, symbol);
  const divide = (range: LineRange, isDoc: boolean): Passage[] => {
    const passages: Passage[] = [];
    const pending = [trimmed(file, range)];
    for (let next = pending.pop(); next; next = pending.pop()) {
      if (next.startLine > next.endLine) continue;
      const tokens = estimateTokens(textOf(file, next));
      if (tokens <= maxTokens || next.startLine === next.endLine) passages.push({ ...next, symbol, tokens, isDoc });
      else pending.push(...halves(file, next).reverse());
    }
    return passages;
  };
  return ranges.flatMap((range) =>
    doc && range.startLine <= doc.startLine && doc.endLine <= range.endLine
      ? [
          ...divide({ ...range, endLine: doc.startLine - 1 }, false),
          ...divide(doc, true),
          ...divide({ ...range, startLine: doc.endLine + 1 }, false),
        ]
      : divide(range, false),
  );
}

/** Cuts before the least indented statement near the middle, by preference one that follows a blank line. */
function halves(file: OutlinedFile, { startLine, endLine }: LineRange): LineRange[] {
  const length = endLine - startLine + 1;
  const margin = Math.max(1, Math.floor(length / 5));
  let best = { line: startLine + (length >> 1), cost: Infinity };
  for (let line = startLine + margin; line <= endLine + 1 - margin; line++) {
    const cost = costOfCut(file, line) + Math.abs(line - startLine - length / 2) / length;
    if (cost < best.cost) best = { line, cost };
  }
  return [trimmed(file, { startLine, endLine: best.line - 1 }), trimmed(file, { startLine: best.line, endLine })];
}

export const CLOSER = /^\s*(?:[)\]}]|end\b)/;
const COMMENT = /^\s*(?:#|\/\/|\/\*|\*|--)/;

function costOfCut({ lines }: OutlinedFile, line: number): number {
  const text = lines[line - 1] ?? "";
  const above = lines[line - 2] ?? "";
  const indent = text.search(/\S/);
  if (indent === -1) return Infinity;
  return indent + (above.trim() === "" ? 0 : 2) + (CLOSER.test(text) || COMMENT.test(above) ? 12 : 0);
}

function trimmed({ lines }: OutlinedFile, range: LineRange): LineRange {
  let { startLine, endLine } = range;
  while (startLine <= endLine && lines[startLine - 1]?.trim() === "") startLine++;
  while (startLine <= endLine && lines[endLine - 1]?.trim() === "") endLine--;
  return { startLine, endLine };
}

function longDoc(file: OutlinedFile, symbol: CodeSymbol): LineRange | undefined {
  const docs = symbol.kind === "block" ? [] : [docstring(file, symbol), commentAbove(file, symbol), stub(file, symbol)];
  return docs.find((doc) => doc && doc.endLine - doc.startLine + 1 >= LONG_DOC_LINES);
}

function commentAbove({ lines }: OutlinedFile, { startLine, line }: CodeSymbol): LineRange {
  let endLine = line - 1;
  while (endLine >= startLine && !/^\s*(?:#(?!\[)|\/\/|--|\*)|\*[/)]\s*$/.test(lines[endLine - 1] ?? "")) endLine--;
  return { startLine, endLine };
}

function docstring(file: OutlinedFile, symbol: CodeSymbol): LineRange | undefined {
  const startLine = headOf(file, symbol, MAX_PARAMETER_LINES).endLine + 1;
  const [, quotes, rest] = /^\s*[ru]?("""|''')(.*)/i.exec(file.lines[startLine - 1] ?? "") ?? [];
  if (quotes === undefined || rest?.includes(quotes)) return undefined;
  for (let endLine = startLine + 1; endLine <= symbol.endLine; endLine++) {
    if (file.lines[endLine - 1]?.includes(quotes)) return { startLine, endLine };
  }
  return undefined;
}

/** An overload or an interface's member, which repeats the parameters of what implements it. */
function stub(file: OutlinedFile, symbol: CodeSymbol): LineRange | undefined {
  const head = headOf(file, symbol, MAX_PARAMETER_LINES);
  return isRoutine(symbol) && head.endLine === symbol.endLine ? head : undefined;
}
