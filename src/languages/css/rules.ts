import type { Page } from "../../text/page";
import { oneLine } from "../../text/phrases";
import { blankOut } from "../../text/scanning";
import { MAX_NESTING, type Part } from "../part";

interface OpenBlock {
  part: Part | undefined;
  /** What `&` stands for inside it. */
  selector: string;
  depth: number;
  /** Whether the blocks inside it are no rules, as the steps of an animation are. */
  isOpaque: boolean;
}

const MAX_NAME_CHARACTERS = 160;
const COMMENT = /\/\*[\s\S]*?(?:\*\/|$)|\/\/.*/;
/** A string, an address, an interpolation or an escape, in which a brace or a semicolon ends nothing. */
const ATOM = /"(?:[^"\\\n]|\\[\s\S])*"?|'(?:[^'\\\n]|\\[\s\S])*'?|url\([^"'()\s]*|[#@]\{(?:[^{}]|\{[^{}]*\})*\}|\\./;
const TOKEN = new RegExp(`(${COMMENT.source})|${ATOM.source}|[{};]`, "g");
/** `@if`, `@include` and the like, and a property with parts, as in `font: { size: 1em }`. */
const NO_RULE = /^@(?:if|else|each|for|while|include|at-root)\b|:$|^[\w-]+: /;

/** The rules of CSS, SCSS and Less, and their mixins, functions and top-level variables. */
export function cssRules(page: Page): Part[] {
  const parts: Part[] = [];
  const open: OpenBlock[] = [];
  /** The statement so far, with its comments blanked out. */
  let statement = "";
  let done = 0;
  for (const { 0: token, 1: comment, index } of page.text.matchAll(TOKEN)) {
    if (comment === undefined && !"{};".includes(token)) continue;
    statement += page.text.slice(done, index) + (comment === undefined ? "" : blankOut(comment));
    done = index + token.length;
    if (comment !== undefined) continue;
    const head = statement.trim();
    const [line, endLine] = [page.lineOf(index - statement.trimStart().length), page.lineOf(index)];
    statement = "";
    if (token === "{") {
      const block = blockOf(oneLine(head, MAX_NAME_CHARACTERS), line, open.at(-1));
      if (block.part) parts.push(block.part);
      open.push(block);
    } else if (token === "}") {
      const part = open.pop()?.part;
      if (part) part.endLine = endLine;
    } else if (open.length === 0) {
      const name = /^([$@][\w-]+)\s*:/.exec(head)?.[1];
      if (name) parts.push({ kind: "variable", name, line, endLine, depth: 0 });
    }
  }
  for (const { part } of open) if (part) part.endLine = page.lineOf(page.text.trimEnd().length - 1);
  return parts;
}

function blockOf(head: string, line: number, around: OpenBlock | undefined): OpenBlock {
  const { selector = "", depth = 0, isOpaque = false } = around ?? {};
  if (isOpaque || depth >= MAX_NESTING || NO_RULE.test(head)) return { part: undefined, selector, depth, isOpaque };
  const [, keyword, defined] = /^@(mixin|function) ([\w-]+)/.exec(head) ?? [];
  const kind = keyword === "mixin" ? "macro" : keyword ? "function" : "rule";
  const isAtRule = /^@(?!\{)/.test(head);
  const name = defined ?? (isAtRule ? head : nested(selector, head));
  const part: Part = { kind, name, line, endLine: line, depth };
  return { part, selector: isAtRule ? selector : name, depth: depth + 1, isOpaque: /^@[\w-]*keyframes/.test(head) };
}

/** `.card-title` for `&-title` in `.card`. Where either is a list, the inner selector stays as it is written. */
function nested(outer: string, inner: string): string {
  if (outer === "" || outer.includes(",") || inner.includes(",")) return inner;
  return oneLine(inner.includes("&") ? inner.replaceAll("&", () => outer) : `${outer} ${inner}`, MAX_NAME_CHARACTERS);
}
