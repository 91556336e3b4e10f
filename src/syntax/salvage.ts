import type { Node, Range } from "web-tree-sitter";
import type { LineRange } from "../text/lines";
import { Page } from "../text/page";
import { type Definition, type Findings, findDefinitions } from "./definitions";
import type { Parse } from "./parser";
import type { LoadedQuery } from "./query";

/** A top-level definition, its member, and a member of that. */
const MAX_LEVELS = 3;
const MAX_PIECES = 2_000;

/** What starts a line without starting anything new: a closing keyword, a label, a bracket. */
const CONTINUATION = /^(?:(?:end|else|elsif|elseif|elif|rescue|ensure|fi|done|esac|where)\b|\w+:\s*$|[^\w@#$])/;

/** Lines to be parsed alone, between the first and last lines of the definitions around them. */
interface Piece extends LineRange {
  before: LineRange[];
  after: LineRange[];
}

/**
 * Finds the definitions in a text's tree. A grammar often loses those near a syntax error, or takes them for part of the
 * broken one, so the text around an error is cut by its indentation into pieces that are parsed apart.
 * Returns undefined when the query takes too long.
 */
export function readDefinitions(text: string, root: Node, parse: Parse, query: LoadedQuery): Findings | undefined {
  const findings = findDefinitions(query, root, text);
  if (!findings || !root.hasError) return findings;
  const page = new Page(text);
  const whole = { startLine: 1, endLine: page.lineCount, before: [], after: [] };
  const broken = brokenRanges(root);
  const pieces = cut(page, whole, root).filter((piece) => broken.some((range) => overlap(piece, range)));
  return pieces.length > MAX_PIECES ? findings : reparse(page, pieces, findings, parse, query);
}

function reparse(page: Page, pieces: Piece[], findings: Findings, parse: Parse, query: LoadedQuery): Findings {
  const byName = new Map(findings.definitions.map((definition) => [keyOf(definition), definition]));
  const byLine = Map.groupBy(findings.definitions, ({ line }) => line);
  const { preludes } = findings;
  for (const [number, piece] of pieces.entries()) {
    const ranges = [...piece.before, piece, ...piece.after].map((lines) => toRange(page, lines));
    const tree = number < MAX_PIECES ? parse(page.text, undefined, ranges) : undefined;
    if (!tree) break;
    const found = findDefinitions(query, tree.rootNode, page.text);
    if (tree.rootNode.hasError) pieces.push(...members(page, piece, tree.rootNode));
    tree.delete();
    for (let line = piece.startLine; line <= piece.endLine; line++) {
      for (const definition of byLine.get(line) ?? []) confine(page, definition, piece);
    }
    for (const definition of found?.definitions ?? []) {
      const isOwn = definition.line >= piece.startLine && definition.line <= piece.endLine;
      if (!isOwn && byName.has(keyOf(definition))) continue;
      if (isOwn) confine(page, definition, piece);
      byName.set(keyOf(definition), definition);
      byLine.set(definition.line, [definition]);
    }
    for (const prelude of found?.preludes ?? []) preludes.push(prelude);
  }
  return { definitions: [...byName.values()], preludes };
}

function keyOf({ kind, nameUtf16, startUtf16 }: Definition): number {
  return kind === "scope" ? -1 - startUtf16 : nameUtf16;
}

function confine(page: Page, definition: Definition, piece: LineRange): void {
  if (definition.startLine < piece.startLine) {
    definition.startLine = piece.startLine;
    definition.startUtf16 = page.startOf(piece.startLine);
  }
  definition.endLine = Math.min(definition.endLine, piece.endLine);
  definition.endUtf16 = Math.min(definition.endUtf16, page.startOf(piece.endLine + 1));
}

function brokenRanges(root: Node): LineRange[] {
  return (root.isError ? [root] : root.children)
    .filter((node) => node.hasError)
    .map((node) => ({ startLine: node.startPosition.row + 1, endLine: node.endPosition.row + 1 }));
}

/** The pieces of the indented lines between a piece's header and its closing line. */
function members(page: Page, piece: Piece, root: Node): Piece[] {
  if (piece.before.length + 1 >= MAX_LEVELS) return [];
  const isInner = (line: number) => !page.isBlank(line) && page.indentOf(line) > page.indentOf(piece.startLine);
  let { startLine, endLine } = piece;
  while (startLine <= endLine && !(isInner(startLine) && followsHeader(page, startLine))) startLine++;
  while (endLine > startLine && !isInner(endLine)) endLine--;
  if (startLine > endLine) return [];
  const before = [...piece.before, { startLine: piece.startLine, endLine: startLine - 1 }];
  const after = [{ startLine: endLine + 1, endLine: piece.endLine }, ...piece.after];
  const pieces = cut(page, { startLine, endLine, before, after }, root);
  return pieces.length > 1 ? pieces : [];
}

function followsHeader(page: Page, line: number): boolean {
  return !/[,(]\s*$/.test(page.line(line - 1)) && !CONTINUATION.test(page.line(line).trim());
}

/** Cuts before each line that starts something at the first line's indentation, unless that lies in a string or comment. */
function cut(page: Page, whole: Piece, root: Node): Piece[] {
  const pieces: Piece[] = [];
  const indent = whole.before.length === 0 ? 0 : page.indentOf(whole.startLine);
  let { startLine } = whole;
  for (let line = startLine + 1; line <= whole.endLine; line++) {
    if (page.isBlank(line) || page.indentOf(line) !== indent || CONTINUATION.test(page.line(line).trim())) continue;
    if (!/(?:^|[;}]|\bend)$/.test(page.line(line - 1).trim())) continue;
    const start = page.startOf(line) + indent;
    const token = root.descendantForIndex(start, start + 1);
    if (token && token.startIndex < start && !token.hasError) continue;
    pieces.push({ ...whole, startLine, endLine: line - 1 });
    startLine = line;
  }
  return [...pieces, { ...whole, startLine }];
}

function overlap(a: LineRange, b: LineRange): boolean {
  return a.startLine <= b.endLine && b.startLine <= a.endLine;
}

function toRange(page: Page, { startLine, endLine }: LineRange): Range {
  return {
    startIndex: page.startOf(startLine),
    endIndex: page.startOf(endLine + 1),
    startPosition: { row: startLine - 1, column: 0 },
    endPosition: { row: endLine, column: 0 },
  };
}
