import type { IndentedSkimming } from "../languages/skimming";
import { lineEnds, matchEnd, skipIndent } from "../text/scanning";

/** A logical line: it goes on while a bracket or a string is open, or after a backslash. */
interface Statement {
  lineStart: number;
  start: number;
  /** 0 for a comment. */
  end: number;
  /** Its outermost brackets. One that was never closed ends with the statement. */
  brackets: [open: number, close: number][];
}

interface Body {
  headerIndent: number;
  indent?: string;
}

const CLOSERS: Record<string, string> = { "(": ")", "[": "]", "{": "}" };

/** Which ASCII characters the scan must stop at. */
const MARKS = Uint8Array.from({ length: 128 }, (_, code) => +"\n#\\\"'()[]{}".includes(String.fromCharCode(code)));

/**
 * Keeps top-level statements, definitions and decorators, with their brackets emptied. Each run of other statements
 * becomes a `0` on its last line, so that the definition around it ends where it did.
 */
export function skimIndented(text: string, rules: IndentedSkimming): string {
  const definition = new RegExp(rules.definition, "y");
  const isDefinition = (at: number) => matchEnd(definition, text, at) !== -1;
  const bodies: Body[] = [];
  let skimmed = "";
  let done = 0;
  let runEnd = -1;
  const write = (at: number, code: string, end: number) => {
    skimmed += lineEnds(text, done, at) + code;
    done = end;
  };
  const endRun = () => {
    if (runEnd !== -1) write(runEnd, `${bodies.at(-1)?.indent}0`, runEnd);
    runEnd = -1;
  };
  for (const statement of statements(text, new RegExp(rules.literal, "y"), isDefinition)) {
    const { lineStart, start, end } = statement;
    if (end === 0) {
      // A comment belongs to the body that it is indented into, and closes none.
      if (runEnd !== -1 && start - lineStart > (bodies.at(-1)?.headerIndent ?? start)) runEnd = start;
      continue;
    }
    while (start - lineStart <= (bodies.at(-1)?.headerIndent ?? -1)) {
      endRun();
      bodies.pop();
    }
    const body = bodies.at(-1);
    if (body) body.indent ??= text.slice(lineStart, start);
    const defines = isDefinition(start);
    if (body && !defines && !text.startsWith("@", start)) {
      runEnd = end;
      continue;
    }
    endRun();
    const code = emptied(text, statement);
    // At the margin, a statement that neither assigns nor opens a block can go without a trace.
    if (start === lineStart && !/^@|[=:]/.test(code)) continue;
    write(start, (body?.indent ?? text.slice(lineStart, start)) + code, end);
    if (defines) bodies.push({ headerIndent: start - lineStart });
  }
  endRun();
  return `${skimmed}\n`;
}

function emptied(text: string, { start, end, brackets }: Statement): string {
  let code = "";
  let done = start;
  for (const [open, close] of brackets) {
    // Brackets that open a statement may hold the names that it assigns.
    if (open === start && close < end) continue;
    code += `${text.slice(done, open + 1)}_${lineEnds(text, open, close)}${CLOSERS[text.charAt(open)]}`;
    done = close + 1;
  }
  return code + text.slice(done, end);
}

function statements(text: string, literal: RegExp, isDefinition: (at: number) => boolean): Statement[] {
  const all: Statement[] = [];
  for (let lineStart = 0; lineStart < text.length; ) {
    const statement: Statement = { lineStart, start: skipIndent(text, lineStart), end: 0, brackets: [] };
    lineStart = readStatement(text, statement, literal, isDefinition);
    if (statement.end > 0 || text.charAt(statement.start) === "#") all.push(statement);
  }
  return all;
}

/** Fills in the statement's end and brackets, and returns the start of the line after it. */
function readStatement(text: string, statement: Statement, literal: RegExp, isDefinition: (at: number) => boolean) {
  let depth = 0;
  let open = 0;
  let at = statement.start;
  for (; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code >= MARKS.length || MARKS[code] === 0) {
      if (code > 32) statement.end = at + 1;
      continue;
    }
    const character = text.charAt(at);
    if (character === "\n") {
      // No definition lies in brackets, so one shows that they were left open.
      if (depth === 0 || isDefinition(skipIndent(text, at + 1))) break;
    } else if (character === "#") {
      at = matchEnd(literal, text, at) - 1;
    } else if (character === "\\") {
      at += text.charAt(at + 1) === "\r" ? 2 : 1;
    } else {
      if (character === '"' || character === "'") at = Math.max(at, matchEnd(literal, text, at) - 1);
      else if (character === "(" || character === "[" || character === "{") open = depth++ === 0 ? at : open;
      else if (character === ")" || character === "]" || character === "}") {
        if (depth > 0 && --depth === 0) statement.brackets.push([open, at]);
      }
      statement.end = at + 1;
    }
  }
  if (depth > 0) statement.brackets.push([open, statement.end]);
  return at + 1;
}
