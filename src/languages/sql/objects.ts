import type { Page } from "../../text/page";
import { masked, type Part } from "../part";

const LITERAL =
  /(--.*|\/\*[\s\S]*?(?:\*\/|$)|^\\.*)|\bE'(?:[^'\\]|\\[\s\S])*'?|'(?:[^'\\]+|\\(?:'(?![\s,;):])|[^'])?)*'?|(?<![\w$]|DELIMITER )\$(\w*)\$(?<=(?:\bAS|\bDO|\bIS|[(,=])\s*\$\w*\$)[\s\S]*?(?:\$\2\$|$)/gi;

const KINDS: Record<string, Part["kind"]> = {
  table: "table",
  view: "view",
  index: "index",
  function: "function",
  procedure: "function",
  proc: "function",
  trigger: "function",
  aggregate: "function",
  type: "type",
  domain: "type",
  sequence: "variable",
  package: "module",
};
const MODIFIER = String.raw`or\s+(?:replace|alter)|global|local|temp|temporary|unlogged|foreign|virtual|external|transient|materialized|recursive|secure|unique|(?:non)?clustered|fulltext|spatial|constraint|event|(?:non)?editionable|force|sql\s+security\s+\w+|\w+\s*=\s*\S{1,200}`;
const WORD = /[\p{L}\d_$#@]+|"[^"\n]+"|`[^`\n]+`|\[[^\]\n]+\]/u.source;
const CREATE = new RegExp(
  String.raw`\bcreate\s+(?:(?:${MODIFIER})\s+){0,5}(${Object.keys(KINDS).join("|")})\s+(?:(?:body|concurrently|if\s+not\s+exists)\s+){0,2}(?!(?:on|to|if|concurrently)\b)((?:${WORD})(?:\.(?:${WORD})){0,3})`,
  "giu",
);

/** What ends even a statement that has no semicolon: a batch separator, or the next definition. */
const BOUNDARY = String.raw`\n(?=(?:go|/)[ \t]*\r?\n|delimiter\b|create\s|go\s*$)`;
const STATEMENT_END = new RegExp(`;|${BOUNDARY}`, "gi");
const BODY_END = new RegExp(
  String.raw`\nend\b(?!\s+(?:if|loop|while|repeat|case|try|catch)\b).*|\bend\s*(?:\$\$|//)|${BOUNDARY}`,
  "gi",
);
/** In a routine's first statement: a body that is not a string, and so has semicolons of its own. */
const OPENS_BODY = /\b(?:begin|declare)\b|\b(?:as|is)\s+(?!["\s]|of\b|not\b|null\b|distinct\b)/i;

/** What a file's `CREATE` statements make. It reads only their heads and ends, which the dialects share. */
export function sqlObjects(page: Page): Part[] {
  const code = masked(page.text, LITERAL);
  const parts: Part[] = [];
  const endBy = (pattern: RegExp, from: number) => {
    pattern.lastIndex = from;
    return pattern.test(code) ? pattern.lastIndex : code.length;
  };
  CREATE.lastIndex = 0;
  for (let match = CREATE.exec(code); match; match = CREATE.exec(code)) {
    const { 1: what = "", 2: name = "", index } = match;
    const kind = KINDS[what.toLowerCase()] ?? "table";
    let end = endBy(STATEMENT_END, CREATE.lastIndex);
    const statement = code.slice(index, end);
    const isRoutine = kind === "function" || kind === "module";
    if (isRoutine && OPENS_BODY.test(statement) && !/\bend\s*;$/i.test(statement)) end = endBy(BODY_END, index);
    const endLine = page.lineOf(index + code.slice(index, end).trimEnd().length - 1);
    parts.push({ kind, name: name.replace(/["`[\]]/g, ""), line: page.lineOf(index), endLine, depth: 0 });
    CREATE.lastIndex = end;
  }
  return parts;
}
