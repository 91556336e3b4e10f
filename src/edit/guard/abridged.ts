import type { LineChange } from "../draft";
import { MAX_STUDIED_CHARACTERS } from "../limits";
import { netBlocks } from "../lines/scan";
import { depthOf, indentOf } from "../lines/shape";
import type { LineSyntax } from "../lines/syntax";

const WHOLE_CLOSER = /^(?:\}\)?[;,]?|end)$/;
const OPERATOR_FIRST = /^\s*[-+*%.,?=<>&|^([`]/;
/** What opens or closes a string or a comment of several lines. */
const DELIMITER = /`|"""|'''|\/\*|\*\//g;

/**
 * The edited text without the comments, bodies and blocks that lie wholly between its changes. The headers around each
 * change and its neighbours stay, so an error that the edit adds is still there.
 * Undefined when a change may turn code into text, or back, or may read differently beside an emptied body.
 */
export function abridged(
  lines: readonly string[],
  changes: readonly LineChange[],
  syntax: LineSyntax,
): string | undefined {
  const parts: string[][] = [];
  let from = 0;
  for (const { start, end, added } of changes) {
    if ([lines.slice(start, end), added].some((side) => delimiters(side.join("\n")) % 2 === 1)) return undefined;
    const above = emptied(lines.slice(from, start), syntax);
    // An emptied body also reads as an object, which an operator may follow.
    if (above.at(-1)?.endsWith("}") && OPERATOR_FIRST.test(added.join("").trim() || (lines[end] ?? "")))
      return undefined;
    parts.push(above, added);
    from = end;
  }
  // The last line only ends the bodies that are still open.
  parts.push(emptied([...lines.slice(from), "."], syntax).slice(0, -1));
  return `${parts.flat().join("\n")}\n`;
}

/** A point in the kept lines, with the depth there and the number of delimiters above it. */
interface Point {
  at: number;
  depth: number;
  quotes: number;
}

/** Empties each body. Of three or more blocks or imports side by side, only the first and the last stay. */
function emptied(lines: readonly string[], syntax: LineSyntax): string[] {
  const filler = syntax.traits.emptyBodies?.[0];
  const { opens, closes } = bodiesOf(syntax);
  const isLineComment = (text: string) =>
    syntax.comments.line.some((sign) => text.startsWith(sign)) && syntax.isComment(text);
  const isWholeImport = (line = "") =>
    syntax.traits.imports.some((pattern) => pattern.test(line.slice(0, MAX_STUDIED_CHARACTERS))) &&
    !/[,\\]$/.test(line) &&
    netBlocks(line, syntax) === 0;
  const kept: string[] = [];
  const starts: Point[] = [];
  let ends: Point[] = [];
  let quotes = 0;
  let inComment = false;
  const pairUp = (from: Point, to: { quotes: number }) => (to.quotes - from.quotes) % 2 === 0;
  const endBlock = (depth: number) => {
    const [first, second] = ends.filter((end) => end.depth === depth);
    if (first && second && pairUp(first, second)) kept.splice(first.at, second.at - first.at);
    ends = ends.filter((end) => end.depth < depth || end === first);
    ends.push({ at: kept.length, depth, quotes });
  };
  for (const [at, line] of lines.entries()) {
    const text = line.trim();
    const own = delimiters(text);
    const isRemark = inComment ? text[0] === "*" : own % 2 === 0 && isLineComment(text);
    if (text === "" || (isRemark && !text.includes("*/"))) continue;
    if (own === 0 && [lines[at - 1], line, lines[at + 1]].every(isWholeImport)) continue;
    const depth = depthOf(line);
    let closed = false;
    for (let body = starts.at(-1); body && body.depth >= depth; body = starts.at(-1)) {
      starts.pop();
      const first = kept[body.at];
      if (!pairUp(body, { quotes })) ends = [];
      else if (!closes && first !== undefined) {
        kept.splice(body.at, Infinity, `${indentOf(first)}${filler}`);
        endBlock(body.depth);
      } else if (body.depth === depth && closes?.(text)) [kept.length, closed] = [body.at, true];
      else ends = [];
    }
    while ((ends.at(-1)?.depth ?? 0) > depth) ends.pop();
    if (!closed && closes?.(text)) ends = ends.filter((end) => end.depth < depth);
    kept.push(line);
    quotes += own;
    inComment = own === 1 && text.startsWith("/*");
    if (closed && WHOLE_CLOSER.test(text)) endBlock(depth);
    if (opens(text)) starts.push({ at: kept.length, depth, quotes });
  }
  return kept;
}

/** The lines that open and close a body that may be empty. None closes one that ends with its indentation. */
function bodiesOf(syntax: LineSyntax): { opens(text: string): boolean; closes?(text: string): boolean } {
  const { emptyBodies, blockWords } = syntax.traits;
  const defines = (text: string) => syntax.definedName(text) !== undefined;
  if (emptyBodies) return { opens: (text) => text.endsWith(":") && (text[0] === ")" || defines(text)) };
  if (blockWords) {
    return { opens: (text) => /[\w)?!]$/.test(text) && defines(text), closes: (text) => text === "end" };
  }
  return {
    opens: (text) => text.endsWith("{") || text.endsWith("["),
    closes: (text) => text[0] === "}" || text[0] === "]",
  };
}

function delimiters(text: string): number {
  return text.match(DELIMITER)?.length ?? 0;
}
