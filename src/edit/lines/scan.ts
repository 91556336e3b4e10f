import { SHORT_STRINGS } from "../../languages/editing";
import type { LineSyntax } from "./syntax";

/** A string or a comment that is still open at the end of a line. */
export interface Quotation {
  closer: string;
  isComment: boolean;
}

export interface ScannedLine {
  /** Trimmed, with `""` for each string and without comments. */
  code: string;
  /** What the line starts in. */
  within: Quotation | undefined;
}

/** No pattern is worth running over a line of minified code or data. */
const MAX_SCANNED_CHARACTERS = 2000;

/**
 * Tells code from strings and comments without a parse. For a fragment, `known` gives what a line starts in where that
 * is known, or null for nothing.
 */
export function scanLines(
  lines: readonly string[],
  syntax: LineSyntax,
  known?: (at: number, open: Quotation | undefined) => Quotation | null | undefined,
): ScannedLine[] {
  const lexer = new Lexer(syntax);
  const scanned = lines.map((line, at) => {
    const text = line.trim();
    const state = known?.(at, lexer.open);
    if (state !== undefined) lexer.open = state ?? undefined;
    return { within: lexer.open, code: lexer.code(text) };
  });
  if (!lexer.open || known) return scanned;
  // A file does not end inside a string, so the last one to open was none.
  const from = scanned.findLastIndex(({ within }) => !within) + 1;
  for (let at = from; at < lines.length; at++) {
    lexer.open = undefined;
    scanned[at] = { within: undefined, code: lexer.code(lines[at]?.trim() ?? "") };
  }
  return scanned;
}

/** How many more brackets and blocks a line's code opens than it closes. */
export function netBlocks(code: string, syntax: LineSyntax): number {
  if (syntax.isProse) return 0;
  let net = syntax.netWords(code);
  for (let at = 0; at < code.length; at++) {
    const sign = code[at];
    if (sign === "(" || sign === "[" || sign === "{") net++;
    else if (sign === ")" || sign === "]" || sign === "}") net--;
  }
  return net;
}

class Lexer {
  open: Quotation | undefined;
  private readonly openers: { pattern: RegExp; closer: string; isComment: boolean }[];
  /** What starts a quotation in its first group, a line's comment in the next, and a whole short string otherwise. */
  private readonly token: RegExp;

  constructor({ traits, comments: { line, block }, isProse }: LineSyntax) {
    this.openers = traits.longStrings.map(([pattern, closer]) => ({ pattern, closer, isComment: false }));
    if (block)
      this.openers.unshift({ pattern: new RegExp(RegExp.escape(block[0])), closer: block[1], isComment: true });
    const anyOf = (sources: string[]) => sources.join("|") || "(?!)";
    const long = anyOf(this.openers.map(({ pattern }) => pattern.source));
    const short = isProse ? "(?!)" : (traits.shortStrings ?? SHORT_STRINGS).source;
    this.token = new RegExp(
      `(?<long>${long})|(?<rest>(?<![\\w$:{\\\\])(?:${anyOf(line.map(RegExp.escape))}))|${short}`,
      "g",
    );
  }

  code(text: string): string {
    if (text.length > MAX_SCANNED_CHARACTERS) return "";
    let code = "";
    for (let at = 0; ; ) {
      if (this.open) {
        at = endOf(this.open.closer, text, at);
        if (at === -1) return code.trim();
        this.open = undefined;
      }
      this.token.lastIndex = at;
      const token = this.token.exec(text);
      code += text.slice(at, token?.index);
      if (!token || token.groups?.rest !== undefined) return code.trim();
      at = this.token.lastIndex;
      const opener = token.groups?.long === undefined ? undefined : this.openerAt(text, token.index);
      code += opener?.isComment ? " " : '""';
      // A word closes a here-document, which starts on the next line.
      if (opener && /^\w/.test(opener.closer)) {
        code += this.code(text.slice(at));
        this.open = opener;
        return code.trim();
      }
      this.open = opener;
    }
  }

  private openerAt(text: string, at: number): Quotation | undefined {
    for (const { pattern, closer, isComment } of this.openers) {
      const match = pattern.exec(text.slice(at));
      if (match?.index === 0) return { closer: closer.replace("$1", () => match[1] ?? ""), isComment };
    }
    return undefined;
  }
}

/** The offset after a closer, or -1. */
function endOf(closer: string, text: string, from: number): number {
  if (/^\w/.test(closer)) return text.startsWith(closer) ? closer.length : -1;
  let at = text.indexOf(closer, from);
  while (at > 0 && text[at - 1] === "\\" && text[at - 2] !== "\\" && closer !== "*/") at = text.indexOf(closer, at + 1);
  return at === -1 ? -1 : at + closer.length;
}
