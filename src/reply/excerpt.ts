import { type CodeSymbol, type SymbolKind, symbolLabel } from "../syntax/symbol";
import type { LineRange } from "../text/lines";
import { printablePath } from "../text/phrases";

/** A file as it is now, with its symbols. */
export interface OutlinedFile {
  path: string;
  lines: readonly string[];
  symbols: readonly CodeSymbol[];
  /** Where it is not Unicode. */
  encoding?: string;
  /** Keys that can be read by name, though the outline leaves them out. */
  unlisted?: () => CodeSymbol[];
  /** Why a file of a known language has only blocks. */
  failure?: string;
}

/** Lines of a file, verbatim but for their ends, as replies and `--json` give them. */
export interface Excerpt {
  /** `file` for lines that no one symbol holds. */
  kind: SymbolKind | "file";
  name: string;
  start_line: number;
  end_line: number;
  /** The whole symbol, when this is only a part of it. */
  cut_from?: { start_line: number; end_line: number };
  /** When this is only a part of one very long line: its first and last characters, counted from 1. */
  columns?: { start: number; end: number; of: number };
  text: string;
}

/** The lines of `range`, as a part or the whole of `symbol`, or else of the file. */
export function excerptOf(file: OutlinedFile, { startLine, endLine }: LineRange, symbol?: CodeSymbol): Excerpt {
  const isCut = symbol !== undefined && (startLine > symbol.startLine || endLine < symbol.endLine);
  return {
    kind: symbol?.kind ?? "file",
    name: symbol?.name ?? file.path,
    start_line: startLine,
    end_line: endLine,
    ...(isCut && { cut_from: { start_line: symbol.startLine, end_line: symbol.endLine } }),
    text: textOf(file, { startLine, endLine }),
  };
}

export function textOf({ lines }: OutlinedFile, { startLine, endLine }: LineRange): string {
  return lines.slice(startLine - 1, endLine).join("\n");
}

export function renderExcerpts(excerpts: readonly Excerpt[]): string {
  return excerpts.map((excerpt) => `${header(excerpt)}\n${excerpt.text}`).join("\n\n");
}

function header({ kind, name, start_line, end_line, cut_from, columns }: Excerpt): string {
  const label = kind === "file" ? `file ${printablePath(name)}` : symbolLabel({ kind, name });
  const cut = cut_from ? `, cut from ${cut_from.start_line}-${cut_from.end_line}` : "";
  const clipped = columns ? `, cut to characters ${columns.start}-${columns.end} of ${columns.of}` : "";
  return `# ${label} (lines ${start_line}-${end_line})${cut}${clipped}`;
}
