import type { OutlinedFile } from "../reply/excerpt";
import type { NumberedLine } from "../reply/span";
import { enclosing } from "../semantics/site";
import { type CodeSymbol, isData } from "../syntax/symbol";

const MAX_LINE_CHARACTERS = 240;
const LEAD_CHARACTERS = 80;

/** A line with the symbol that holds it. A very long one is cut to the part around the column that `columnOf` gives. */
export function numberedLine(file: OutlinedFile, line: number, columnOf?: (text: string) => number): NumberedLine {
  const symbol = holderOf(file, line);
  const within = symbol && { name: symbol.name, start_line: symbol.startLine, end_line: symbol.endLine };
  return { ...bareLine(file, line, columnOf), ...(within && { within }) };
}

export function bareLine(file: OutlinedFile, line: number, columnOf?: (text: string) => number): NumberedLine {
  const whole = file.lines[line - 1] ?? "";
  if (whole.length <= MAX_LINE_CHARACTERS) return { line, text: whole };
  const from = Math.max(0, (columnOf?.(whole) ?? 0) - LEAD_CHARACTERS);
  const to = from + MAX_LINE_CHARACTERS;
  return { line, text: `${from > 0 ? "…" : ""}${whole.slice(from, to).toWellFormed()}${to < whole.length ? "…" : ""}` };
}

/** A variable of one line says nothing that its line does not. */
export function holderOf({ symbols }: OutlinedFile, line: number): CodeSymbol | undefined {
  return enclosing(symbols, line, (it) => it.name !== "" && !(isData(it.kind) && it.line === it.endLine));
}
