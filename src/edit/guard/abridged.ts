import type { Language } from "../../../wasm/languages";
import type { LineChange } from "../draft";
import { depthOf, indentOf } from "../lines/shape";

/** How the bodies look that a language lets be empty. */
interface Bodies {
  opens(text: string): boolean;
  /** Missing where a body ends with its indentation. */
  closes?(text: string): boolean;
  isLineComment(text: string): boolean;
}

const BRACED: Bodies = {
  opens: (text) => text.endsWith("{") || text.endsWith("["),
  closes: (text) => text[0] === "}" || text[0] === "]",
  isLineComment: (text) => text.startsWith("//"),
};
const OTHER_BODIES: Record<string, Bodies> = {
  python: {
    opens: (text) => text.endsWith(":") && /^(?:def |async def |class |\))/.test(text),
    isLineComment: (text) => text[0] === "#",
  },
  ruby: {
    opens: (text) => /^(?:def|class|module) .*[\w)?!]$/.test(text),
    closes: (text) => text === "end",
    isLineComment: (text) => text.startsWith("# "),
  },
};

/** What opens or closes a string or a comment of several lines. */
const DELIMITER = /`|"""|'''|\/\*|\*\//g;

/**
 * The edited text without the comments and bodies that lie wholly between its changes. Every header and every seam
 * stays, so an error that the edit adds is still there. Undefined when a change may turn code into text, or back.
 */
export function abridged(
  lines: readonly string[],
  changes: readonly LineChange[],
  { id }: Language,
): string | undefined {
  const bodies = OTHER_BODIES[id] ?? BRACED;
  const parts: string[][] = [];
  let from = 0;
  for (const { start, end, added } of changes) {
    if ([lines.slice(start, end), added].some((side) => delimiters(side.join("\n")) % 2 === 1)) return undefined;
    parts.push(emptied(lines.slice(from, start), bodies), added);
    from = end;
  }
  // The last line only ends the bodies that are still open.
  parts.push(emptied([...lines.slice(from), "."], bodies).slice(0, -1));
  return `${parts.flat().join("\n")}\n`;
}

function emptied(lines: readonly string[], { opens, closes, isLineComment }: Bodies): string[] {
  const kept: string[] = [];
  const open: { depth: number; body: number; quotes: number }[] = [];
  let quotes = 0;
  let inComment = false;
  for (const line of lines) {
    const text = line.trim();
    const own = delimiters(text);
    if (text === "" || (own === 0 && (inComment ? text[0] === "*" : isLineComment(text)))) continue;
    const depth = depthOf(line);
    for (let block = open.at(-1); block && block.depth >= depth; block = open.at(-1)) {
      open.pop();
      const first = kept[block.body];
      if (first === undefined || (quotes - block.quotes) % 2 === 1) continue;
      if (!closes) kept.splice(block.body, Infinity, `${indentOf(first)}pass`);
      else if (block.depth === depth && closes(text)) kept.length = block.body;
    }
    kept.push(line);
    quotes += own;
    inComment = own === 1 && text.startsWith("/*");
    if (opens(text)) open.push({ depth, body: kept.length, quotes });
  }
  return kept;
}

function delimiters(text: string): number {
  return text.match(DELIMITER)?.length ?? 0;
}
