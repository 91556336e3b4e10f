import type { Cell } from "../languages/language";
import type { CodeSymbol, Outline } from "./symbol";

/** Outlines each cell as a file of its own, and moves its symbols to the lines that store them. */
export async function outlineCells(
  cells: readonly Cell[],
  outlineCell: (text: string, language: string) => Promise<Outline>,
): Promise<Outline> {
  const symbols: CodeSymbol[] = [];
  for (const { language, lines } of cells) {
    const found = await outlineCell(lines.map(({ text }) => `${text}\n`).join(""), language);
    const first = symbols.length;
    const moved = (line: number) => lines[line - 1]?.fileLine ?? 1;
    for (const { line, startLine, endLine, parent, ...rest } of found.symbols) {
      const place = { line: moved(line), startLine: moved(startLine), endLine: moved(endLine) };
      symbols.push({ ...rest, ...place, parent: parent === -1 ? -1 : first + parent });
    }
    // Each further cell might take the parser as long.
    if (found.failure) return { symbols, failure: found.failure };
  }
  return { symbols };
}

/** The cells' text, decoded, on the lines that store it. Every other line is empty. */
export function textOfCells(cells: readonly Cell[]): string {
  let all = "";
  let line = 1;
  for (const { text, fileLine } of cells.flatMap(({ lines }) => lines)) {
    all += ("\n".repeat(fileLine - line) || " ") + text;
    line = fileLine;
  }
  return `${all}\n`;
}
