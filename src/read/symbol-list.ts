import type { OutlinedFile } from "../reply/excerpt";
import { fits, mostThatFit } from "../reply/room";
import { type CodeSymbol, type SymbolKind, shortName, symbolLabel } from "../syntax/symbol";
import { count } from "../text/phrases";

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
  /** What a reply shows in place of a very long list: the top level, with the names of as many members as fit. */
  collapsed?: (ListedSymbol & { members: string[]; total_members: number })[];
}

/** A line that only closes something or opens its other branch: `};`, `#endif`, `else:`, `end`, `</script>`. */
const FILLER = /^\s*(?:|[)\]}][)\]};,\s]*(?:\/[/*].*)?|#\s*(?:else|endif)\b.*|else:?|end(?: \w+)?|fi|<\/\w+>)$/;
const MAX_FILLER_CHARACTERS = 200;
const MAX_UNCOLLAPSED_TOKENS = 2500;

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

/** The first page, collapsed if it is very long and its top level is not. */
export function overviewOf(file: OutlinedFile, budgetTokens = Infinity): SymbolList {
  const list = listSymbols(file, 0, budgetTokens);
  const room = Math.min(budgetTokens, MAX_UNCOLLAPSED_TOKENS);
  if (list.next_offset === undefined && fits(renderSymbolList(list), room)) return list;
  const members = Map.groupBy(file.symbols, ({ parent }) => file.symbols[parent]);
  const tops = topLevelSymbols(file).map((symbol) => ({
    symbol,
    names: [...new Set(members.get(symbol)?.map(shortName))],
  }));
  const withNames = (count: number): SymbolList => ({
    ...list,
    collapsed: tops.map(({ symbol, names }) => ({
      ...listed(symbol),
      members: names.slice(0, count),
      total_members: names.length,
    })),
  });
  const most = tops.reduce((most, { names }) => Math.max(most, names.length), 0);
  if (most === 0 || !fits(renderSymbolList(withNames(0)), budgetTokens)) return list;
  return withNames(mostThatFit(most, (count) => fits(renderSymbolList(withNames(count)), room)));
}

/** The symbols that nothing encloses but a namespace. */
export function topLevelSymbols(file: OutlinedFile): CodeSymbol[] {
  const isTop = ({ parent }: CodeSymbol) => (file.symbols[parent]?.kind ?? "module") === "module";
  return file.symbols.filter((symbol) => isTop(symbol) && !isFiller(file, symbol));
}

/** A line a symbol, then how to get the rest. */
export function renderSymbolList(list: SymbolList, surface: "cli" | "mcp" = "mcp"): string {
  const { symbols, total, next_offset, collapsed } = list;
  const lineOf = (it: ListedSymbol) => `${symbolLabel(it)} (lines ${it.start_line}-${it.end_line}): ${it.signature}`;
  const call = surface === "cli" ? "booster symbols with --offset" : "get_symbols with offset";
  if (!collapsed) {
    const rest = next_offset === undefined ? [] : [`[${total - next_offset} more: use ${call} ${next_offset}]`];
    return [...symbols.map(lineOf), ...rest].join("\n");
  }
  const lines = collapsed.map(({ members, total_members, ...top }) => {
    if (total_members === 0 || top.kind === "module") return lineOf(top);
    const names = members.length === 0 ? "" : `: ${members.join(", ")}${members.length < total_members ? ", …" : ""}`;
    return `${lineOf(top)}\n  ${count(total_members, "member")}${names}`;
  });
  return [...lines, `[For the lines and signatures of all ${total}, use ${call} 0]`].join("\n");
}

function isFiller({ lines }: OutlinedFile, { kind, startLine, endLine }: CodeSymbol): boolean {
  const isIdle = (line: string) => line.length <= MAX_FILLER_CHARACTERS && FILLER.test(line);
  return kind === "block" && lines.slice(startLine - 1, endLine).every(isIdle);
}

function listed({ kind, name, startLine, endLine, signature }: CodeSymbol): ListedSymbol {
  return { kind, name, start_line: startLine, end_line: endLine, signature };
}
