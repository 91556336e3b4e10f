import { splitLines } from "../text/lines";
import { oneLine } from "../text/phrases";
import type { CodeSymbol, Outline } from "./symbol";

const BLOCK_LINES = 40;

/** The symbols of one file's text. */
export async function outline(_path: string, text: string): Promise<Outline> {
  const lines = splitLines(text);
  const symbols: CodeSymbol[] = [];
  for (let start = 0; start < lines.length; start += BLOCK_LINES) {
    const endLine = Math.min(lines.length, start + BLOCK_LINES);
    const signature = oneLine(lines[start] ?? "", 120);
    symbols.push({ kind: "block", name: "", line: start + 1, startLine: start + 1, endLine, signature, parent: -1 });
  }
  return { symbols };
}
