import { netBlocks, type ScannedLine } from "../lines/scan";
import { depthOf, hasWord } from "../lines/shape";
import type { Declared, LineSyntax } from "../lines/syntax";

/** A line that is not blank, with its place among the blocks. */
export interface Row {
  /** Its index among all the lines. */
  line: number;
  /** Trimmed. */
  text: string;
  /** Without strings and comments. */
  code: string;
  depth: number;
  /** Its depth where blocks are concerned: Infinity where that says nothing, and below 0 for a section's header. */
  blockDepth: number;
  /** How many brackets are open above it. */
  level: number;
  kind: "code" | "closer" | "comment" | "decorator" | "string";
  isWorded: boolean;
  declared: Declared | undefined;
  /** The row in whose block it is, or -1. */
  parent: number;
  /** The row that starts its statement: another for `}` and `} else {`, and -1 for a closer with no opener. */
  head: number;
  /** The row after its statement, block and closer included. */
  end: number;
}

const SECTION_DEPTH = -10;
/** These go on with a statement that starts above them at their depth. */
const CONTINUATION = /^(?:\{$|\).*[:{]$)/;
const BRANCH = /^(?:case|default|when|else|el(?:se?)?if)\b/;

/** Reads the blocks of some lines from their indentation. */
export function readRows(lines: readonly string[], scanned: readonly ScannedLine[], syntax: LineSyntax): Row[] {
  const rows: Row[] = [];
  let level = 0;
  lines.forEach((whole, line) => {
    const text = whole.trim();
    if (text === "") return;
    const { code = "", within } = scanned[line] ?? {};
    const kind = within ? (within.isComment ? "comment" : "string") : kindOf(text, syntax);
    const depth = depthOf(whole);
    rows.push({
      line,
      text,
      code,
      depth,
      blockDepth: kind === "comment" || kind === "string" ? Infinity : blockDepthOf(text, depth, syntax),
      level,
      kind,
      isWorded: hasWord(text),
      declared: kind === "code" ? syntax.declared(text) : undefined,
      parent: -1,
      head: kind === "closer" ? -1 : rows.length,
      end: rows.length + 1,
    });
    level += netBlocks(code, syntax);
  });
  nest(rows, syntax);
  return rows;
}

function kindOf(text: string, syntax: LineSyntax): Row["kind"] {
  if (syntax.isComment(text)) return "comment";
  return syntax.isDecorator(text) ? "decorator" : syntax.isCloser(text) ? "closer" : "code";
}

function blockDepthOf(text: string, depth: number, syntax: LineSyntax): number {
  const rank = depth === 0 ? syntax.traits.section?.exec(text)?.[1] : undefined;
  if (rank !== undefined) return SECTION_DEPTH + rank.length;
  if (syntax.isOutdented(text)) return Infinity;
  // A list's items may stand at the depth of its key.
  return syntax.isData && text.startsWith("- ") ? depth + 1 : depth;
}

function nest(rows: Row[], syntax: LineSyntax): void {
  const open: Row[] = [];
  const indices = new Map<Row, number>();
  const close = (next: number) => {
    const row = open.pop();
    if (!row) return;
    let end = next;
    const trails = (other?: Row) =>
      other?.blockDepth === Infinity && other.kind !== "string" && remarkDepth(other) <= row.depth;
    while (row.blockDepth >= 0 && trails(rows[end - 1])) end--;
    row.end = end;
    const head = rows[row.head];
    if (head) head.end = end;
  };
  const indexOf = (row: Row | undefined) => (row && indices.get(row)) ?? -1;
  rows.forEach((row, at) => {
    if (row.blockDepth === Infinity) {
      row.parent = indexOf(
        row.kind === "string" ? open.at(-1) : open.findLast(({ blockDepth }) => blockDepth < remarkDepth(row)),
      );
      return;
    }
    while ((open.at(-1)?.blockDepth ?? -Infinity) > row.blockDepth) close(at);
    const peer = open.at(-1)?.blockDepth === row.blockDepth ? open.at(-1) : undefined;
    const isInside = peer !== undefined && row.level > (rows[peer.head] ?? peer).level;
    if (peer && CONTINUATION.test(row.text) && (isInside || (row.text === "{" && !/[,;]$/.test(peer.text)))) {
      [row.parent, row.head, row.kind] = [indexOf(peer), peer.head, "closer"];
      return;
    }
    const continues = row.kind === "closer" ? isInside || /^[</\w]/.test(row.text) : isInside && BRANCH.test(row.text);
    if (peer) close(at);
    if (peer && continues) row.head = peer.head;
    row.parent = indexOf(open.at(-1));
    open.push(row);
    indices.set(row, at);
    if (row.kind === "closer" && !syntax.isOpener(row.code) && !row.text.startsWith(")")) close(at + 1);
  });
  while (open.length > 0) close(rows.length);
}

/** The later lines of a block comment stand a space further in than its first. */
function remarkDepth({ depth, text }: Row): number {
  return text.startsWith("*") ? depth - 1 : depth;
}
