import type { Page } from "../text/page";
import { excerpt } from "./signature";
import type { CodeSymbol } from "./symbol";

const MAX_BLOCK_LINES = 40;
const MAX_BLOCK_CHARACTERS = 2_500;

/** Adds blocks for the lines that no symbol covers, and keeps each `parent` pointing at its symbol. */
export function withBlocks(page: Page, symbols: readonly CodeSymbol[]): CodeSymbol[] {
  const all: CodeSymbol[] = [];
  const moved: number[] = [];
  let coveredLine = 0;
  for (const symbol of symbols) {
    addBlocks(all, page, coveredLine + 1, symbol.startLine - 1);
    coveredLine = Math.max(coveredLine, symbol.endLine);
    moved.push(all.length);
    all.push({ ...symbol, parent: moved[symbol.parent] ?? -1 });
  }
  addBlocks(all, page, coveredLine + 1, page.lineCount);
  return all;
}

function addBlocks(symbols: CodeSymbol[], page: Page, firstLine: number, lastLine: number): void {
  for (let startLine = firstLine; startLine <= lastLine; startLine++) {
    if (page.isBlank(startLine)) continue;
    const endLine = blockEnd(page, startLine, lastLine);
    let line = startLine;
    while (line <= endLine && !/[\p{L}\p{N}]/u.test(page.line(line))) line++;
    if (line > endLine) line = startLine;
    symbols.push({
      kind: "block",
      name: "",
      line,
      startLine,
      endLine,
      signature: excerpt(page.line(line)),
      parent: -1,
    });
    startLine = endLine;
  }
}

/** As far as a block may reach, drawn back to the end of a paragraph unless that leaves a stub. */
function blockEnd(page: Page, startLine: number, lastLine: number): number {
  const limitLine = Math.min(lastLine, startLine + MAX_BLOCK_LINES - 1);
  const limitUtf16 = page.startOf(startLine) + MAX_BLOCK_CHARACTERS;
  let endLine = startLine;
  while (endLine < limitLine && page.startOf(endLine + 2) <= limitUtf16) endLine++;
  if (endLine < lastLine) {
    const earliest = startLine + (endLine - startLine) / 4;
    let paragraphEnd = endLine;
    while (paragraphEnd >= earliest && !page.isBlank(paragraphEnd + 1)) paragraphEnd--;
    if (paragraphEnd >= earliest) endLine = paragraphEnd;
  }
  while (page.isBlank(endLine)) endLine--;
  return endLine;
}
