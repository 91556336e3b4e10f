import type * as t from "@babel/types";
import { perScript, type Script } from "../analysis/script";
import { endOf, is, isField, type Node, parentOf, startOf } from "../analysis/tree";

/** One `@kind {type} name` of a doc comment. */
export interface Tag {
  kind: string;
  type: string | undefined;
  name: string;
  /** Whether the name is in square brackets. */
  isOptional: boolean;
  /** The line's text after the type. */
  rest: string;
}

const SYNONYMS: Record<string, string> = { arg: "param", argument: "param", return: "returns", prop: "property" };

/** The tags of the doc comment that stands right before a node, or before the declaration whose value it is. */
export function tagsFor(script: Script, node: Node): Tag[] {
  for (let holder: Node | undefined = node; holder; holder = documentedAs(holder)) {
    let end = startOf(holder);
    while (/\s/.test(script.text[end - 1] ?? "")) end--;
    const comment = docCommentsByEnd(script).get(end);
    if (comment)
      return tagsOf(comment).some(({ kind }) => kind === "typedef" || kind === "callback") ? [] : tagsOf(comment);
  }
  return [];
}

/** The node above whose doc comment also describes this one. */
function documentedAs(node: Node): Node | undefined {
  const parent = parentOf(node);
  if (is(parent, "VariableDeclaration")) return parent.declarations[0] === node ? parent : undefined;
  const holds = is(
    parent,
    "VariableDeclarator",
    "ObjectProperty",
    "AssignmentExpression",
    "ExpressionStatement",
    "ReturnStatement",
  );
  return holds ||
    isField(parent) ||
    is(parent, "ExportNamedDeclaration", "ExportDefaultDeclaration", "ParenthesizedExpression")
    ? parent
    : undefined;
}

export const docCommentsByEnd = perScript(
  (script) =>
    new Map(
      script.comments
        .filter((it) => it.type === "CommentBlock" && it.value.startsWith("*"))
        .map((it) => [endOf(it), it]),
    ),
);

export function tagsOf(comment: t.Comment): Tag[] {
  const text = comment.value.replace(/^[ \t]*\*/gm, "");
  return [...text.matchAll(/(?<!\S)@([a-z]+)[ \t]*/g)].map(({ 0: opening, 1: kind = "", index }) => {
    const start = index + opening.length;
    const end = closingBrace(text, start);
    const rest = /^\s*([^\r\n]*)/.exec(text.slice(end, end + 300))?.[1] ?? "";
    const [, bracket, name = ""] = /^(\[?)\s*(?:\.\.\.)?((?:[\p{ID_Continue}$.]|\[\](?=\.))*)/u.exec(rest) ?? [];
    const type =
      end > start
        ? text
            .slice(start + 1, end - 1)
            .replace(/\s+/g, " ")
            .trim()
        : undefined;
    return {
      kind: Object.hasOwn(SYNONYMS, kind) ? (SYNONYMS[kind] ?? kind) : kind,
      type,
      name,
      isOptional: bracket === "[",
      rest,
    };
  });
}

const MAX_TYPE_CHARACTERS = 4000;

/** Where the braces that open at `start` end, or `start` if there are none. */
function closingBrace(text: string, start: number): number {
  if (text[start] !== "{") return start;
  let depth = 0;
  for (let at = start; at < Math.min(text.length, start + MAX_TYPE_CHARACTERS); at++) {
    if (text[at] === "{") depth++;
    else if (text[at] === "}" && --depth === 0) return at + 1;
  }
  return start;
}
