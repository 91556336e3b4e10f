import { lowerBound } from "../../base/sorted";
import type { FileTable } from "./file-table";
import type { LineTable } from "./line-table";

/** A text or a name that a block has more often than this has no one counterpart. */
const MAX_CANDIDATES = 50;

/** For each row of a snippet that starts a statement, the one row of the file that it surely stands for, if any. */
export function counterpartsOf(
  snippet: LineTable,
  file: FileTable,
  parentOf: (row: number) => number,
): (number | undefined)[] {
  const found: (number | undefined)[] = [];
  /** For each row, the file's block in which its own rows are looked for, or undefined inside a new definition. */
  const scopes: (number | undefined)[] = [];
  snippet.rows.forEach(({ kind, text, declared, depth }, row) => {
    const parent = parentOf(row);
    const scope = parent === -1 ? -1 : scopes[parent];
    scopes[row] = scope;
    found[row] = undefined;
    if (kind !== "code" || scope === undefined) return;
    const inScope = (rows: readonly number[]) => {
      const [from, to] = [lowerBound(rows, scope + 1), lowerBound(rows, file.at(scope).end)];
      const all = to - from > MAX_CANDIDATES ? [] : rows.slice(from, to);
      const isDirect = (other: number) =>
        scope === -1 ? file.at(other).depth === depth : file.at(other).parent === scope;
      return all.length > 1 && all.some(isDirect) ? all.filter(isDirect) : all;
    };
    const copies = inScope(file.withText(text));
    const sameKind = (other: number) => file.at(other).declared?.kind === declared?.kind;
    const candidates =
      copies.length > 0 || !declared?.name ? copies : inScope(file.withName(declared.name)).filter(sameKind);
    if (candidates.length === 1) found[row] = scopes[row] = candidates[0];
    else if (candidates.length === 0 && declared?.kind === "definition") scopes[row] = undefined;
  });
  return found;
}
