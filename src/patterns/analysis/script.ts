import { type ParserPlugin, parse } from "@babel/parser";
import type * as t from "@babel/types";
import { type Result, refuse } from "../../base/refusal";
import { lineAt, lineStarts } from "../../text/lines";
import { oneLine } from "../../text/phrases";
import { applySplices } from "../../text/splice";
import { isTypeScriptPath } from "../dialects";
import { memoized } from "./memoized";
import { Scopes } from "./scopes";
import { endOf, is, linkParents, type Node, type NodeOf, startOf } from "./tree";

/** How deep a syntax tree may be. Each operand of a long `a + b + …` counts as a level. */
const MAX_NESTING = 1000;

export const TOO_DEEP = refuse("too-deep", `It nests deeper than ${MAX_NESTING} levels.`, "Edit it by hand.");

/** One parsed JavaScript or TypeScript file. */
export class Script {
  readonly scopes: Scopes;
  /** The text with spaces in place of comments, in which punctuation can be searched for. */
  readonly code: string;
  private readonly starts: number[];
  private readonly nodesByTypes = new Map<string, Node[]>();

  constructor(
    readonly path: string,
    readonly text: string,
    readonly program: t.Program,
    readonly comments: readonly t.Comment[],
    readonly nodes: readonly Node[],
  ) {
    this.scopes = new Scopes(nodes);
    this.starts = lineStarts(text);
    const blank = (comment: t.Comment) => this.textOf(comment).replace(/[^\r\n]/g, " ");
    const blanks = comments.map((it) => ({ startUtf16: startOf(it), endUtf16: endOf(it), text: blank(it) }));
    this.code = applySplices(text, blanks);
  }

  get isModule(): boolean {
    return this.program.sourceType === "module";
  }

  all<const Type extends Node["type"]>(...types: Type[]): readonly NodeOf<Type>[] {
    const found = this.nodesByTypes.get(types.join()) ?? this.nodes.filter((node) => is(node, ...types));
    this.nodesByTypes.set(types.join(), found);
    return found as NodeOf<Type>[];
  }

  textOf(node: Node | t.Comment): string {
    return this.text.slice(startOf(node), endOf(node));
  }

  lineOf(node: Node): number {
    return lineAt(this.starts, startOf(node));
  }

  /** The white space that begins the line on which a node starts. */
  indentOf(node: Node | t.Comment): string {
    const lineStart = this.starts[lineAt(this.starts, startOf(node)) - 1];
    return /^[ \t]*/.exec(this.text.slice(lineStart, startOf(node)))?.[0] ?? "";
  }

  /** The line end in use where a node starts. */
  newlineAt(node: Node | t.Comment): string {
    const next = this.text.indexOf("\n", startOf(node));
    return this.text[(next === -1 ? this.text.lastIndexOf("\n") : next) - 1] === "\r" ? "\r\n" : "\n";
  }

  hasComment(startUtf16: number, endUtf16: number): boolean {
    return this.text.slice(startUtf16, endUtf16) !== this.code.slice(startUtf16, endUtf16);
  }

  /** Where the last token before an offset ends. */
  tokenEndBefore(offsetUtf16: number): number {
    let end = offsetUtf16;
    while (/\s/.test(this.code[end - 1] ?? "")) end--;
    return end;
  }
}

export function parseScript(path: string, text: string): Result<{ script: Script }> {
  try {
    const { program, comments } = parseEitherWay(path, text);
    const nodes = linkParents(program, MAX_NESTING);
    return nodes ? { ok: true, script: new Script(path, text, program, comments ?? [], nodes) } : TOO_DEEP;
  } catch (error) {
    if (error instanceof RangeError) return TOO_DEEP;
    if (!(error instanceof SyntaxError)) throw error;
    return refuse("syntax", `It does not parse: ${oneLine(error.message, 160)}.`, "Mend the syntax first.");
  }
}

/** The two kinds of decorator cannot be asked for at once. */
function parseEitherWay(path: string, text: string): t.File {
  try {
    return parseWith("decorators-legacy", path, text);
  } catch (error) {
    if (!(error instanceof SyntaxError) || !/\bexport\s+(?:default\s+)?@/.test(text)) throw error;
    return parseWith("decorators", path, text);
  }
}

function parseWith(decorators: ParserPlugin, path: string, text: string): t.File {
  const plugins: ParserPlugin[] = [decorators, "decoratorAutoAccessors"];
  if (isTypeScriptPath(path)) plugins.push(["typescript", { dts: /\.d\.[cm]?ts$/i.test(path) }]);
  if (!/\.[cm]?ts$/i.test(path)) plugins.push("jsx");
  return parse(text, {
    plugins,
    sourceType: /\.m[jt]s$/i.test(path) ? "module" : "unambiguous",
    allowReturnOutsideFunction: true,
    allowUndeclaredExports: true,
    attachComment: false,
    createParenthesizedExpressions: true,
  });
}

/** Makes a question about a whole script be answered once. */
export function perScript<Answer>(compute: (script: Script) => Answer): (script: Script) => Answer {
  return memoized(compute);
}
