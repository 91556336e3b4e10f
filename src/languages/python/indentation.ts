import type { SyntaxFault } from "../editing";

/** Strings, comments, brackets and line ends: all that decides where Python's logical lines start. */
const TOKEN = /#[^\n]*|"""|'''|["'()[\]{}]|\\\r?\n|\n/g;
const LEADING = /[ \t\f]*/y;

/** The faults of indentation that Python rejects and its tree-sitter grammar accepts. */
export function indentationFaults(text: string): SyntaxFault[] {
  const faults: SyntaxFault[] = [];
  const open = [""];
  let expectsBlock: number | undefined;
  const fault = (offsetUtf16: number, problem: string) => faults.push({ offsetUtf16, problem });
  for (let start = 0; start < text.length; ) {
    LEADING.lastIndex = start;
    const indent = LEADING.exec(text)?.[0].replaceAll("\f", "") ?? "";
    const [codeStart, { end, codeEnd }] = [LEADING.lastIndex, logicalLine(text, start)];
    const code = text.slice(codeStart, codeEnd).trimEnd();
    if (code !== "") {
      const current = open.at(-1) ?? "";
      const deeper = indent.length > current.length && indent.startsWith(current);
      if (expectsBlock !== undefined && !deeper) fault(expectsBlock, "a block has no indented body");
      else if (expectsBlock === undefined && deeper) fault(codeStart, "unexpected indentation");
      else if (!deeper && !open.includes(indent)) fault(codeStart, "the indentation matches no enclosing block");
      while (!indent.startsWith(open.at(-1) ?? "")) open.pop();
      if (open.at(-1) !== indent) open.push(indent);
      expectsBlock = code.endsWith(":") ? codeStart : undefined;
    }
    start = end;
  }
  if (expectsBlock !== undefined) fault(expectsBlock, "a block has no indented body");
  return faults;
}

/** Where the logical line that starts here ends, and where its code does, before a last comment. */
function logicalLine(text: string, start: number): { end: number; codeEnd: number } {
  let brackets = 0;
  TOKEN.lastIndex = start;
  for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
    const [found] = token;
    if (brackets <= 0 && found === "\n") return { end: TOKEN.lastIndex, codeEnd: token.index };
    if (brackets <= 0 && found[0] === "#") return { end: TOKEN.lastIndex + 1, codeEnd: token.index };
    if ("([{".includes(found)) brackets++;
    else if (")]}".includes(found)) brackets--;
    else if (found[0] === '"' || found[0] === "'") TOKEN.lastIndex = stringEnd(text, TOKEN.lastIndex, found);
  }
  return { end: text.length, codeEnd: text.length };
}

function stringEnd(text: string, start: number, quote: string): number {
  for (let at = start; at < text.length; at++) {
    if (text[at] === "\\") at += text[at + 1] === "\r" ? 2 : 1;
    else if (text[at] === quote[0] && text.startsWith(quote, at)) return at + quote.length;
    else if (text[at] === "\n" && quote.length === 1) return at;
  }
  return text.length;
}
