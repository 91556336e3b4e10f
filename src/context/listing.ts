import { type Excerpt, renderExcerpts } from "../reply/excerpt";
import type { Hit } from "../search/search";
import type { Signals } from "../search/weights";
import { excerpt } from "../syntax/signature";
import { type SymbolKind, symbolLabel } from "../syntax/symbol";
import { printablePath } from "../text/phrases";

/** A hit as replies and `--json` give it. */
export interface ListedHit {
  path: string;
  line: number;
  kind: SymbolKind;
  name: string;
  signature: string;
  /** The text at `line`, where that holds the task as it was written. */
  match?: string;
  start_line: number;
  end_line: number;
  score: number;
  signals: Partial<Signals>;
  /** Its code, when a budget was given and had room. */
  excerpts?: Excerpt[];
}

export function listHit({
  path,
  symbol: { line, kind, name, signature, startLine, endLine },
  score,
  signals,
  match,
}: Hit): ListedHit {
  const rounded = Object.fromEntries(Object.entries(signals).map(([signal, part]) => [signal, +part.toFixed(2)]));
  return {
    path,
    line: match?.line ?? line,
    kind,
    name,
    signature,
    ...(match && { match: excerpt(match.text) }),
    start_line: startLine,
    end_line: endLine,
    score: +score.toFixed(2),
    signals: rounded,
  };
}

/** A line, then any code. A terminal has two spaces between the columns. */
export function renderHit(hit: ListedHit, inColumns = false): string {
  const place = `${printablePath(hit.path)}:${hit.line}`;
  const line = inColumns
    ? `${place}  ${symbolLabel(hit)}  ${hit.match ?? hit.signature}`
    : `${place} ${symbolLabel(hit)} — ${hit.match ?? hit.signature}`;
  return hit.excerpts ? `${line}\n${renderExcerpts(hit.excerpts)}\n` : line;
}
