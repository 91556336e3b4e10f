import { MAX_STUDIED_CHARACTERS } from "../limits";

// What a line of any language shows at a glance. An edit is a fragment that no grammar could parse.

const TAB_WIDTH = 4;
const MAX_CODE_CHARACTERS = 2000;

const MODIFIERS =
  /^(?:(?:export|default|declare|pub(?:\([\w: ]+\))?|public|private|protected|internal|static|final|abstract|async|unsafe|extern|const|override|open|inline|virtual|sealed|data|local|readonly|suspend) )*/;
const KEYWORD_DEFINITION =
  /^(?:defp?|func|fn|fun|function\*?|class|struct|enum|trait|interface|module|mod|namespace|object|type|macro_rules!) (?:\([^)]*\) )?(?:self\.)?([\p{L}_$][\p{L}\d_$]*)/u;
const ASSIGNED_FUNCTION =
  /^(?:let |var )?([\w$.]+)(?:: [^=]+)? ?[=:] (?:async )?(?:function\b|\(.*\)(?:: [^=]+)? => [{(]$)/;
const METHOD = /^((?:[\w$<][\w$:<>,.?*&[\]]* )*)[*&]?((?:\w+::)*~?[A-Za-z_$][\w$]*)(?:<[^()]*>)? ?\((.*)$/;
const STATEMENT =
  /^(?:if|else|elif|elsif|for|foreach|while|until|unless|switch|match|case|when|catch|except|try|do|with|using|lock|synchronized|return|yield|await|throw|raise|new|assert|go|defer|not|and|or|function|func|import|from|print)\b/;
const KEY =
  /^(?:(?:let|var|val|mut) )*(?:[\w:<>[\]*&]+ )?["']?([\p{L}\d_$@.-]+)["']?[?!]? *(?::=|=(?![=>~])|:(?=\s|$))/u;

const IMPORTED =
  /^(?:import (?:static )?|#include |require(?:_relative)? )["'<]?[\w./-]*?(\w+)(?:\.h\w*)?["'>]?;?(?: +#.*)?$|^"(?:[\w.-]+\/)*(\w+)"$|^from (\S+) import | from ["']([^"']+)["'];?$/;

export function isBlank(line: string): boolean {
  return !/\S/.test(line);
}

export function hasWord(line: string): boolean {
  return /[\p{L}\d]/u.test(line) && line.trim() !== "end";
}

export function indentOf(line: string): string {
  return /^[ \t]*/.exec(line)?.[0] ?? "";
}

/** The width of the indentation. */
export function depthOf(line: string): number {
  let width = 0;
  for (let at = 0; line[at] === " " || line[at] === "\t"; at++) width += line[at] === " " ? 1 : TAB_WIDTH;
  return width;
}

export function isComment(text: string): boolean {
  return /^(?:\/\/|\/\*|\*(?:[ /]|$)|#(?:[ #]|$)|-- |<!--)/.test(text);
}

/** A comment, decorator or attribute: it belongs to the definition below it. */
export function isPreamble(text: string): boolean {
  return isComment(text) || /^(?:@\w|#\[|\[[A-Z]\w*(?:\(.*\))?\]$|template ?<)/.test(text);
}

export function isCloser(text: string): boolean {
  return /^(?:[)\]}]|<\/|(?:end|fi|done|esac)\b)/.test(text);
}

export function isOpener(text: string): boolean {
  return /(?:[([{:]|=>|\bdo(?: \|[^|]*\|)?|\bthen)$/.test(text.slice(-MAX_STUDIED_CHARACTERS));
}

export function isImport(text: string): boolean {
  return /^(?:import |from \S+ import |use |using \S+;|#include|require\b|(?:const|let|var) [^=]+= require\()/.test(
    text,
  );
}

/** The name of the function or type that a trimmed line starts to define. */
export function definedName(text: string): string | undefined {
  if (text.length > MAX_STUDIED_CHARACTERS || isComment(text)) return undefined;
  const rest = text.replace(MODIFIERS, "");
  const named = KEYWORD_DEFINITION.exec(rest) ?? ASSIGNED_FUNCTION.exec(rest);
  if (named) return named[1];
  const [, types, name, tail = ""] = (!STATEMENT.test(rest) && METHOD.exec(rest)) || [];
  if (name === undefined) return undefined;
  const opensBody = /\)[^()=]*\{(?:.*\})?$/.test(tail) && !/=>|\bfunc(?:tion)?\b/.test(tail);
  const typed = (types !== "" || rest !== text) && /(?:^|[,)]|\bconst)$/.test(tail);
  return opensBody || typed ? name : undefined;
}

/** What a trimmed line is about: the variable or key that it sets, what it imports, or that it returns. */
export function subjectOf(text: string): string | undefined {
  if (text.length > MAX_STUDIED_CHARACTERS) return undefined;
  const [, ...imported] = IMPORTED.exec(text) ?? [];
  if (imported.length > 0) return imported.find((name) => name !== undefined);
  if (STATEMENT.test(text)) return text.startsWith("return") ? "return" : undefined;
  return KEY.exec(text.replace(MODIFIERS, ""))?.[1];
}

/** The line without its strings and its comment. */
export function bareCode(text: string): string {
  if (isComment(text)) return "";
  // No pattern is worth running over a line of minified code or data.
  if (text.length > MAX_CODE_CHARACTERS) return "";
  if (!/["'`/#]/.test(text)) return text;
  return text.replace(/"(?:\\.|[^"\\]){0,400}"|'(?:\\.|[^'\\]){0,400}'|`[^`]{0,400}`|\s(?:\/\/|# ).*/g, " ");
}

/** How many more brackets a trimmed line opens than it closes. */
export function netBrackets(text: string): number {
  if (!/[()[\]{}]/.test(text)) return 0;
  const code = bareCode(text);
  let net = 0;
  for (let at = 0; at < code.length; at++) {
    const sign = code[at];
    if (sign === "(" || sign === "[" || sign === "{") net++;
    else if (sign === ")" || sign === "]" || sign === "}") net--;
  }
  return net;
}

/** The same for blocks that a word opens and `end` closes. */
export function netKeywords(text: string): number {
  const code = bareCode(text.slice(0, MAX_STUDIED_CHARACTERS)).trimEnd();
  const opens =
    /(?:^|= |^private |^local )(?:def|class|module|if|unless|while|until|for|case|begin|function)\b(?!.*, do:)|\bdo(?: ?\|[^|]*\|)?$|\bfunction\(.*\)$/;
  return Number(opens.test(code)) - Number(/^end\b|[; ]end$/.test(code));
}

/** Whether a trimmed line's indentation says nothing about where a block ends. */
export function floats(text: string): boolean {
  return (
    text === "" || isComment(text) || /^(?:#(?!\[)|\{$|\).*[:{]$|\)$|where\b|(?:public|private|protected):)/.test(text)
  );
}

/** The line after the last of the block that a line opens. A closing bracket or `end` is part of the block. */
export function blockEnd(lines: readonly string[], header: number): number {
  const depth = depthOf(lines[header] ?? "");
  let end = header + 1;
  for (let at = end; at < lines.length; at++) {
    const line = lines[at] ?? "";
    const text = line.trim();
    if (depthOf(line) > depth && text !== "") end = at + 1;
    else if (!floats(text)) {
      if (depthOf(line) < depth || (!/^(?:rescue|ensure)\b/.test(text) && !isCloser(text))) return end;
      if (isCloser(text) && !isOpener(text)) return at + 1;
    } else if (text === ")") end = at + 1;
  }
  return end;
}

/** Whether nothing that follows a trimmed line in its block can run. */
export function endsFlow(text: string): boolean {
  return /^(?:return|raise|throw)\b/.test(text) && !/ (?:if|unless) (?!.* else )/.test(text) && netBrackets(text) === 0;
}

/** Whether a text has a name, and not just as a part of a longer one. */
export function mentions(text: string, name: string): boolean {
  const isWordAt = (at: number) => /[\p{L}\d_$]/u.test(text.charAt(at));
  for (let at = name === "" ? -1 : text.indexOf(name); at !== -1; at = text.indexOf(name, at + 1)) {
    if (!isWordAt(at - 1) && !isWordAt(at + name.length)) return true;
  }
  return false;
}
