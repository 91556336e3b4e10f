import type { OutlinedFile } from "../reply/excerpt";
import { fits, mostThatFit } from "../reply/room";
import { type CodeSymbol, type SymbolKind, symbolLabel } from "../syntax/symbol";

export interface ListedSymbol {
  kind: SymbolKind;
  name: string;
  start_line: number;
  end_line: number;
  signature: string;
}

/** One page of a file's outline. */
export interface SymbolList {
  symbols: ListedSymbol[];
  total: number;
  /** The `offset` of the next page, if there is one. */
  next_offset?: number;
}

/** A line that only closes something or opens its other branch: `};`, `#endif`, `else:`, `end`, `</script>`. */
const FILLER = /^\s*(?:|[)\]}][)\]};,\s]*(?:\/[/*].*)?|#\s*(?:else|endif)\b.*|else:?|end(?: \w+)?|fi|<\/\w+>)$/;
const MAX_FILLER_CHARACTERS = 200;

/** As many symbols from `offset` on as fit a reply and a budget. */
export function listSymbols(file: OutlinedFile, offset = 0, budgetTokens = Infinity): SymbolList {
  const telling = file.symbols.filter((symbol) => !isFiller(file, symbol));
  const all = telling.length > 0 ? telling : file.symbols;
  const page = (count: number): SymbolList => ({
    symbols: all.slice(offset, offset + count).map(listed),
    total: all.length,
    ...(offset + count < all.length && { next_offset: offset + count }),
  });
  return page(mostThatFit(all.length - offset, (count) => fits(renderSymbolList(page(count)), budgetTokens)));
}

/** A line a symbol, then how to get the rest. */
export function renderSymbolList({ symbols, total, next_offset }: SymbolList, surface: "cli" | "mcp" = "mcp"): string {
  const lines = symbols.map((it) => `${symbolLabel(it)} (lines ${it.start_line}-${it.end_line}): ${it.signature}`);
  if (next_offset !== undefined) {
    const call = surface === "cli" ? "booster symbols with --offset" : "get_symbols with offset";
    lines.push(`[${total - next_offset} more: use ${call} ${next_offset}]`);
  }
  return lines.join("\n");
}

function isFiller({ lines }: OutlinedFile, { kind, startLine, endLine }: CodeSymbol): boolean {
  const isIdle = (line: string) => line.length <= MAX_FILLER_CHARACTERS && FILLER.test(line);
  return kind === "block" && lines.slice(startLine - 1, endLine).every(isIdle);
}

function listed({ kind, name, startLine, endLine, signature }: CodeSymbol): ListedSymbol {
  return { kind, name, start_line: startLine, end_line: endLine, signature };
}
