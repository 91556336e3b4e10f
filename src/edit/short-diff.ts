import { diffArrays } from "diff";
import type { CodeSymbol } from "../syntax/symbol";
import { count } from "../text/phrases";
import type { LineChange } from "./draft";

/** The sender has just written the added lines, so their ends are enough. It may never have seen the removed ones. */
const SHOWN_AT_EACH_END = { "+": 2, "-": 12 };
const MAX_LINE_CHARACTERS = 200;
/** Past this many differing lines a change is shown as a whole, since a diff takes quadratic time. */
const MAX_DIFFERING_LINES = 500;

/** A unified diff to be read, not applied: one line of context, long runs counted, and the symbol in each header. */
export function shortDiff(
  changes: readonly LineChange[],
  lines: readonly string[],
  symbols: readonly CodeSymbol[] = [],
): string {
  const hunks: LineChange[][] = [];
  for (const change of changes.flatMap((whole) => narrowed(whole, lines))) {
    const previous = hunks.at(-1);
    if (previous && change.start - (previous.at(-1)?.end ?? 0) <= 2) previous.push(change);
    else hunks.push([change]);
  }
  let growth = 0;
  const text = hunks.flatMap((own) => {
    const [first, last] = [own[0]?.start ?? 0, own.at(-1)?.end ?? 0];
    const [from, to] = [Math.max(0, first - 1), Math.min(lines.length, last + 1)];
    const grown = own.reduce((sum, { start, end, added }) => sum + added.length - (end - start), 0);
    // New lines below a symbol's last are in it only if they are indented further than its first.
    const holds = ({ startLine, line, endLine }: CodeSymbol) =>
      last > first
        ? startLine <= first + 1 && first < endLine
        : startLine <= first && (first < endLine || (first === endLine && isDeeper(own[0]?.added, lines[line - 1])));
    const header = `@@ -${from + 1},${to - from} +${from + growth + 1},${to - from + grown} @@ ${symbols.findLast(holds)?.name ?? ""}`;
    growth += grown;
    const body = own.flatMap(({ start, end, added }, at) => [
      ...signed(" ", lines.slice(own[at - 1]?.end ?? from, start)),
      ...shortened("-", lines.slice(start, end)),
      ...shortened("+", added),
    ]);
    return [header.trimEnd(), ...body, ...signed(" ", lines.slice(last, to))];
  });
  return text.join("\n");
}

/** A change, less the lines that it removes and adds again. */
function narrowed(change: LineChange, lines: readonly string[]): LineChange[] {
  const parts = diffArrays(lines.slice(change.start, change.end), change.added, { maxEditLength: MAX_DIFFERING_LINES });
  if (!parts) return [change];
  const changes: LineChange[] = [];
  let at = change.start;
  for (const { value, added, removed } of parts) {
    const end = added ? at : at + value.length;
    if (added || removed) changes.push({ start: at, end, added: added ? value : [] });
    at = end;
  }
  return changes;
}

function isDeeper(added: readonly string[] = [], header = ""): boolean {
  return (added.find((line) => /\S/.test(line))?.search(/\S/) ?? 0) > header.search(/\S/);
}

function shortened(sign: "+" | "-", lines: readonly string[]): string[] {
  const shown = SHOWN_AT_EACH_END[sign];
  const hidden = lines.length - 2 * shown;
  if (hidden < 3) return signed(sign, lines);
  return signed(sign, [...lines.slice(0, shown), `… ${count(hidden, "more line")}`, ...lines.slice(-shown)]);
}

function signed(sign: string, lines: readonly string[]): string[] {
  return lines.map(
    (line) =>
      sign + (line.length > MAX_LINE_CHARACTERS ? `${line.slice(0, MAX_LINE_CHARACTERS).toWellFormed()}…` : line),
  );
}
