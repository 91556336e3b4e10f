import type { CodeSymbol, SymbolKind } from "../../syntax/symbol";
import { seal, unseal } from "./seal";

type Row = [
  kind: SymbolKind,
  name: string,
  line: number,
  above: number,
  below: number,
  parent: number,
  signature: string,
];

export function packOutline(symbols: readonly CodeSymbol[]): Uint8Array {
  const rows = symbols.map(({ kind, name, line, startLine, endLine, parent, signature }): Row => {
    return [kind, name, line, line - startLine, endLine - line, parent, signature];
  });
  return seal(Bun.zstdCompressSync(JSON.stringify(rows), { level: 1 }));
}

export function unpackOutline(packed: unknown): CodeSymbol[] {
  const rows: Row[] = JSON.parse(Bun.zstdDecompressSync(unseal(packed)).toString());
  return rows.map(([kind, name, line, above, below, parent, signature]) => {
    return { kind, name, line, startLine: line - above, endLine: line + below, parent, signature };
  });
}
