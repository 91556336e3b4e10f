import type { Comments, Language } from "../languages/language";
import type { Page } from "../text/page";
import type { Definition, Findings } from "./definitions";
import { type Nested, nest } from "./nesting";
import { withRoutes } from "./routes";
import { excerpt, MAX_SIGNATURE_CHARACTERS, signatureAt } from "./signature";
import { type CodeSymbol, isData } from "./symbol";

const OPENING_CHARACTERS = 20;

/** Makes symbols of a query's findings: each with its signature, and with the decorators and comment above it. */
export function toSymbols(
  page: Page,
  parsed: string,
  language: Language,
  { definitions, preludes }: Findings,
): CodeSymbol[] {
  const preludeStarts = new Map(preludes.map(({ startLine, endLine }) => [endLine, startLine]));
  const indexes = new Map<Nested | undefined, number>();
  /** For each parent, the last line that it or its members so far have claimed. */
  const claimed = new Map<Nested | undefined, number>();
  let previousLine = 0;
  return nest(definitions, language).map((symbol, index) => {
    const { definition, kind, name, parent } = symbol;
    const { line } = definition;
    const floorLine = claimed.get(parent) ?? parent?.definition.line ?? 0;
    const startLine = leadStart(page, language, preludeStarts, definition.startLine, floorLine);
    const endLine = ownEnd(page, language, definition);
    const head = signatureOf(page, parsed, language, symbol, line === previousLine);
    const signature = withRoutes(head, page, startLine, line);
    indexes.set(symbol, index);
    claimed.set(parent, endLine);
    previousLine = line;
    return { kind, name: boundedName(name), line, startLine, endLine, signature, parent: indexes.get(parent) ?? -1 };
  });
}

/** A name that is too long loses its outermost qualifiers first. */
export function boundedName(name: string): string {
  return excerpt(
    name,
    name.length > MAX_SIGNATURE_CHARACTERS ? name.indexOf(".", name.length - MAX_SIGNATURE_CHARACTERS) + 1 : 0,
  );
}

function signatureOf(
  page: Page,
  parsed: string,
  language: Language,
  { kind, definition }: Nested,
  sharesLine: boolean,
): string {
  const { line, startLine, startColumn, startUtf16 } = definition;
  const text = page.line(line);
  // `typedef struct { ... } point;`
  if (/^\s*\}/.test(text) && startLine < line) return excerpt(`${page.line(startLine)} … ${text}`);
  const isMidLine = startLine === line && (sharesLine || /[{}]/.test(text.slice(0, startColumn)));
  // A rewrite may have moved it to the left in the text that was parsed.
  const opening = isMidLine
    ? (/^[\w$ ]*/.exec(parsed.slice(startUtf16, startUtf16 + OPENING_CHARACTERS))?.[0] ?? "")
    : "";
  const start =
    page.startOf(line) + (isMidLine ? Math.max(startColumn, text.indexOf(opening.trimEnd(), startColumn)) : 0);
  const lineEnd = page.startOf(line + 1);
  if (isData(kind) || kind === "type" || language.signature === "line") return excerpt(page.text, start, lineEnd);
  return signatureAt(page.text, start, language.bodyOpener);
}

/** Where indentation ends a body, a grammar may count in blank lines and, unless skimmed, the next definition's comment. */
function ownEnd(page: Page, { comments, skimming }: Language, { line, endLine: lastLine }: Definition): number {
  let endLine = Math.min(lastLine, page.lineCount);
  while (endLine > line) {
    const comment = skimming ? undefined : commentStart(page, comments, endLine, line);
    if (comment !== undefined && page.indentOf(comment) <= page.indentOf(line)) endLine = comment - 1;
    else if (page.isBlank(endLine)) endLine--;
    else break;
  }
  return endLine;
}

/** The first line of the run of preludes and comments that ends above `line`. Only a prelude reaches over a blank line. */
export function leadStart(
  page: Page,
  { comments, attribute }: Pick<Language, "comments" | "attribute">,
  preludeStarts: ReadonlyMap<number, number>,
  line: number,
  floorLine: number,
): number {
  let startLine = line;
  while (startLine - 1 > floorLine) {
    let last = startLine - 1;
    while (last > floorLine && page.isBlank(last)) last--;
    let above = preludeStarts.get(last);
    if (last === startLine - 1)
      above ??= attribute?.test(page.line(last)) ? last : commentStart(page, comments, last, floorLine);
    if (above === undefined || above <= floorLine) break;
    startLine = above;
  }
  return startLine;
}

/** Where the comment that fills `line` starts. */
function commentStart(page: Page, comments: Comments, line: number, floorLine: number): number | undefined {
  const text = page.line(line).trim();
  if (comments.line.some((mark) => text.startsWith(mark))) return text.startsWith("#!") ? undefined : line;
  if (!comments.block || !text.endsWith(comments.block[1])) return undefined;
  const [open, close] = comments.block;
  for (let first = line; first > floorLine; first--) {
    const candidate = page.line(first).trimStart();
    if (candidate.startsWith(open)) return first;
    if (first === line ? candidate.includes(` ${open}`) : candidate.includes(close)) break;
  }
  return undefined;
}
